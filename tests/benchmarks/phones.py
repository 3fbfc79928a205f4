"""The server with eight phones and a board connected.

Alone: `python -m tests.benchmarks.phones EMPTY LARGE`, on copies of the benchmark's campaigns.
"""

import json
import re
import sys
import threading
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

import httpx

import matchwar
from tests.benchmarks.generate import LORDS, VASSALS
from tests.web.server import Server

SCREENS = ["fight", "map", "fight", "now", "fight", "map", "journal", "fight", "board"]
TAPS = 100
SKIRMISH = "skirmish Red-1 Blue-1 3:2"
RED = {"X-Player": "Red"}


def log(server):
    # Another benchmark may have just logged the same skirmish.
    sent = server.send(SKIRMISH, by="Red", id=str(time.time_ns()), again=True)
    return sent.raise_for_status().json()


def fetch(http, screen, held=None, player="Red"):
    headers = {"X-Player": player, "X-Version": held.headers["X-Version"] if held else ""}
    return http.get(f"/screen/{screen}", headers=headers).raise_for_status()


def watch(server, screen, player, shown):
    """Do as a page does: fetch the screen at each tick, and note when it had that tick."""
    with (
        suppress(httpx.HTTPError),
        server.client(server.links["key"]) as http,
        http.stream("GET", "/api/events") as stream,
    ):
        answer = None
        for line in stream.iter_lines():
            if line.startswith("data:"):
                answer = fetch(http, screen, answer, player)
                shown[json.loads(line[5:])["tick"]].append(time.perf_counter())


def taps(server, shown, beside=None):
    """Milliseconds until each tap is answered, and until the last screen has it."""
    answered, spread = [], []
    for _ in range(TAPS):
        if beside:
            (reader := threading.Thread(target=beside)).start()
        start = time.perf_counter()
        tick = log(server)["tick"]
        answered.append((time.perf_counter() - start) * 1000)
        while len(shown[tick]) < len(SCREENS):
            time.sleep(0.005)
        spread.append((max(shown[tick]) - start) * 1000)
        if beside:
            reader.join()
    return median(answered), quantiles(spread, n=20)[18]


def times(large):
    shown = defaultdict(list)
    with Server(large) as server:
        for phone in zip(SCREENS, ["Red", *LORDS, *VASSALS], strict=True):
            threading.Thread(target=watch, args=(server, *phone, shown), daemon=True).start()
        while sum(map(len, shown.values())) < len(SCREENS):
            time.sleep(0.1)
        alone = taps(server, shown)
        beside = taps(server, shown, lambda: server.http.get("/screen/roll", headers=RED))
    return [
        ["A skirmish saved and answered, median", f"{alone[0]:.1f} ms"],
        ["Until every other screen has it, 95th percentile", f"{alone[1]:.0f} ms"],
        ["The same, while a phone opens the roll of honour", f"{beside[1]:.0f} ms"],
    ]


def sizes(name, campaign):
    with Server(campaign) as server:

        def weight(route):
            return server.http.get(route, headers=RED).num_bytes_downloaded / 1000

        scripts = (Path(matchwar.__file__).parent / "web" / "static").glob("*.js")
        routes = ["/", "/style.css", "/screen/ground", "/screen/map", "/screen/fight"]
        first = sum(map(weight, [*routes, *(f"/static/{script.name}" for script in scripts)]))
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
    def resident():
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s+(\d+)", status)[1])

    with Server(large) as server:
        for number in range(1, 10_001):
            log(server)
            if number % 10 == 0:
                with server.http.stream("GET", "/api/events") as stream:
                    next(stream.iter_lines())
            if number == 100:
                early = resident()
        return [["Memory after 10,000 entries, to that after 100", f"{resident() / early:.2f}"]]


def figures(empty, large):
    yield from times(large)
    yield from (*sizes("empty", empty), *sizes("ten times", large))
    yield from memory(large)


if __name__ == "__main__":
    for row in figures(*map(Path, sys.argv[1:])):
        print(*row, sep=": ", flush=True)
