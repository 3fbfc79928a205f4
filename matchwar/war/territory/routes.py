"""The cheapest way from one position to another."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

from matchwar.core.world import World
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.territory import board


class Leg(NamedTuple):
    """The cheapest way to one goal."""

    cost: int
    certain: tuple[Position, ...]
    """The positions that every cheapest route enters, in order, ending with the goal."""


def cheapest(world: World, start: Position, goal: Position, player: int) -> Leg | None:
    """Find the cheapest way to a goal, as if the goal itself were open, or None.

    This is Dijkstra's search. Where routes tie, only what they share is certain.
    """
    best = {start: Leg(0, ())}
    queue = [(0, start)]
    last_step = grid.step_cost(world, goal)
    while queue and start != goal:
        cost, here = heapq.heappop(queue)
        if goal in best and cost + last_step > best[goal].cost:
            break
        if here != start and any(board.judge_entering(world, here, player)):
            continue
        for near in grid.neighbours(world, here):
            total, known = cost + grid.step_cost(world, near), best.get(near)
            # The price is that of the cell entered, so the first route to reach it is a cheapest.
            if not known:
                best[near] = Leg(total, (*best[here].certain, near))
                heapq.heappush(queue, (total, near))
            elif known.cost == total:
                shared = {*best[here].certain, near}
                best[near] = Leg(total, tuple(p for p in known.certain if p in shared))
    return best.get(goal)


def within(
    world: World, start: Position, player: int, moves: int
) -> Iterator[tuple[Position, int]]:
    """Yield each position that `cheapest` would reach for so many moves, cheapest first."""
    seen, queue = {start}, [(0, start.xy, start)]
    while queue:
        cost, _xy, here = heapq.heappop(queue)
        if here != start:
            yield here, cost
            if cost == moves or any(board.judge_entering(world, here, player)):
                continue
        for near in grid.neighbours(world, here):
            if near not in seen and (total := cost + grid.step_cost(world, near)) <= moves:
                seen.add(near)
                heapq.heappush(queue, (total, near.xy, near))
