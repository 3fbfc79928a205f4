"""A skirmish on the map, where the positions decide the stage and all that follows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from matchwar.core.house import house_rule
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.engagements import judge_engaged, moves_left, running_round
from matchwar.war.combat import fights
from matchwar.war.combat.ground import Ground
from matchwar.war.combat.scores import BEHIND_WALLS, Grade, Outcome, Result
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.rows import FULL_MOVES, Box, Counterattack, Fight, Force, Stage
from matchwar.war.territory import board, moves, occupation


@dataclass(kw_only=True)
class Attack(Ground):
    """The ground of a skirmish between two boxes on the map."""

    attacker: Box
    defender: Box
    stage: Stage
    position: Position
    origin: Position
    fight: Fight | None
    """The close fight that it belongs to, unless it opens an attempt."""
    ahead: bool = False
    is_playoff: bool = False

    @classmethod
    def between(cls, world: World, first: Force, second: Force) -> Self | None:
        """Return the attack of one force on another, or None unless both are on the map.

        In a close fight either may be named first.
        """
        if not (isinstance(first, Box) and isinstance(second, Box)):
            return None
        if not (first.position and second.position):
            return None
        origin, target = first.position, second.position
        if (fight := board.close_fight_at(world, origin)) and fight.origin == target:
            first, second, origin, target = second, first, target, origin
        elif (fight := board.close_fight_at(world, target)) and fight.origin != origin:
            fight = None
        stage = fight.stage if fight else board.opening_stage(world, origin, target)
        return cls(
            world,
            attacker=first,
            defender=second,
            stage=stage,
            position=target,
            origin=origin,
            fight=fight,
        )

    @property
    def is_counterattack(self) -> bool:
        right = self.world.get(Counterattack, self.attacker.id)
        return right is not None and right.target == self.position

    @property
    def is_in_reach(self) -> bool:
        return self.position in grid.neighbours(self.world, self.origin)

    @property
    def cost(self) -> int:
        """The moves that the attacker has yet to pay for it."""
        if self.fight:
            is_paid = self.attacker.id in self.fight.attackers
        else:
            is_paid = self.is_playoff or self.is_counterattack
        return 0 if is_paid else grid.step_cost(self.world, self.position)

    def judge(self) -> Iterator[Violation]:
        world = self.world
        yield from board.judge_no_retreat_near(world, self.origin, self.position)
        if self.fight:
            if self.attacker.id not in self.fight.attackers:
                yield from fights.judge_joining(world, self.attacker, self.fight)
            return
        if not self.is_in_reach:
            yield Violation(
                Rule.ATTACK_ADJACENT,
                ours=self.origin.in_citadel or self.position.in_citadel,
                box=self.attacker,
                origin=self.origin,
                other=self.defender,
                place=self.position,
            )
        for fight in world.find(Fight):
            if fight.is_close and self.position in (fight.id, fight.origin):
                yield Violation(Rule.FIGHT_BUSY, place=fight.id, origin=fight.origin)
        yield from judge_engaged(world, self.attacker, self.defender)
        if not (self.is_playoff or self.is_counterattack):
            yield from moves.judge_turn(world, self.attacker.player, ahead=self.ahead)
            yield from fights.judge_step(world, self.attacker, self.position)

    def pins_prisoners_of(self, captor: Force) -> Position | None:
        is_shut_in = captor == self.defender and board.is_surrounded(self.world, self.position)
        return self.position if is_shut_in else None

    def resolve(self, result: Result) -> tuple[Outcome | None, str]:
        world, fight = self.world, self._engage()
        occupation.lapse_counterattacks(world, self.origin, self.position)
        fights.clear_empty_boxes(world)
        has_attackers = bool(fights.attackers(world, fight))
        if has_attackers and not board.boxes_at(world, self.position):
            fights.advance(world, fight)
            return Outcome.TAKEN, "none"
        assert result.outcome
        if has_attackers and result.outcome in (
            Outcome.DRIVEN_BACK,
            Outcome.WALLS_TAKEN,
            Outcome.CONTINUES,
        ):
            return result.outcome, self._press_on(fight, result)
        world.drop(fight)
        if result.outcome is not Outcome.CONTINUES:
            self.tell_outcome(result.outcome)
        return result.outcome, self._fall_back(fight, result)

    def _engage(self) -> Fight:
        """The fight that this skirmish is part of, paid for by whoever has yet to pay."""
        world, box = self.world, self.attacker
        if self.fight:
            return (
                self.fight
                if box.id in self.fight.attackers
                else fights.join(world, box, self.fight)
            )
        if self.cost:
            moves.spend(world, box, self.cost)
        # Until the walls are taken nobody is inside, just as in the field.
        stage = Stage.FIELD if self.stage in BEHIND_WALLS else self.stage
        return Fight(
            self.position,
            self.origin,
            stage,
            (box.id,),
            box.player,
            self.hold,
            self.is_counterattack,
        )

    def _press_on(self, fight: Fight, result: Result) -> str:
        world = self.world
        if result.outcome is Outcome.WALLS_TAKEN:
            fight = fight.replace(stage=BEHIND_WALLS[self.stage])
        elif result.outcome is Outcome.DRIVEN_BACK:
            owing = [box.id for box in board.boxes_at(world, self.position)]
            if house_rule(world, "stack-retreat") == "beaten":
                owing = [id for id in owing if id == self.defender.id]
            fight = fight.replace(owing=tuple(owing), routed=result.grade is Grade.ROUT)
        going_on = fights.review(world, world.put(fight))
        if going_on is None:
            return "none"
        if going_on.owing:
            world.answer["options"] = fights.offer_retreat(world, going_on)
            return "retreat"
        if result.outcome:
            self.tell_outcome(result.outcome)
        return going_on.stage

    def _fall_back(self, fight: Fight, result: Result) -> str:
        world, box = self.world, self.world.fresh(self.attacker)
        was_its_counterattack = fight.is_counterattack and fight.attackers[0] == box.id
        loses_moves = result.gives_counterattack and not was_its_counterattack
        if loses_moves:
            moves.spend(world, box, FULL_MOVES)
        if box.position and running_round(world):
            kind = "moves-lost" if loses_moves else "moves-left"
            world.tell(kind, box=box, moves=moves_left(world, box))
        if result.gives_counterattack and board.boxes_at(world, self.origin):
            world.put(Counterattack(self.defender.id, self.position, self.origin))
            world.tell("may-counterattack", box=self.defender)
            return "counterattack"
        return "none"
