"""Placing a box, marching it, and recording a capture that was not logged."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.entry import Entry
from matchwar.core.phrase import Arg, Typed
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.rules import Rule
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.war import board, forces, lives, occupation, pinning, routes, turns
from matchwar.war.engagements import judge_engaged, phase, running_round
from matchwar.war.geography import Cell, Position
from matchwar.war.rows import Box, Fight, Hero, Phase
from matchwar.war.words import BOX, HERO, BoxName, CellRef, HeroName


def judge_lifting(world: World, box: Box) -> Iterator[Violation]:
    yield from forces.judge_not_empty(world, box)
    yield from judge_engaged(world, box)
    yield from board.judge_no_retreat_near(world, box.position)


def judge_placing(world: World, player: Player, at: Position, boxes: int) -> Iterator[Violation]:
    yield from board.judge_entering(world, at, player.id)
    yield from board.judge_stack(world, at, player.id, boxes)
    yield from board.judge_no_retreat_near(world, at)
    if phase(world) is Phase.TURNS:
        yield Violation(Rule.DEPLOY_PHASE)
    elif phase(world) is Phase.DEPLOY and not forces.allied(
        world, board.holder(world, at), player.id
    ):
        yield Violation(Rule.DEPLOY_TERRITORY, player=player, place=at)


class Place(Entry):
    words = "place"
    box: Arg[BoxName]
    cell: Arg[CellRef]

    def judge(self, world: World) -> Iterator[Violation]:
        box, at = BOX.of(world, self.box), Position(self.cell)
        yield from judge_lifting(world, box)
        yield from judge_placing(world, forces.commander(world, box), at, int(at != box.position))

    def enact(self, world: World) -> None:
        box, at = BOX.of(world, self.box), Position(self.cell)
        world.tell("placed", boxes=[box], place=at)
        occupation.enter(world, [box], at)


class Move(Entry):
    words = "move"
    box: Arg[BoxName]
    cells: Arg[tuple[CellRef, ...]]
    ahead: bool = False

    def judge(self, world: World) -> Iterator[Violation]:
        box, waypoints = BOX.of(world, self.box), [Position(cell) for cell in self.cells]
        yield from turns.judge_turn(world, box.player, ahead=self.ahead)
        yield from judge_engaged(world, box)
        yield from board.judge_no_retreat_near(world, box.position, waypoints[-1])
        elsewhere = [at for at in dict.fromkeys(waypoints) if at != box.position]
        if any(at.in_citadel for at in elsewhere):
            yield Violation(Rule.CITADEL_ENTRY)
        yield from board.judge_stack(
            world, waypoints[-1], box.player, int(waypoints[-1] in elsewhere)
        )
        blocked = [v for at in elsewhere for v in board.judge_entering(world, at, box.player)]
        yield from blocked
        if box.position is None:
            yield Violation(Rule.MOVE_BLOCKED, "off-map", box=box, place=waypoints[-1])
        elif (route := self._route(world, box, box.position)) is None:
            yield from () if blocked else [Violation(Rule.MOVE_BLOCKED, "no-route", box=box)]
        elif route.cost > (left := turns.moves_left(world, box)):
            yield Violation(Rule.MOVE_RANGE, box=box, cost=route.cost, left=left)

    def enact(self, world: World) -> None:
        box = BOX.of(world, self.box)
        route = box.position and self._route(world, box, box.position)
        assert route
        turns.spend(world, box, route.cost)
        world.tell("marched", box=box, place=Position(self.cells[-1]), cost=route.cost)
        for position in route.certain:
            occupation.enter(world, [box], position)
        if running_round(world):
            world.tell("moves-left", box=box, moves=turns.moves_left(world, box))

    def _route(self, world: World, box: Box, here: Position) -> routes.Leg | None:
        whole = routes.Leg(0, ())
        for waypoint in map(Position, self.cells):
            leg = routes.cheapest(world, here, waypoint, box.player)
            if leg is None:
                return None
            whole, here = routes.Leg(whole.cost + leg.cost, whole.certain + leg.certain), waypoint
        return whole


class Take(Entry):
    words = "take"
    player: Arg[PlayerName]
    cell: Arg[CellRef]
    carrying: Annotated[HeroName | None, Typed("with")] = None

    def judge(self, world: World) -> Iterator[Violation]:
        player = PLAYER.of(world, self.player)
        if not board.cell_at(world, Position(self.cell)):
            yield Violation(Rule.MOVE_BLOCKED, "sea", place=Position(self.cell))
        for hero in self._carried(world):
            yield from lives.judge_alive(hero)
            force = forces.force_of(world, hero)
            if force is None or forces.commander(world, force) != player:
                yield Violation(Rule.SKIRMISH_LINEUP, "not-theirs", hero=hero, player=player)

    def enact(self, world: World) -> None:
        player, at = PLAYER.of(world, self.player), Position(self.cell).cell
        was_held = board.counts_as_held(world, world.the(Cell, at), player.id)
        world.tell("cell-taken", player=player, place=at)
        for position in (at, at.citadel):
            world.drop(*world.find(Fight, id=position))
            occupation.lift(world, board.enemies_at(world, position, player.id))
            pinning.free(world, position)
        taker = player, lambda hero: hero in self._carried(world)
        occupation.take_cell(world, at, [taker], anew=not was_held)
        world.retract("fortress-taken")

    def _carried(self, world: World) -> list[Hero]:
        return [HERO.of(world, self.carrying)] if self.carrying else []
