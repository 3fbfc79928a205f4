"""Saying how a storm off the map stands, where no score says it."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.phrases.kinds import Keyword
from matchwar.core.phrases.phrase import AGAINST, Arg, Typed
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.combat import storms
from matchwar.war.combat.score_words import STAGES
from matchwar.war.combat.unlogged_captures import Capture
from matchwar.war.map.geography import Position
from matchwar.war.map.place_names import FortressRef
from matchwar.war.prisoners import shutting_in
from matchwar.war.rows import CITADEL_STAGES, Stage, StormRecord
from matchwar.war.territory import board

_ENDINGS = {"fallen": "взята|взят|пала|пал", "lifted": "снята|снят"}
STANDING = Keyword("STAGE|fallen|lifted", {**STAGES, **_ENDINGS})


class Storm(Capture):
    """Open, move on or end one player's storm on another."""

    words = "storm"
    little_words = AGAINST
    attacker: Arg[PlayerName]
    defender: Arg[PlayerName]
    stage: Arg[Annotated[str, STANDING]]
    fortress: Annotated[FortressRef | None, Typed("for")] = None
    surrounded: bool = False

    def judge(self, world: World) -> Iterator[Violation]:
        attacker, defender = self._players(world)
        storm = self._meant(world)
        storms.require_stage(world, self._named or (storm.fortress if storm else None), self.stage)
        if attacker.side == defender.side:
            yield Violation(Rule.SKIRMISH_FRIENDS, one=attacker, other=defender)
        if not storm and self.stage in _ENDINGS:
            why = "named" if self._named and self.stage == "fallen" else ""
            yield Violation(
                Rule.STORM_NONE, why, attacker=attacker, defender=defender, place=self._named
            )
        yield from self.judge_carried(world, attacker)

    def enact(self, world: World) -> None:
        storm = self._meant(world) or storms.begin(world, *self._players(world), Stage.WALLS)
        storm = storms.step(world, storm, self._named)
        freed = shutting_in.head_count(world, storm) if self.stage == "fallen" else 0
        if self.stage == "fallen":
            self._fall(world, storm)
        elif self.stage == "lifted":
            storms.lift(world, storm)
        else:
            self._move_on(world, storm)
        world.answer |= {"stage": None if self.stage in _ENDINGS else self.stage, "freed": freed}

    def _fall(self, world: World, storm: StormRecord) -> None:
        attacker, defender = self._players(world)
        if storm.stage in CITADEL_STAGES:
            world.tell("citadel-stormed", attacker=attacker, place=storm.fortress)
        elif not storm.fortress:
            world.tell("storm-fallen", attacker=attacker, defender=defender)
        if not storm.fortress:
            shutting_in.free(world, storm)
            world.update(storm, ending="fallen")
            return
        if not (storm.stage in CITADEL_STAGES and self._holds(world, storm.fortress)):
            world.tell("fortress-taken", player=attacker, place=storm.fortress)
        self.take_whole(world, attacker, storm.fortress)

    def _move_on(self, world: World, storm: StormRecord) -> None:
        (attacker, defender), city = self._players(world), storm.fortress
        is_surrounded = storm.is_surrounded or self.surrounded
        world.update(storm, stage=self.stage, is_surrounded=is_surrounded)
        players = {"attacker": attacker, "defender": defender}
        world.tell("storm-stands", **players, place=city, stage=self.stage)
        if self.surrounded:
            world.tell("storm-surrounded")
        if city and self.stage in CITADEL_STAGES:
            was_held = self._holds(world, city)
            if not was_held:
                world.tell("fortress-taken", player=attacker, place=city)
            if not was_held or storm.stage not in CITADEL_STAGES:
                self.take(world, attacker, (city,), was_held=was_held)

    def _holds(self, world: World, city: Position) -> bool:
        holder = world.get(Player, board.holder(world, city))
        return holder is not None and holder.side == self._players(world)[0].side

    def _meant(self, world: World) -> StormRecord | None:
        """Find the open storm that it is about. One that has won its city never goes back."""
        theirs = storms.between(world, *self._players(world))
        if self._named:
            return storms.named(theirs, self._named)
        if self.stage == Stage.WALLS:
            theirs = [storm for storm in theirs if storm.stage not in CITADEL_STAGES]
        return theirs[0] if theirs else None

    @property
    def _named(self) -> Position | None:
        return Position(self.fortress) if self.fortress else None

    def _players(self, world: World) -> tuple[Player, Player]:
        return PLAYER.of(world, self.attacker), PLAYER.of(world, self.defender)
