"""Where a skirmish is fought, and what follows from it away from the map."""

from collections.abc import Iterator
from dataclasses import dataclass

from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces
from matchwar.war.armies.engagements import judge_engaged, position_of
from matchwar.war.combat import storms
from matchwar.war.combat.scores import Grade, Outcome, Result
from matchwar.war.map.geography import Position
from matchwar.war.rows import Force, Stage, StormRecord

_ANNOUNCED = {
    Outcome.REPULSED: "repulsed",
    Outcome.WALLS_TAKEN: "walls-taken",
    Outcome.WALLS_HELD: "walls-held",
    Outcome.EXPELLED: "expelled",
}
_GOING_ON: dict[Stage | None, str] = {
    Stage.STREETS: "continues-streets",
    Stage.INSIDE: "continues-inside",
    Stage.CITADEL_STREETS: "continues-citadel-streets",
}


def judge_opponents(world: World, attacker: Force, defender: Force) -> Iterator[Violation]:
    """Refuse two forces that could not fight anywhere: friends, or one that is empty."""
    if forces.commander(world, attacker).side == forces.commander(world, defender).side:
        yield Violation(Rule.SKIRMISH_FRIENDS, one=attacker, other=defender)
    for force in (attacker, defender):
        yield from forces.judge_not_empty(world, force)


@dataclass
class Ground:
    """The ground of a skirmish that leaves the map alone. `Attack` is the one on the map."""

    world: World
    attacker: Force
    defender: Force
    stage: Stage | None
    position: Position | None = None
    hold: bool = False
    storm: StormRecord | None = None

    @property
    def place(self) -> Position | None:
        """Where it is fought, on the map or in a named storm."""
        return self.position or (self.storm.fortress if self.storm else None)

    def join_storm(self, fortress: Position | None) -> None:
        """Make the skirmish a step of its storm, if it is off the map and not in the field."""
        if self.stage and self.stage is not Stage.FIELD and not self.position:
            attacker, defender = self._players()
            self.storm = storms.join(self.world, attacker, defender, self.stage, fortress)

    def _players(self) -> list[Player]:
        return [forces.commander(self.world, force) for force in (self.attacker, self.defender)]

    def judge(self) -> Iterator[Violation]:
        """Yield what keeps these two forces from fighting here."""
        yield from judge_engaged(self.world, self.attacker, self.defender)
        on_map = [force for force in (self.attacker, self.defender) if position_of(force)]
        if on_map and self.stage is None:
            (off,) = [force for force in (self.attacker, self.defender) if force not in on_map]
            yield Violation(Rule.SKIRMISH_GROUND, on=on_map[0], off=off)

    def pins_prisoners_of(self, captor: Force) -> Position | None:
        """Return where this captor's prisoners are shut in, or None if they reach the prison."""
        return None

    def resolve(self, result: Result) -> tuple[Outcome | None, str]:
        """Follow the result through, and return its outcome and what comes next."""
        if self.storm and self._move_storm_on(self.storm, result).is_emptied:
            attacker, defender = self._players()
            self.world.tell("defenders-gone", attacker=attacker, defender=defender)
            return result.outcome, result.supposed_next
        is_spent = self.storm and forces.is_empty(self.world, self.world.fresh(self.attacker))
        if result.outcome and not (is_spent and result.outcome is Outcome.CONTINUES):
            self.tell_outcome(result.outcome)
        if result.supposed_next == "retreat":
            kind = "retreat-straight" if result.grade is Grade.ROUT else "retreat-anywhere"
            self.world.tell(kind, box=self.defender)
            if self.storm:
                attacker, defender = self._players()
                self.world.tell("defenders-driven-back", attacker=attacker, defender=defender)
            elif self.stage is Stage.STREETS:
                self.world.tell("fortress-yields")
        elif result.gives_counterattack and self.stage:
            self.world.tell("moves-lost", box=self.attacker)
            self.world.tell("may-counterattack", box=self.defender)
        return result.outcome, result.supposed_next

    def _move_storm_on(self, storm: StormRecord, result: Result) -> StormRecord:
        assert self.stage
        return self.world.update(
            storm,
            stage=storms.stage_after(self.stage, result.outcome),
            is_emptied=forces.is_empty(self.world, self.world.fresh(self.defender)),
        )

    def tell_outcome(self, outcome: Outcome) -> None:
        """Announce an outcome, unless a draw, a retreat or an advance speaks for it."""
        if outcome is Outcome.CONTINUES:
            self.world.tell(_GOING_ON[self.stage], attacker=self.attacker, defender=self.defender)
        elif outcome in _ANNOUNCED:
            self.world.tell(_ANNOUNCED[outcome], attacker=self.attacker, defender=self.defender)
