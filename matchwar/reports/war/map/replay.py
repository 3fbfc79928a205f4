"""The map as it was, replayed from the stored changes."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from matchwar.core.house import HouseRule
from matchwar.core.players import Player
from matchwar.core.state.rows import Change
from matchwar.core.state.store import MemoryStore
from matchwar.core.world import World
from matchwar.war.map import grid
from matchwar.war.map.geography import Cell, Position, Province, Realm
from matchwar.war.rows import Box, Fight, Hero, HeroState
from matchwar.war.territory import board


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


class MapReplay:
    """The state as it is replayed, and what has changed hands since the last `look`."""

    def __init__(self) -> None:
        self._store = MemoryStore()
        self.world = World(self._store)
        self.box_names: dict[int, str] = {}
        """The last name that each has had."""
        self.fortresses: dict[str, int | None] = {}
        """Those that have changed hands, with their new holders."""
        self.patents: dict[str, int | None] = {}
        """Likewise."""
        self.cells_won: Counter[int] = Counter()
        """By each player, less those lost."""
        self._shown: dict[str, CellState] = {}
        self._touched: set[Position] = set()

    def play(self, changes: Sequence[Change]) -> bool:
        """Apply one entry's changes, and say whether the map shows any of them."""
        self._store.apply(changes)
        shown = [change for change in changes if self._note(change)]
        return bool(shown)

    def _note(self, change: Change) -> bool:
        table = change.table
        if table in (Realm.table, HouseRule.table) or _alters(change, "lord"):
            # Any ring may have come or gone.
            self._touch(*self._shown)
        if table == Province.table and _alters(change, "patent"):
            self.patents[change.id] = _values(change, "patent")[1]
            return True
        if table in (Cell.table, Fight.table):
            self._touch(change.id)
            return table == Fight.table or self._note_cell(change)
        return table == Box.table and self._note_box(change)

    def _note_cell(self, change: Change) -> bool:
        loser, winner = _values(change, "holder")
        if loser == winner:
            return False
        if loser:
            self.cells_won[loser] -= 1
        if winner:
            self.cells_won[winner] += 1
        if (cell := self.world.get(Cell, change.id)) and cell.is_fortress:
            self.fortresses[change.id] = winner
        return True

    def _note_box(self, change: Change) -> bool:
        if name := _values(change, "name")[1]:
            self.box_names[change.id] = name
        places = [place for place in _values(change, "position") if place]
        if _alters(change, "player") and (box := self.world.get(Box, change.id)) and box.position:
            places.append(box.position)
        self._touch(*places)
        return bool(places)

    def _touch(self, *places: str) -> None:
        self._touched.update(Position(place).cell for place in places)

    def look(self) -> dict[str, CellState]:
        """Give the cells that differ from the last look, and begin to note changes afresh."""
        world = self.world
        # A ring also comes and goes with the neighbours.
        beside = {near for at in self._touched for near in grid.around(world, at)}
        cells = self._touched | {near for near in beside if board.boxes_at(world, near)}
        states = {str(at): _state(world, at) for at in sorted(cells)}
        changed = {at: now for at, now in states.items() if now != self._shown.get(at, CellState())}
        self._shown |= changed
        self._touched, self.fortresses, self.patents, self.cells_won = set(), {}, {}, Counter()
        return changed

    def counts(self) -> tuple[Counter[int], Counter[int]]:
        """Count each player's patents, and their fallen matches."""
        fallen = self._store.counts(Hero, "owner", state=HeroState.DEAD)
        fallen.update({player.id: player.fallen for player in self.world.find(Player)})
        return self._store.counts(Province, "patent"), fallen


def _state(world: World, at: Position) -> CellState:
    if not (cell := world.get(Cell, at)):
        return CellState()
    return CellState(
        holder=cell.holder,
        boxes=_posted(world, at),
        citadel=_posted(world, at.citadel),
        surrounded=board.is_surrounded(world, at),
        besieged=board.is_besieged(world, cell),
        fight=bool(world.get(Fight, at) or world.get(Fight, at.citadel)),
    )


def _posted(world: World, at: Position) -> tuple[Posted, ...]:
    return tuple(Posted(box.id, box.player) for box in board.boxes_at(world, at))


def _values(change: Change, column: str) -> tuple[Any, Any]:
    """Give a column before and after a change. One that the change leaves alone is None twice."""
    return (change.before or {}).get(column), (change.after or {}).get(column)


def _alters(change: Change, column: str) -> bool:
    before, after = _values(change, column)
    return bool(before != after)
