"""The campaign as a run of frames, for the map's slider and for charts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, pairwise
from typing import Any, NamedTuple, TypedDict

from matchwar.campaign import OPENING, Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.house import HouseRule
from matchwar.core.players import Player
from matchwar.core.rows import Change, R
from matchwar.core.store import MemoryStore
from matchwar.core.world import World
from matchwar.ledger.journal import Record
from matchwar.reports.sittings import is_long_after
from matchwar.war.map import grid
from matchwar.war.map.geography import Cell, Position, Province
from matchwar.war.rounds.rounds import RoundEnd, RoundStart
from matchwar.war.rounds.turns import FixTurn, Turn
from matchwar.war.rows import Box, Fight, Hero, HeroState, Phase, Round
from matchwar.war.territory import board

TURNING = {entry.words for entry in (RoundStart, RoundEnd, Turn, FixTurn)}
"""The entries that change whose turn it is."""
_STRETCH = 10
"""The most entries of free play that one frame covers."""


class CellState(TypedDict):
    """A cell at one moment. A box is given as its player's name."""

    holder: str | None
    boxes: list[str]
    citadel: list[str]
    surrounded: bool
    besieged: bool
    fight: bool


class Frame(Dated):
    """The campaign after one entry."""

    entry: int
    round: int | None
    turn: str | None
    patents: dict[str, int]
    fallen: dict[str, int]
    cells: dict[str, CellState]
    """Only those that differ from the frame before."""


class Timeline(TypedDict):
    frames: list[Frame]


class _CellByIds(NamedTuple):
    holder: int | None = None
    boxes: tuple[int, ...] = ()
    citadel: tuple[int, ...] = ()
    surrounded: bool = False
    besieged: bool = False
    fight: bool = False


class _FrameByIds(NamedTuple):
    """A frame whose players have no names yet, since those are known only at the end."""

    entry: int
    at: str
    round: Round | None
    patents: dict[int, int]
    fallen: dict[int, int]
    cells: dict[str, _CellByIds]


_BARE = _CellByIds()


def timeline(campaign: Campaign) -> Timeline:
    """Replay the journal into a frame for each turn or stretch of free play, with today's names."""
    past, frames, waiting = _Past(), [], 0
    with campaign.reading():
        for record, following in pairwise(chain(campaign.journal.live(), [None])):
            assert record
            past.play(record, campaign.journal.changes(record.id))
            waiting += record.number != OPENING
            if not following or (waiting and _ends_frame(past, record, following, waiting)):
                frames.append(past.frame(record))
                waiting = 0
    names = past.names_today()
    return {"frames": [_named(frame, names) for frame in frames]}


def _ends_frame(past: "_Past", record: Record, following: Record, waiting: int) -> bool:
    if record.words in TURNING:
        return True
    return not past.round and (waiting >= _STRETCH or is_long_after(record.at, following.at))


def _named(frame: _FrameByIds, names: dict[int, str]) -> Frame:
    def totals(counts: dict[int, int]) -> dict[str, int]:
        summed = dict.fromkeys(names.values(), 0)
        for player in counts.keys() & names.keys():
            summed[names[player]] += counts[player]
        return summed

    def cell(state: _CellByIds) -> CellState:
        return {
            "holder": names.get(state.holder) if state.holder else None,
            "boxes": [names[player] for player in state.boxes if player in names],
            "citadel": [names[player] for player in state.citadel if player in names],
            "surrounded": state.surrounded,
            "besieged": state.besieged,
            "fight": state.fight,
        }

    return {
        "entry": frame.entry,
        **dated(frame.at),
        "round": frame.round.id if frame.round else None,
        "turn": names.get(frame.round.turn) if frame.round and frame.round.turn else None,
        "patents": totals(frame.patents),
        "fallen": totals(frame.fallen),
        "cells": {at: cell(state) for at, state in frame.cells.items()},
    }


class _Past(MemoryStore):
    """The state as it is replayed. It keeps tallies, so a frame costs only what has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.round: Round | None = None
        self._patents: Counter[int] = Counter()
        self._fallen: Counter[int] = Counter()
        self._standing: defaultdict[str, set[int]] = defaultdict(set)
        self._touched: set[str] = set()
        self._shown: dict[str, _CellByIds] = {}
        self._heirs: dict[int, int] = {}

    def find(self, kind: type[R], /, **equal: Any) -> list[R]:
        if kind.table != Box.table or equal.keys() != {"position"}:
            return super().find(kind, **equal)
        ids = sorted(self._standing.get(equal["position"], ()))
        return [box for id in ids if (box := self.get(kind, id))]

    def play(self, record: Record, changes: Iterable[Change]) -> None:
        for kind, merged in record.facts:
            if kind == "players-merged":
                ids = {player.name: player.id for player in self.find(Player)}
                self._heirs[ids[merged["old"]]] = ids[merged["player"]]
        for change in changes:
            self._tally(change, -1)
            self.apply([change])
            self._tally(change, +1)
            if change.table == Round.table:
                running = self.get(Round, change.id)
                self.round = running if running and running.phase is not Phase.FREE else None
            elif change.table == HouseRule.table or "lord" in (change.after or ()):
                # Who is surrounded depends on the sides and on the diagonals.
                self._touched.update(at for at, boxes in self._standing.items() if boxes)

    def _tally(self, change: Change, sign: int) -> None:
        table, row = change.table, self.tables[change.table].get(change.id)
        if row is None:
            return
        if table in (Cell.table, Fight.table):
            if table == Fight.table or row["holder"]:
                self._touched.add(change.id)
        elif table == Box.table and row["position"]:
            self._standing[row["position"]] ^= {change.id}
            self._touched.add(row["position"])
        elif table == Province.table:
            self._patents[row["patent"]] += sign
        elif table == Player.table:
            self._fallen[change.id] += sign * row["fallen"]
        elif table == Hero.table and row["state"] == HeroState.DEAD:
            self._fallen[row["owner"]] += sign

    def frame(self, record: Record) -> _FrameByIds:
        """Close a frame after that entry."""
        world = World(self)
        touched = {Position(at).cell for at in self._touched}
        near = {at for cell in touched for at in grid.around(world, cell) if self._is_manned(at)}
        states = {str(at): _state(world, at) for at in sorted(touched | near) if at.on_grid}
        changed = {at: now for at, now in states.items() if now != self._shown.get(at, _BARE)}
        self._shown |= changed
        self._touched.clear()
        patents, fallen = dict(self._patents), dict(self._fallen)
        return _FrameByIds(record.number, record.at, self.round, patents, fallen, changed)

    def _is_manned(self, at: Position) -> bool:
        return bool(self._standing.get(at) or self._standing.get(at.citadel))

    def names_today(self) -> dict[int, str]:
        """Name every player by id. One who was merged away has the heir's name."""
        names = {player.id: player.name for player in self.find(Player)}
        for merged, heir in reversed(self._heirs.items()):
            if heir in names:
                names[merged] = names[heir]
        return names


def _state(world: World, at: Position) -> _CellByIds:
    cell = grid.cell_at(world, at)
    if cell is None:
        return _BARE
    return _CellByIds(
        holder=cell.holder,
        boxes=tuple(box.player for box in board.boxes_at(world, at)),
        citadel=tuple(box.player for box in board.boxes_at(world, at.citadel)),
        surrounded=board.is_surrounded(world, at),
        besieged=board.is_besieged(world, cell),
        fight=any(world.get(Fight, place) for place in (at, at.citadel)),
    )
