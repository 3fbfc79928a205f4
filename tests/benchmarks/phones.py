"""The server with eight phones and a board connected.

Alone: `python -m tests.benchmarks.phones EMPTY LARGE`, on copies of the benchmark's campaigns.
"""

import re
import shutil
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from queue import Queue
from statistics import median, quantiles
from urllib.parse import urlencode

import matchwar
from matchwar import entries
from matchwar.war.rows import Clash
from tests.benchmarks.generate import LORDS, VASSALS
from tests.benchmarks.prompt import open_prompt
from tests.web.server import Server

SCREENS = ["fight", "map", "fight", "now", "fight", "map", "journal", "fight", "board"]
TAPS = 200
SKIRMISH = "skirmish Red-1 Blue-1 3:2"
RED = {"X-Player": "Red"}


def log(server):
    # Another benchmark may have just logged the same skirmish.
    sent = server.send(SKIRMISH, by="Red", id=str(time.time_ns()), again=True)
    return sent.raise_for_status().json()


def fetch(http, screen, held=None, player="Red"):
    headers = {"X-Player": player, "X-Version": held.headers["X-Version"] if held else ""}
    return http.get(f"/screen/{screen}", headers=headers).raise_for_status()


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
    version = ""
    with suppress(OSError, HTTPException):
        for line in stream.getresponse():
            if line.startswith(b"data:"):
                asking = key | {"X-Player": player, "X-Version": version}
                page.request("GET", f"/screen/{screen}?{query}", headers=asking)
                answer = page.getresponse()
                assert answer.read() and answer.headers["X-Screen"] == screen
                version = answer.headers["X-Version"]
                shown.put((int(answer.headers["X-Tick"]), time.perf_counter()))


def everybody_has(shown, tick=0):
    """Wait until every screen has a tick, and give the time at which the last one had it."""
    times = []
    while len(times) < len(SCREENS):
        had, at = shown.get(timeout=60)
        times += [at] if had >= tick else []
    return max(times)


def tap(server, shown, beside=None):
    """Milliseconds until a tap is answered, and until the last screen has it."""
    (reader := threading.Thread(target=beside)).start()
    start = time.perf_counter()
    tick = log(server)["tick"]
    moments = time.perf_counter(), everybody_has(shown, tick)
    reader.join()
    return [(moment - start) * 1000 for moment in moments]


def times(large):
    """A tap alone, a tap beside the roll of honour and a line at the prompt take turns."""
    twin = shutil.copy(large, large.with_name("twin.db"))
    for campaign in (large, twin):
        # The day's first entry, after which the day's backup is made at full speed.
        with matchwar.Campaign(campaign) as opened:
            opened.log(entries.Note(text="Beer"))
    with Server(large) as server, open_prompt(twin) as typed:
        shown = connect_phones(server)
        roll = partial(server.http.get, "/screen/roll", headers=RED)
        rounds = [
            (*tap(server, shown), tap(server, shown, roll)[1], typed("32")) for _ in range(TAPS)
        ]
    answered, alone, beside, lines = zip(*rounds, strict=True)
    line, answer = median(lines), median(answered)
    alone, beside = (quantiles(spread, n=20)[18] for spread in (alone, beside))
    return [
        ["A line at the prompt, median", f"{line:.1f} ms"],
        ["A skirmish saved and answered, median", f"{answer:.1f} ms, {answer / line:.2f} lines"],
        [
            "Until every other screen has it, 95th percentile",
            f"{alone:.0f} ms, {alone / line:.1f} lines",
        ],
        ["The same, beside the roll of honour", f"{beside:.0f} ms, {beside / alone:.2f} times"],
    ]


def sizes(name, campaign):
    with Server(campaign) as server:

        def weight(route):
            return server.http.get(route, headers=RED).num_bytes_downloaded / 1000

        static = Path(matchwar.__file__).parent / "web" / "static"
        scripts = [
            js.relative_to(static) for js in static.rglob("*.js") if js.parent.name != "editor"
        ]
        routes = ["/", "/style.css", "/screen/ground", "/screen/map", "/screen/fight"]
        first = sum(map(weight, [*routes, *(f"/static/{script.as_posix()}" for script in scripts)]))
        updates = []
        for line in (SKIRMISH, SKIRMISH, "box add Red --at P10 --force", "undo"):
            held = {screen: fetch(server.http, screen) for screen in SCREENS}
            server.send(line, by="Red", again=True).raise_for_status()
            updates += (fetch(server.http, *one).num_bytes_downloaded for one in held.items())
    return [
        [f"A first visit, {name}", f"{first:.0f} KB"],
        [f"The largest update, {name}", f"{max(updates[len(held) :]) / 1000:.1f} KB"],
    ]


def memory(large):
    def peak():
        # A hundred entries make a backup due, whose copy of the campaign is most of the memory.
        time.sleep(2)
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1])

    with Server(large) as server:
        for number in range(1, 10_001):
            log(server)
            if number % 10 == 0:
                with server.http.stream("GET", "/api/events") as stream:
                    next(stream.iter_lines())
            if number == 100:
                early = peak()
        return [["Peak memory after 10,000 entries, to that after 100", f"{peak() / early:.2f}"]]


def figures(empty, large):
    yield from times(large)
    yield from (*sizes("empty", empty), *sizes("ten times", large))
    yield from memory(large)


if __name__ == "__main__":
    for row in figures(*map(Path, sys.argv[1:])):
        print(*row, sep=": ", flush=True)
