"""What has befallen each card, read back from the card games' entries.

A battle's units are cleared away when it ends, so only the journal remembers them.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from matchwar.core.state.rows import Change
from matchwar.core.state.store import MemoryStore
from matchwar.core.world import Logged, World
from matchwar.elements.game.games import CardPlay
from matchwar.elements.rows import Battle, Game, Grave, Seat, Unit
from matchwar.index import entry_model

FateKind = Literal[
    "attacked", "fielded", "raised", "killed", "killed-ally", "died", "resurrected", "revived"
]


class LifeEvent(NamedTuple):
    entry: int
    at: str
    game: int
    battle: int
    """The entry that opened the latest battle."""
    land: int


class Fate(NamedTuple):
    """One thing that befell a copy of a card."""

    moment: LifeEvent
    kind: FateKind
    card: int
    side: int
    """The side that it was on. For a land, the attacker's."""
    unit: str | None = None
    rival: str | None = None
    """Its victim, or its killer if that is known."""


class _Death(NamedTuple):
    killer: Unit | None
    fates: list[Fate]


def fates(world: World) -> list[Fate]:
    """List every card's fates in the order of play, less the deaths that were undone."""
    replay = _Replay()
    for logged in world.recall("cards *") if world.last(Game) else ():
        replay.play(logged)
    return [fate for fate in replay.fates if fate not in replay.undone]


class _Replay:
    def __init__(self) -> None:
        self.fates: list[Fate] = []
        self.undone: set[Fate] = set()
        self._field = MemoryStore()
        self._now = LifeEvent(0, "", 0, 0, 0)
        self._deaths: dict[int, _Death] = {}
        self._poisoners: dict[int, Unit | None] = {}

    def play(self, logged: Logged) -> None:
        self._now = self._now._replace(entry=logged.number, at=logged.at)
        for change in logged.changes:
            self._note_opening(change)
        if logged.words == "cards revive":
            self.fates += self._revivals(logged.changes)
        before = {unit.id: unit for unit in self._field.find(Unit)}
        self._field.apply(change for change in logged.changes if change.table == Unit.table)
        self._follow_units(logged, before)

    def _note_opening(self, change: Change) -> None:
        if change.before or not change.after:
            return
        if change.table == Game.table:
            self._now = self._now._replace(game=change.id)
        elif change.table == Battle.table:
            self._now = self._now._replace(battle=self._now.entry, land=change.after["land"])
            self.fates.append(Fate(self._now, "attacked", self._now.land, change.after["attacker"]))

    def _revivals(self, changes: list[Change]) -> Iterator[Fate]:
        for seat in (change for change in changes if change.table == Seat.table):
            for grave in changes:
                if grave.table == Grave.table and grave.before:
                    yield Fate(self._now, "revived", grave.before["card"], seat.id)

    def _follow_units(self, logged: Logged, before: dict[int, Unit]) -> None:
        units = {unit.name: unit for unit in self._field.find(Unit)}
        model = entry_model(logged.words)
        is_deadly = issubclass(model, CardPlay) and model.is_deadly
        actor = units.get(logged.entry["unit"]) if is_deadly else None
        poisoned = set()
        for kind, told in logged.facts:
            if kind == "poison-works":
                poisoned.add(told["unit"])
            elif kind == "effect-for" and told["effect"] == "poisoned":
                victim = before[units[told["unit"]].id]
                # Of two doses, the one that works sooner is the one that kills.
                timer = victim.effects.get("poisoned")
                if not timer or told["turns"] < timer.turns:
                    self._poisoners[victim.id] = actor
        was_dead = {id for id, unit in before.items() if unit.state == "dead"}
        for unit in units.values():
            if unit.id not in before:
                self._add("raised" if unit.owner is None else "fielded", unit)
            elif unit.id in was_dead and unit.state != "dead":
                if logged.words == "cards cast":
                    self._add("raised" if unit.owner is None else "resurrected", unit)
                else:
                    self.undone.update(self._deaths[unit.id].fates)
                if logged.words == "cards pact":
                    # The bound ally dies in its place, by the same hand.
                    actor = self._deaths[unit.id].killer
        for unit in units.values():
            if unit.state == "dead" and unit.id not in was_dead:
                self._die(unit, self._poisoners.get(unit.id) if unit.name in poisoned else actor)

    def _die(self, unit: Unit, killer: Unit | None) -> None:
        told = [self._add("died", unit, killer)]
        if killer:
            told.append(
                self._add("killed-ally" if unit.killer == unit.side else "killed", killer, unit)
            )
        self._deaths[unit.id] = _Death(killer, told)

    def _add(self, kind: FateKind, unit: Unit, rival: Unit | None = None) -> Fate:
        fate = Fate(self._now, kind, unit.card, unit.side, unit.name, rival.name if rival else None)
        self.fates.append(fate)
        return fate
