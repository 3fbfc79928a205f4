"""Where a beaten box may retreat."""

from collections.abc import Sequence
from typing import TypeVar

from matchwar.core.verdict import Finding, Met, Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Fight
from matchwar.war.territory import board

T = TypeVar("T")


def on_the_line(free: Sequence[T], straight_back: T | None) -> list[T]:
    """Narrow the free ways to the one straight back, if that is among them."""
    return [way for way in free if way == straight_back] or list(free)


def straight_back(fight: Fight) -> Position | None:
    """Return the line of retreat, which only a rout has, and a sortie never."""
    if not fight.routed or fight.origin.in_citadel:
        return None
    (column, row), (from_column, from_row) = fight.id.xy, fight.origin.xy
    column, row = 2 * column - from_column, 2 * row - from_row
    return Position.at(column, row) if column and row else None


def obstacle(world: World, position: Position, box: Box) -> Violation | None:
    """Return what keeps a box from retreating to a position, if anything does."""
    if not grid.cell_at(world, position):
        return Violation(Rule.RETREAT_FREE, "sea", ours=True, place=position)
    if enemies := board.enemies_at(world, position, box.player):
        return Violation(Rule.RETREAT_FREE, "enemy", place=position, boxes=enemies)
    if len(board.boxes_at(world, position)) >= grid.room(world, position):
        return Violation(Rule.RETREAT_FREE, "full", ours=True, place=position)
    if grid.is_fortified(world, position) and board.is_enemy_held(world, position, box.player):
        return Violation(Rule.RETREAT_FREE, "fortress", ours=True, place=position)
    if board.close_fight_at(world, position):
        return Violation(Rule.RETREAT_FREE, "fight", ours=True, place=position)
    return None


def survey(world: World, fight: Fight, box: Box) -> dict[Position, Finding]:
    """Say for each neighbour why the box may or may not retreat to it."""
    obstacles = {near: obstacle(world, near, box) for near in grid.neighbours(world, fight.id)}
    free = [near for near, found in obstacles.items() if not found]
    open_ways = on_the_line(free, straight_back(fight))

    def finding(near: Position) -> Finding:
        if near in open_ways or near.in_citadel:
            return Met(Rule.RETREAT_FREE, "free", place=near)
        return Violation(
            Rule.RETREAT_LINE, ours=fight.is_close, place=near, line=straight_back(fight)
        )

    return {near: found or finding(near) for near, found in obstacles.items()}


def options(world: World, fight: Fight, box: Box) -> list[Position]:
    """List the positions that a box may retreat to."""
    return [near for near, finding in survey(world, fight, box).items() if finding.met]
