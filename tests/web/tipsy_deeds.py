"""The rarer things that happen at the imaginary table, and how each is reported by touch.

Each kind looks at the sober journal, and gives a deed, or None if none can happen now.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.web.map_steps import pan_to, tap_cell
from tests.web.phones import open_screen, tap_all


class Deed(NamedTuple):
    line: str
    prepare: Callable
    """Does all on a phone but the touch that logs."""
    button: str
    cell: str | None = None
    """The cell of the map that the touch is on."""


def _with_tool(tool, player, *cells, goal=None):
    def prepare(page):
        open_screen(page, "map")
        tap_all(page, f"#tool-{tool}")
        if player:
            tap_all(page, "#whose", f"#for-whom :text-is('{player}')")
        for cell in cells:
            tap_cell(page, cell)
        if goal:
            pan_to(page, goal)

    return prepare


def _empty_cells(journal):
    return [one for one in journal.ask("map show")["cells"] if not one["boxes"]]


def march(journal, chance):
    empty, able = {one["cell"] for one in _empty_cells(journal)}, journal.ask("options")
    ways = [
        (box, cell, way["cell"])
        for box, cell in zip(able["boxes"], able["cells"], strict=True)
        for way in journal.ask(f"options {box}")["marches"]
        if way["cell"] in empty
    ]
    if not ways:
        return None
    box, cell, goal = chance.choice(ways)
    return Deed(f"move {box} {goal}", _with_tool("marches", None, cell, goal=goal), "#chart", goal)


def retreat(journal, chance):
    for box in journal.ask("status")["retreats"]:
        options = journal.ask(f"options {box}")
        goal = chance.choice(options["retreats"])

        def prepare(page, cell=options["cell"], goal=goal):
            _with_tool("marches", None)(page)
            if not page.locator(".lit-retreat").count():
                tap_cell(page, cell)
            pan_to(page, goal)

        return Deed(f"retreat {box} {goal}", prepare, "#chart", goal)
    return None


def take(journal, chance):
    player = chance.choice(journal.ask("status")["players"])
    others = [one["cell"] for one in _empty_cells(journal) if one["holder"] != player]
    cells = chance.sample(others, 2)
    return Deed(f"take {player} {' '.join(cells)}", _with_tool("lands", player, *cells), "#confirm")


def arrange(journal, chance):
    player = chance.choice(journal.ask("status")["players"])
    standing = [box["cell"] for box in journal.ask(f"box list {player}")["army"] if box["cell"]]
    goal = chance.choice(_empty_cells(journal))["cell"]
    line = f"arrange {player} {' '.join(standing[1:])} {goal}"
    return Deed(line, _with_tool("table", player, standing[0], goal), "#confirm")


def deploy(journal, chance):
    if journal.ask("status")["phase"] != "deploy":
        return None
    goal = chance.choice([one["cell"] for one in _empty_cells(journal) if one["holder"] == "Bob"])
    return Deed(f"deploy Bob {goal}", _with_tool("marches", "Bob", goal=goal), "#chart", goal)


KINDS = (retreat, march, take, arrange, deploy)
STAGING = {
    retreat: "move Ann-1 C3\nfix box Bob-1 --at C4\nskirmish Ann-1 Bob-1 3:2",
    deploy: "round end\nround start --beer 1",
}
"""What lets those kinds happen which the imaginary table does not come to by itself."""
