"""Times a drag on a slow phone: `python -m tests.benchmarks.dragging`. It needs Chromium."""

import os
import shutil
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import table
from tests.driver import Table
from tests.web.map_steps import is_in_sight, lit, point_of, view
from tests.web.phones import settle
from tests.web.server import Server

PLAYERS, BOXES, SLOWER, STEPS = ("Ann", "Bob", "Cid", "Dan"), 15, 4, 30
WATCH = """() => {
    window.times = { frame: [], lit: [], answer: [] };
    const painted = (name, since) => requestAnimationFrame(() => setTimeout(
        () => times[name].push(performance.now() - since)));
    let [grabbed, dropped] = [0, 0];
    addEventListener("pointermove", (move) => {
        if (!document.getElementById("carried")) return;
        if (grabbed === 0) grabbed = move.timeStamp;
        painted("frame", move.timeStamp);
    });
    addEventListener("pointerup", (up) => { [grabbed, dropped] = [0, up.timeStamp]; });
    document.addEventListener("shown", () => {
        const isLit = document.querySelector(".lit-march");
        if (isLit && grabbed > 0) { painted("lit", grabbed); grabbed = -1; }
        if (!isLit && dropped) { painted("answer", dropped); dropped = 0; }
    });
}"""


def sixty_boxes(path):
    war = Table.start(path, None)
    war.play(f"player add {' '.join(PLAYERS)}\npatent deal --seed 1\nround start --beer 6")
    cells = war.ask("map show")["cells"]
    for player in PLAYERS:
        own = [cell["cell"] for cell in cells if cell["holder"] == player]
        war.play(f"deploy {player} {' '.join(own[::3][:BOXES])}")
    war.play("turn")
    return war


def carry(page, finger, origin, goal):
    (x, y), (to_x, to_y) = point_of(page, origin), point_of(page, goal)
    for step in range(STEPS + 1):
        at = {"x": x + (to_x - x) * step / STEPS, "y": y + (to_y - y) * step / STEPS}
        kind = "touchMove" if step else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
    page.wait_for_selector(".lit-march", state="attached")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)
    page.wait_for_timeout(300)


def main(folder):
    os.environ["XDG_CONFIG_HOME"] = folder
    war = sixty_boxes(Path(folder, "war.db"))
    with Server(war.path) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": 360, "height": 640}
        page = browser.new_page(viewport=size, has_touch=True, is_mobile=True)
        page.goto(server.links["url"])
        page.get_by_role("button", name="Ann", exact=True).tap()
        page.tap("nav [href='#map']")
        view(page)
        page.wait_for_timeout(600)
        finger = page.context.new_cdp_session(page)
        finger.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        page.evaluate(WATCH)
        while seen := [cell for cell in lit(page, "waiting") if is_in_sight(page, cell)]:
            goals = [way["cell"] for way in war.ask(f"options {seen[0]}")["marches"]]
            carry(page, finger, seen[0], next(at for at in goals if is_in_sight(page, at)))
        times = page.evaluate("times")
    names = {
        "frame": "From the finger's move to the box's",
        "lit": "From taking hold to lit cells",
        "answer": "From letting go to the answer",
    }
    table(
        ("", "Median, ms", "95th percentile", "Samples"),
        *(
            (
                names[key],
                f"{median(ms):.0f}",
                f"{quantiles(ms, n=20, method='inclusive')[18]:.0f}",
                len(ms),
            )
            for key, ms in times.items()
        ),
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(scratch)
