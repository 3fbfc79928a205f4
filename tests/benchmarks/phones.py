"""An evening's play: a prompt, and a server with eight phones and a board connected."""

import re
import shutil
import threading
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from queue import Queue
from urllib.parse import urlencode

import matchwar
from matchwar import entries
from matchwar.war.rows import Clash
from tests.benchmarks.generate import LORDS, VASSALS
from tests.benchmarks.prompt import open_prompt, time_line
from tests.web.server import Server

SCREENS = ["fight", "map", "fight", "now", "fight", "map", "journal", "fight", "board"]
"""The first is that of the phone which taps."""


class Evening:
    def __init__(self, prompt, server):
        self.prompt, self.server, self.shown = prompt, server, connect_phones(server)

    def play(self):
        """Milliseconds for a line, for a tap's answer, and until the last screen has the tap."""
        line = time_line(self.prompt, "32")
        start = time.perf_counter()
        sent = self.server.send("skirmish Red-1 Blue-1 3:2", by="Red", id=str(start), again=True)
        tick = sent.raise_for_status().json()["tick"]
        moments = time.perf_counter(), everybody_has(self.shown, tick)
        return line, *((moment - start) * 1000 for moment in moments)

    def peaks(self):
        """The most memory that the prompt and the server have had."""
        for process in (self.prompt, self.server.process):
            yield int(
                re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
            )


@contextmanager
def evening(campaign):
    """The prompt has a copy to itself, so that its lines wake no phone."""
    twin = shutil.copy(campaign, campaign.with_suffix(".twin"))
    for path in (campaign, twin):
        # The day's first entry, so that the day's backup is over.
        with matchwar.Campaign(path) as opened:
            opened.log(entries.Note(text="Beer"))
    with open_prompt(twin) as prompt, Server(campaign) as server:
        yield Evening(prompt, server)


def connect_phones(server):
    """Open every screen, each Fight on a front of its own. They report to the queue returned."""
    with matchwar.Campaign(server.campaign) as campaign, campaign.reading() as world:
        clashes = reversed(world.find(Clash))
        pairs = dict.fromkeys((one.attacker, one.defender) for one in clashes if one.position)
    fronts = (urlencode({"first": first, "second": second}) for first, second in pairs)
    shown = Queue()
    for screen, player in zip(SCREENS, ["Red", *LORDS, *VASSALS], strict=True):
        query = next(fronts) if screen == "fight" and player != "Red" else ""
        phone = server, screen, query, player, shown
        threading.Thread(target=watch, args=phone, daemon=True).start()
    everybody_has(shown)
    return shown


def watch(server, screen, query, player, shown):
    """Do as a page does: fetch the screen at each tick, and note when it had that tick.

    A phone has a processor of its own, and httpx would take a fifth of the server's.
    """
    stream, page = (HTTPConnection("127.0.0.1", server.links["port"]) for _ in range(2))
    key = {"Authorization": f"Bearer {server.links['key']}", "Accept-Encoding": "gzip"}
    stream.request("GET", "/api/events", headers=key)
    with suppress(OSError, HTTPException):
        for line in stream.getresponse():
            if line.startswith(b"data:"):
                asking = key | {"X-Player": player}
                page.request("GET", f"/screen/{screen}?{query}", headers=asking)
                answer = page.getresponse()
                assert answer.read() and answer.headers["X-Screen"] == screen
                shown.put((int(answer.headers["X-Tick"]), time.perf_counter()))


def everybody_has(shown, tick=0):
    """Wait until every screen has a tick, and give the time at which the last one had it."""
    times = []
    while len(times) < len(SCREENS):
        had, at = shown.get(timeout=60)
        times += [at] if had >= tick else []
    return max(times)
