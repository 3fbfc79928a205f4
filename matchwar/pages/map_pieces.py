"""The game on the map: who holds each cell and what stands on it, now and in the past."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Generic, NamedTuple, TypedDict, TypeVar

from matchwar.pages.map_ground import squares
from matchwar.pages.map_outlines import CELL, Square, area
from matchwar.pages.palette import colours, ink_on
from matchwar.reports.map import MapCell, MapReport
from matchwar.reports.timeline import CellState, Frame
from matchwar.wording.sentences import _, day, listed

T = TypeVar("T", bound=Hashable)


class Look(NamedTuple):
    """What stands on a cell. Each look is drawn once, and used wherever it occurs."""

    boxes: tuple[int, ...] = ()
    citadel: tuple[int, ...] = ()
    ring: str = ""
    fight: bool = False
    is_fortress: bool = False


class Livery(NamedTuple):
    """How a player appears on the map."""

    name: str
    lord: str | None
    number: int
    colour: str
    ink: str
    lord_colour: str | None
    initial: str
    land: str
    """The path of the cells that they hold."""
    posts: list[str]
    """Their boxes, each with its cell."""


class PackedHistory(TypedDict):
    """The timeline as map.js reads it."""

    size: int
    cells: list[Square]
    phrases: list[str]
    frames: list[list[int]]
    """Each is its entry, two phrases, and (cell, holder, look) triples."""


class _Numbered(dict[T, int], Generic[T]):
    """Numbers its keys in the order that they are first asked for."""

    def __missing__(self, key: T) -> int:
        return self.setdefault(key, len(self))


class Pieces:
    """The players' lands and boxes, laid out for a template."""

    def __init__(self, report: MapReport) -> None:
        self._cells = squares(report)
        self._numbers = {player["name"]: n for n, player in enumerate(report["players"], 1)}
        self.looks = _Numbered[Look]({Look(): 0})
        self.standing: list[tuple[int, int, int, str]] = []
        """For each cell with something on it: its x, y and look, and the boxes' names."""
        held: defaultdict[str | None, list[Square]] = defaultdict(list)
        posts: defaultdict[str, list[str]] = defaultdict(list)
        fights = {front["place"].partition(":")[0] for front in report["fronts"]}
        for (x, y), cell in self._cells.items():
            held[cell["holder"]].append((x, y))
            boxes = cell["boxes"] + cell["citadel"]
            for box in boxes:
                posts[box["player"]].append(f"{box['name']} ({cell['cell']})")
            if look := self._look(_state_now(cell, fight=cell["cell"] in fights), cell):
                self.standing.append((x * CELL, y * CELL, look, listed(b["name"] for b in boxes)))
        worn, lords = colours(report["players"]), {p["name"]: p["lord"] for p in report["players"]}
        self.players = [
            Livery(
                name=name,
                lord=lord,
                number=self._numbers[name],
                colour=worn[name],
                ink=ink_on(worn[name]),
                lord_colour=worn[lord] if lord else None,
                initial=_initial(name, list(lords)),
                land=area(held[name]),
                posts=sorted(posts[name]),
            )
            for name, lord in lords.items()
        ]

    def _look(self, state: CellState, cell: MapCell) -> int:
        boxes = tuple(self._numbers[player] for player in state["boxes"])
        citadel = tuple(self._numbers[player] for player in state["citadel"])
        ring = "siege" if state["besieged"] else "ring" if state["surrounded"] else ""
        look = Look(boxes, citadel, ring, state["fight"])
        if any(look):
            look = look._replace(is_fortress=cell["terrain"] in ("castle", "city"))
        return self.looks[look]

    def history(self, frames: list[Frame]) -> PackedHistory:
        """Pack the frames into numbers, and add the looks that only the past has."""
        places: dict[str, Square] = {cell["cell"]: at for at, cell in self._cells.items()}
        cells, phrases, packed = _Numbered[Square](), _Numbered[str](), []
        for frame in frames:
            numbers = [frame["entry"], phrases[_stage(frame)], phrases[day(frame["at"])]]
            for place, state in frame["cells"].items():
                # A cell of an earlier map may be sea on this one.
                if at := places.get(place):
                    holder = self._numbers[state["holder"]] if state["holder"] else 0
                    numbers += [cells[at], holder, self._look(state, self._cells[at])]
            packed.append(numbers)
        return {"size": CELL, "cells": list(cells), "phrases": list(phrases), "frames": packed}


def _state_now(cell: MapCell, *, fight: bool) -> CellState:
    return {
        "holder": cell["holder"],
        "boxes": [box["player"] for box in cell["boxes"]],
        "citadel": [box["player"] for box in cell["citadel"]],
        "surrounded": cell["surrounded"],
        "besieged": cell["besieged"],
        "fight": fight,
    }


def caption(frame: Frame) -> str:
    """Say which moment a frame shows."""
    return f"{_stage(frame)} · {day(frame['at'])} · #{frame['entry']}"


def _stage(frame: Frame) -> str:
    return whose_turn(frame["round"], frame["turn"])


def whose_turn(round: int | None, turn: str | None) -> str:
    if not round:
        return _("Free play")
    if not turn:
        return _("Round {round}, deployment", round=round)
    return _("Round {round}, {turn} to move", round=round, turn=turn)


def _initial(name: str, names: list[str]) -> str:
    """Give a player's first letter, or two where another player begins with the same."""
    first = name[0].upper()
    alike = [other for other in names if other[0].upper() == first]
    if len(alike) == 1:
        return first
    if sum(other[1:2].lower() == name[1:2].lower() for other in alike) == 1:
        return first + name[1:2].lower()
    return f"{first}{alike.index(name) + 1}"
