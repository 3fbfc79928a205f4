"""The game on the map: who holds each cell and what stands on it, now and in the past."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from matchwar.core.facts import Data
from matchwar.pages.map_ground import squares
from matchwar.pages.map_outlines import CELL, Square, area
from matchwar.pages.palette import colours, ink_on
from matchwar.wording.sentences import _, day, listed

T = TypeVar("T", bound=Hashable)


class Look(NamedTuple):
    """What stands on a cell. Each look is drawn once, and used wherever it occurs."""

    boxes: tuple[int, ...] = ()
    citadel: tuple[int, ...] = ()
    ring: str = ""
    fight: bool = False
    is_fortress: bool = False


class _Numbered(dict[T, int], Generic[T]):
    """Numbers its keys in the order that they are first asked for."""

    def __missing__(self, key: T) -> int:
        return self.setdefault(key, len(self))


class Pieces:
    def __init__(self, data: Data) -> None:
        self._cells = squares(data)
        self._numbers = {player["name"]: n for n, player in enumerate(data["players"], 1)}
        self.looks = _Numbered[Look]({Look(): 0})
        self.standing: list[tuple[int, int, int, str]] = []
        held: defaultdict[str, list[Square]] = defaultdict(list)
        posts: defaultdict[str, list[str]] = defaultdict(list)
        fights = {front["place"].partition(":")[0] for front in data["fronts"]}
        for (x, y), cell in self._cells.items():
            held[cell["holder"]].append((x, y))
            boxes = cell["boxes"] + cell["citadel"]
            for box in boxes:
                posts[box["player"]].append(f"{box['name']} ({cell['cell']})")
            stacks = {key: [box["player"] for box in cell[key]] for key in ("boxes", "citadel")}
            if look := self._look(cell | stacks | {"fight": cell["cell"] in fights}, cell):
                self.standing.append((x * CELL, y * CELL, look, listed(b["name"] for b in boxes)))
        worn, names = colours(data["players"]), list(self._numbers)
        self.players = [
            player
            | {
                "number": self._numbers[name],
                "colour": worn[name],
                "ink": ink_on(worn[name]),
                "lord_colour": worn.get(player["lord"]),
                "initial": _initial(name, names),
                "land": area(held[name]),
                "posts": sorted(posts[name]),
            }
            for name, player in zip(names, data["players"], strict=True)
        ]

    def _look(self, state: Data, cell: Data) -> int:
        boxes, citadel = (tuple(self._numbers[p] for p in state[k]) for k in ("boxes", "citadel"))
        ring = "siege" if state["besieged"] else "ring" if state["surrounded"] else ""
        look = Look(boxes, citadel, ring, state["fight"])
        if any(look):
            look = look._replace(is_fortress=cell["terrain"] in ("castle", "city"))
        return self.looks[look]

    def history(self, frames: list[Data]) -> Data:
        """For map.js. A frame is its entry, two phrases, and (cell, holder, look) triples."""
        places = {cell["cell"]: at for at, cell in self._cells.items()}
        cells, phrases, packed = _Numbered[Square](), _Numbered[str](), []
        for frame in frames:
            numbers = [frame["entry"], phrases[_stage(frame)], phrases[day(frame["at"])]]
            for place, state in frame["cells"].items():
                # A cell of an earlier map may be sea on this one.
                if at := places.get(place):
                    holder = self._numbers.get(state["holder"], 0)
                    numbers += [cells[at], holder, self._look(state, self._cells[at])]
            packed.append(numbers)
        return {"size": CELL, "cells": list(cells), "phrases": list(phrases), "frames": packed}


def caption(frame: Data) -> str:
    return f"{_stage(frame)} · {day(frame['at'])} · #{frame['entry']}"


def _stage(frame: Data) -> str:
    if not frame["round"]:
        return _("Free play")
    if not frame["turn"]:
        return _("Round {round}, deployment", **frame)
    return _("Round {round}, {turn} to move", **frame)


def _initial(name: str, names: list[str]) -> str:
    """One letter, or two where another player begins with the same."""
    first = name[0].upper()
    alike = [other for other in names if other[0].upper() == first]
    if len(alike) == 1:
        return first
    if sum(other[1:2].lower() == name[1:2].lower() for other in alike) == 1:
        return first + name[1:2].lower()
    return f"{first}{alike.index(name) + 1}"
