"""The map as it was, replayed from the stored changes. It builds no row that it can do without."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, ClassVar, NamedTuple

from matchwar.core.house import HouseRule
from matchwar.core.players import Player
from matchwar.core.state.rows import Columns, Id, R
from matchwar.core.state.store import MemoryStore
from matchwar.core.world import World
from matchwar.war.map import grid
from matchwar.war.map.geography import Cell, Position, Province, Realm, Terrain
from matchwar.war.rows import Box, Fight, Hero, HeroState, Phase, Round
from matchwar.war.territory import board

COLUMNS = {
    Box.table: ("position", "player", "name"),
    Hero.table: ("state", "owner"),
    **dict.fromkeys(
        kind.table for kind in (Cell, Province, Realm, Fight, Round, Player, HouseRule)
    ),
}
"""The tables that the replay needs. Of the busiest it needs only some columns."""
_NO_ROW: Columns = {}
_FORTRESSES = (Terrain.CASTLE, Terrain.CITY)


class Posted(NamedTuple):
    """A box on the map."""

    box: int
    player: int


class CellState(NamedTuple):
    """A cell at one moment."""

    holder: int | None = None
    boxes: tuple[Posted, ...] = ()
    citadel: tuple[Posted, ...] = ()
    surrounded: bool = False
    besieged: bool = False
    fight: bool = False


class MapReplay(MemoryStore):
    """The state as it is replayed. It notes what changes, so that a look costs little."""

    def __init__(self) -> None:
        super().__init__()
        self.round: int | None = None
        self.turn: int | None = None
        self.fallen: Counter[int] = Counter()
        self.box_names: dict[int, str] = {}
        self.fortresses: dict[str, int | None] = {}
        """Those that have changed hands since the last look, with their new holders."""
        self.patents: dict[str, int | None] = {}
        """Likewise."""
        self.cells_won: Counter[int] = Counter()
        """By each player since the last look, less those lost."""
        self._standing: defaultdict[str, set[int]] = defaultdict(set)
        self._touched: set[str] = set()
        self._shown: dict[str, CellState] = {}
        self._around: dict[str, list[Position]] = {}
        self._is_upset = False
        """Whether the land, an oath or a house rule has changed, and with it perhaps any ring."""

    def find(self, kind: type[R], /, **equal: Any) -> list[R]:
        if kind.table != Box.table or equal.keys() != {"position"}:
            return super().find(kind, **equal)
        ids = sorted(self._standing.get(equal["position"], ()))
        return [box for id in ids if (box := self.get(kind, id))]

    def play(self, writes: Iterable[tuple[str, Id, Columns | None]]) -> bool:
        """Apply one entry's changes, and say whether the map shows any of them."""
        is_shown = False
        for table, id, after in writes:
            rows = self.tables[table]
            old = rows.get(id, _NO_ROW)
            if after is None:
                del rows[id]
                new = _NO_ROW
            else:
                new = rows[id] = old | after
            if self._NOTES[table](self, id, old, new):
                is_shown = True
        return is_shown

    def _note_player(self, id: int, old: Columns, new: Columns) -> None:
        self.fallen[id] += new.get("fallen", 0) - old.get("fallen", 0)
        if old.get("lord") != new.get("lord"):
            self._is_upset = True

    def _note_hero(self, _id: int, old: Columns, new: Columns) -> None:
        if old.get("state") == HeroState.DEAD:
            self.fallen[old["owner"]] -= 1
        if new.get("state") == HeroState.DEAD:
            self.fallen[new["owner"]] += 1

    def _note_round(self, id: int, _old: Columns, new: Columns) -> None:
        is_on = new and new["phase"] != Phase.FREE
        self.round, self.turn = (id, new["turn"]) if is_on else (None, None)

    def _note_law(self, _id: Id, _old: Columns, _new: Columns) -> None:
        self._is_upset = True

    def _note_fight(self, at: str, _old: Columns, _new: Columns) -> bool:
        self._touched.add(at)
        return True

    def _note_province(self, id: str, old: Columns, new: Columns) -> bool:
        if is_handed := old.get("patent") != new.get("patent"):
            self.patents[id] = new.get("patent")
        return is_handed

    def _note_box(self, id: int, old: Columns, new: Columns) -> bool:
        if new:
            self.box_names[id] = new["name"]
        left, reached = old.get("position"), new.get("position")
        if left == reached and old.get("player") == new.get("player"):
            return False
        if left:
            self._standing[left].discard(id)
            self._touched.add(left)
        if reached:
            self._standing[reached].add(id)
            self._touched.add(reached)
        return bool(left or reached)

    def _note_cell(self, at: str, old: Columns, new: Columns) -> bool:
        if old.get("terrain") != new.get("terrain"):
            self._is_upset = True
        loser, winner = old.get("holder"), new.get("holder")
        if loser == winner:
            return False
        self._touched.add(at)
        if loser:
            self.cells_won[loser] -= 1
        if winner:
            self.cells_won[winner] += 1
        if new.get("terrain") in _FORTRESSES:
            self.fortresses[at] = winner
        return True

    _NOTES: ClassVar[dict[str, Callable[["MapReplay", Any, Columns, Columns], bool | None]]] = {
        Box.table: _note_box,
        Cell.table: _note_cell,
        Fight.table: _note_fight,
        Hero.table: _note_hero,
        HouseRule.table: _note_law,
        Player.table: _note_player,
        Province.table: _note_province,
        Realm.table: _note_law,
        Round.table: _note_round,
    }
    """How a change is noted, for each table of `COLUMNS`. True means that the map shows it."""

    def look(self) -> dict[str, CellState]:
        """Give the cells that differ from the last look, and begin to note changes afresh."""
        self._decoded.clear()
        world = World(self)
        manned = {at for at, boxes in self._standing.items() if boxes}
        if self._is_upset:
            self._around.clear()
        cells = {
            at.partition(":")[0] for at in self._touched | (manned if self._is_upset else set())
        }
        # A ring also comes and goes with the neighbours.
        cells |= manned & {near for at in cells for near in self._land_around(world, at)}
        states = ((at, self._state(world, at, manned)) for at in sorted(cells))
        changed = {at: now for at, now in states if now != self._shown.get(at, _BARE)}
        self._shown |= changed
        self._touched, self._is_upset = set(), False
        self.fortresses, self.patents, self.cells_won = {}, {}, Counter()
        return changed

    def _state(self, world: World, at: str, manned: set[str]) -> CellState:
        if not (cell := self.tables[Cell.table].get(at)):
            return _BARE
        fights, keep = self.tables[Fight.table], _citadel_of(at)
        boxes = self._posted(at) if at in manned else ()
        citadel = self._posted(keep) if keep in manned else ()
        fight = at in fights or keep in fights
        # The rules are slow to ask, so they are asked only where they might say yes.
        surrounded = (
            bool(boxes)
            and manned.issuperset(self._land_around(world, at))
            and board.is_surrounded(world, Position(at))
        )
        besieged = (
            (surrounded or fight or bool(citadel))
            and cell["terrain"] in _FORTRESSES
            and board.is_besieged(world, world.the(Cell, at))
        )
        return CellState(cell["holder"], boxes, citadel, surrounded, besieged, fight)

    def _posted(self, at: str) -> tuple[Posted, ...]:
        boxes = self.tables[Box.table]
        return tuple([Posted(id, boxes[id]["player"]) for id in sorted(self._standing[at])])

    def _land_around(self, world: World, at: str) -> list[Position]:
        if at not in self._around:
            land = self.tables[Cell.table]
            self._around[at] = [near for near in grid.around(world, Position(at)) if near in land]
        return self._around[at]


_BARE = CellState()


@cache
def _citadel_of(at: str) -> Position:
    return Position(at).citadel
