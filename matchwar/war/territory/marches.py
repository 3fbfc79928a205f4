"""Marching a box across the map."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.phrase import TO, Arg
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.army_names import BOX, BoxName
from matchwar.war.armies.engagements import judge_engaged, moves_left, running_round
from matchwar.war.armies.forces import is_empty
from matchwar.war.map.geography import Position
from matchwar.war.map.place_names import CellRef
from matchwar.war.rows import FULL_MOVES, Box
from matchwar.war.territory import board, moves, occupation, routes


class March(NamedTuple):
    cell: Position
    cost: int


def legal_marches(world: World, box: Box, *, ahead: bool = False) -> Iterator[March]:
    """Yield every other position that `move` would accept, the cheapest first."""
    if box.position and not any(_judge_setting_out(world, box, ahead)):
        for cell, cost in routes.within(world, box.position, box.player, moves_left(world, box)):
            if not any(Move.of(box, cell, ahead=ahead).judge(world)):
                yield March(cell, cost)


def _judge_setting_out(world: World, box: Box, ahead: bool) -> Iterator[Violation]:
    yield from moves.judge_turn(world, box.player, ahead=ahead)
    yield from judge_engaged(world, box)


class Move(Entry):
    """March a box through its waypoints by the cheapest route, taking cells on the way."""

    words = "move"
    changes_map = True
    is_war = True
    is_march = True
    timing = Timing.IN_TURN_ON_MAP
    little_words = TO
    box: Arg[BoxName]
    cells: Arg[tuple[CellRef, ...]] = ()
    ahead: bool = False

    @classmethod
    def of(cls, box: Box, cell: Position, *, ahead: bool = False) -> Self:
        return cls(box=box.ref, cells=(cell,), ahead=ahead)

    def identified(self, world: World) -> Self:
        """With no cell, raise Unusable with those that the box can reach."""
        if self.cells:
            return super().identified(world)
        box = BOX.of(world, super().identified(world).box)
        cells = world.plain([march.cell for march in legal_marches(world, box, ahead=self.ahead)])
        raise Unusable("choose-march" if cells else "no-march", cells, box=box.name, cells=cells)

    def is_legal(self, world: World) -> bool:
        if self.cells:
            return super().is_legal(world)
        return any(legal_marches(world, BOX.of(world, self.box), ahead=self.ahead))

    def judge(self, world: World) -> Iterator[Violation]:
        box, waypoints = BOX.of(world, self.box), [Position(cell) for cell in self.cells]
        yield from _judge_setting_out(world, box, self.ahead)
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
            why = "empty" if is_empty(world, box) else "off-map"
            yield Violation(Rule.MOVE_BLOCKED, why, box=box, place=waypoints[-1])
        elif (route := self._route(world, box, box.position)) is None:
            yield from () if blocked else [Violation(Rule.MOVE_BLOCKED, "no-route", box=box)]
        elif route.cost > (left := moves_left(world, box)):
            yield Violation(
                Rule.MOVE_RANGE,
                "far" if route.cost > FULL_MOVES else "",
                box=box,
                cost=route.cost,
                left=left,
            )

    def enact(self, world: World) -> None:
        box = BOX.of(world, self.box)
        route = box.position and self._route(world, box, box.position)
        assert route
        moves.spend(world, box, route.cost)
        world.tell("marched", box=box, place=Position(self.cells[-1]), cost=route.cost)
        for position in route.certain:
            occupation.enter(world, [box], position)
        if running_round(world):
            world.tell("moves-left", box=box, moves=moves_left(world, box))

    def _route(self, world: World, box: Box, here: Position) -> routes.Leg | None:
        whole = routes.Leg(0, ())
        for waypoint in map(Position, self.cells):
            leg = routes.cheapest(world, here, waypoint, box.player)
            if leg is None:
                return None
            whole, here = routes.Leg(whole.cost + leg.cost, whole.certain + leg.certain), waypoint
        return whole
