"""The game on the map: who holds each cell and what stands on it."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from matchwar.pages.map_ground import squares
from matchwar.pages.map_outlines import CELL, Square, area
from matchwar.pages.palette import colours, ink_on
from matchwar.reports.war.map.map import MapCell, MapReport
from matchwar.wording.sentences import _, listed

T = TypeVar("T", bound=Hashable)


class Glyph(NamedTuple):
    """What stands on a cell. Each glyph is drawn once, and used wherever it occurs."""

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


class Numbered(dict[T, int], Generic[T]):
    """Numbers its keys in the order that they are first asked for."""

    def __missing__(self, key: T) -> int:
        return self.setdefault(key, len(self))


class Pieces:
    """The players' lands and boxes, laid out for a template."""

    def __init__(self, report: MapReport) -> None:
        self.numbers = {player["name"]: n for n, player in enumerate(report["players"], 1)}
        self.glyphs = Numbered[Glyph]({Glyph(): 0})
        self.standing: list[tuple[int, int, int, str]] = []
        """For each cell with something on it: its x, y and glyph, and the boxes' names."""
        held: defaultdict[str | None, list[Square]] = defaultdict(list)
        posts: defaultdict[str, list[str]] = defaultdict(list)
        fights = {front["place"].partition(":")[0] for front in report["fronts"]}
        for (x, y), cell in squares(report).items():
            held[cell["holder"]].append((x, y))
            boxes = cell["boxes"] + cell["citadel"]
            for box in boxes:
                posts[box["player"]].append(f"{box['name']} ({cell['cell']})")
            if glyph := self._glyph_now(cell, fight=cell["cell"] in fights):
                self.standing.append((x * CELL, y * CELL, glyph, listed(b["name"] for b in boxes)))
        worn, lords = colours(report["players"]), {p["name"]: p["lord"] for p in report["players"]}
        self.players = [
            Livery(
                name=name,
                lord=lord,
                number=self.numbers[name],
                colour=worn[name],
                ink=ink_on(worn[name]),
                lord_colour=worn[lord] if lord else None,
                initial=_initial(name, list(lords)),
                land=area(held[name]),
                posts=sorted(posts[name]),
            )
            for name, lord in lords.items()
        ]

    def glyph(
        self,
        boxes: tuple[int, ...],
        citadel: tuple[int, ...],
        *,
        ring: str,
        fight: bool,
        has_walls: bool,
    ) -> int:
        """Give a glyph's number, and have it drawn. A box is given as its player's number."""
        is_bare = not (boxes or citadel or ring or fight)
        return self.glyphs[Glyph(boxes, citadel, ring, fight, has_walls and not is_bare)]

    def _glyph_now(self, cell: MapCell, *, fight: bool) -> int:
        return self.glyph(
            tuple(self.numbers[box["player"]] for box in cell["boxes"]),
            tuple(self.numbers[box["player"]] for box in cell["citadel"]),
            ring="siege" if cell["besieged"] else "ring" if cell["surrounded"] else "",
            fight=fight,
            has_walls=is_fortress(cell),
        )


def is_fortress(cell: MapCell) -> bool:
    return cell["terrain"] in ("castle", "city")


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
