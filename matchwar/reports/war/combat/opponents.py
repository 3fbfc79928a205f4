"""Who could open a new front, and against whom."""

from collections.abc import Iterator
from typing import NamedTuple

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.absence import at_war
from matchwar.war.combat.approaches import approaches
from matchwar.war.combat.ground import judge_opponents
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Force
from matchwar.war.territory import board
from matchwar.war.territory.marches import legal_marches


class Opponents(NamedTuple):
    near: dict[Box, Position | None]
    """The boxes that stand next to the attacker, or that it can attack after a march to a cell."""
    far: list[Force]
    """The enemy players, and their other boxes."""


def boxes_of(world: World, player: Player) -> list[Box]:
    """List a player's boxes that have matches, those with an enemy next to them first."""
    boxes = [box for box in world.find(Box, player=player.id) if not forces.is_empty(world, box)]
    return sorted(boxes, key=lambda box: (not any(neighbours(world, box)), not box.position))


def opponents(world: World, attacker: Force) -> Opponents:
    """List everybody whom a force could fight."""
    near: dict[Box, Position | None] = {}
    if isinstance(attacker, Box):
        near = dict.fromkeys(neighbours(world, attacker))
        for way in approaches(world, attacker, legal_marches(world, attacker)):
            near.setdefault(way.enemy, way.origin)
    enemies = [one for one in at_war(world) if not any(judge_opponents(world, attacker, one))]
    boxes = (box for enemy in enemies for box in boxes_of(world, enemy))
    return Opponents(near, [*enemies, *(box for box in boxes if box not in near)])


def neighbours(world: World, box: Box) -> Iterator[Box]:
    """Yield the enemies that stand next to a box."""
    for at in grid.neighbours(world, box.position) if box.position else ():
        yield from board.enemies_at(world, at, box.player)
