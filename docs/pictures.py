"""Draws the README's pictures from the demo. Needs the `test` extra, Chromium, and not Windows."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent))

from tests.terminal import Terminal  # noqa: E402
from tests.web.phones import settle  # noqa: E402
from tests.web.server import Server  # noqa: E402

DEMO = "matchwar-demo.db"
TYPED = ("1", "41", "u", "? duel След Мистраль")
SCREENS = {
    "map": "map?box=Provence-2",
    "now": "now",
    "hero": "hero?hero=След",
    "fight": "fight?first=Provence-3&second=Anjou-1",
}
MARKED = (
    *(f'#bench [data-side="{side}"] .hero-chip' for side in (0, 1)),
    *(f'[data-lane="{lane}"] [data-side="{lane % 2}"] .held' for lane in range(3)),
)
COLUMNS, LETTER, LINE, MARGIN = 88, 8.4, 19, 18
INKS = {"default": "#e9dfc8", "red": "#ff8b7b", "green": "#9bd38a", "brown": "#f2cf6b"}
PROMPT, KEYS = "#8fb8d8", "#ffd75f"


def matchwar(*words: str) -> None:
    subprocess.run([sys.executable, "-m", "matchwar", *words], check=True, capture_output=True)


def evening() -> Any:
    """The screen of a real terminal, after the lines have been typed at it."""
    terminal = Terminal(DEMO, rows=60, columns=COLUMNS)
    for line in TYPED:
        terminal.enter(line)
    terminal.child.close()
    return terminal.screen


def styled(screen: Any, row: int) -> Iterator[tuple[str, str | None, bool]]:
    """Each letter's ink, paper and weight. The prompt and what was typed at it are picked out."""
    prompt, arrow, _typed = screen.display[row].partition(" > ")
    for column in range(screen.columns):
        letter = screen.buffer[row][column]
        if arrow:
            is_typed = column >= len(prompt + arrow)
            yield KEYS if is_typed else PROMPT, None, is_typed
        else:
            paper = None if letter.bg == "default" else f"#{letter.bg}"
            yield INKS.get(letter.fg, f"#{letter.fg}"), paper, letter.bold


def drawn(screen: Any, row: int) -> Iterator[str]:
    end, y = 0, MARGIN + row * LINE
    for (ink, paper, is_bold), letters in groupby(styled(screen, row)):
        start, end = end, end + len(list(letters))
        x, width = f"{MARGIN + start * LETTER:.1f}", f"{(end - start) * LETTER:.1f}"
        if paper:
            yield f'<rect x="{x}" y="{y}" width="{width}" height="{LINE}" fill="{paper}"/>'
        if text := screen.display[row][start:end].rstrip():
            weight = ' font-weight="bold"' * is_bold
            yield (
                f'<text x="{x}" y="{y + 14}" textLength="{len(text) * LETTER:.1f}"'
                f' fill="{ink}"{weight}>{escape(text).replace(" ", "&#160;")}</text>'
            )


def picture(screen: Any) -> str:
    rows = screen.cursor.y + 1
    width, height = round(COLUMNS * LETTER) + 2 * MARGIN, rows * LINE + 2 * MARGIN
    parts = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-size="14"'
        ' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">',
        "<title>matchwar table</title>",
        f'<rect width="{width}" height="{height}" rx="10" fill="#241c15"/>',
        *(part for row in range(rows) for part in drawn(screen, row)),
        "</svg>\n",
    )
    return "\n".join(parts)


def photograph_phones() -> None:
    matchwar("--db", DEMO, "match", "add", "Provence-3", "Thorn:4")
    matchwar("--db", DEMO, "match", "add", "Anjou-1", "Flint:2")
    with Server(DEMO) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": 360, "height": 640}
        page = browser.new_page(viewport=size, device_scale_factor=1.5, is_mobile=True)
        page.goto(server.links["url"])
        page.get_by_role("button", name="Provence", exact=True).click()
        for name, address in SCREENS.items():
            settle(page)
            page.evaluate("(address) => { location.hash = address }", address)
            page.wait_for_selector(f"body[data-showing={name}]")
            settle(page)
            if name == "fight":
                for target in MARKED:
                    page.locator(target).first.click()
            page.wait_for_selector("body:not([data-news])", timeout=120_000)
            page.screenshot(path=DOCS / f"phone-{name}.png")


def main() -> None:
    os.environ |= {"MATCHWAR_LANG": "en", "COLORTERM": "truecolor"}
    os.environ.pop("NO_COLOR", None)
    with TemporaryDirectory() as folder, chdir(folder):
        matchwar("demo")
        matchwar("--db", DEMO, "export", "svg", "--replace", str(DOCS / "map.svg"))
        (DOCS / "prompt.svg").write_text(picture(evening()), encoding="utf-8")
        os.environ["XDG_CONFIG_HOME"] = folder
        photograph_phones()


if __name__ == "__main__":
    main()
