"""Pointing at the map in a line: `c3-d4` marches, `c3xd3` attacks, and `c3` asks."""

import re
from typing import NamedTuple

from matchwar.core.errors import Unusable
from matchwar.core.world import World
from matchwar.war.armies.army_names import FORCE
from matchwar.war.map.geography import coordinates
from matchwar.war.map.place_names import CELL
from matchwar.war.territory import board

CROSS = "xXхХчЧ×*"
"""What stands for an attack. х looks like x, and ч is the key that x is on."""

# A dash before a bare number is part of a box's name, such as Ann-1.
_DASH = re.compile(r"[-–—](?![0-9]+(?![0-9.]))")


class Gesture(NamedTuple):
    box: str
    waypoints: list[str]
    target: str | None = None


def gesture(world: World, word: str) -> Gesture | None:
    """Read a march, an attack or both. None for any other word, such as a name with a dash."""
    crosses = [found.start() for found in re.finditer(f"(?<=.)[{CROSS}](?=.)", word)]
    for way, target in [*((word[:at], word[at + 1 :]) for at in crosses), (word, None)]:
        box, *waypoints = _DASH.split(way)
        cells = [*waypoints, target] if target else waypoints
        # A cross is also a letter, so it counts only beside a coordinate.
        is_plain = not target or way[-1].isdigit() or _is_coordinate(target)
        if box and cells and is_plain and all(_is_cell(world, cell) for cell in cells):
            return None if FORCE.matches(world, word) else Gesture(box, waypoints, target)
    return None


def question(world: World, word: str) -> list[str] | None:
    """Give the command that a bare cell stands for, or None if the word is no cell."""
    match CELL.matches(world, word, prefix=False):
        case [place] if board.boxes_at(world, place):
            return ["options", place]
        case [place]:
            return ["cell", "show", place]
    return None


def _is_coordinate(word: str) -> bool:
    return coordinates(word.partition(":")[0]) is not None


def _is_cell(world: World, word: str) -> bool:
    """Say whether a word is meant as a cell. One beyond the map's edge is, and gets its error."""
    try:
        return _is_coordinate(word) or bool(word[1:] and CELL.identify(world, word))
    except Unusable:
        return False
