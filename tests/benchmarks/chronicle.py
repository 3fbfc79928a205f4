"""How soon a chronicle can be used on a slow phone: `python -m tests.benchmarks.chronicle PAGE`."""

import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

SLOWED = 4
# The clock began with the navigation. The second frame starts once the first has been painted.
PAINTED = """async () => {
    if (!document.querySelector(".mw-live") || document.getElementById("hero-search").hidden)
        throw new Error("The page's scripts have not run");
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return performance.now() / 1000;
}"""


def seconds_to_use(page):
    """From opening the file until it is painted, with the map's controls and the search wired."""
    found = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(5):
            tab = browser.new_page(viewport={"width": 390, "height": 800}, is_mobile=True)
            tools = tab.context.new_cdp_session(tab)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
            tab.goto(page.resolve().as_uri())
            found.append(tab.evaluate(PAINTED))
            tab.close()
    return median(found)


if __name__ == "__main__":
    print(f"{seconds_to_use(Path(sys.argv[1])):.2f} s")
