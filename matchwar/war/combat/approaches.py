"""The attacks that are open to a box this turn, each put to the judge."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from matchwar.core.world import World
from matchwar.war.combat.attacks import Attack
from matchwar.war.combat.ground import judge_opponents
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box
from matchwar.war.territory import board
from matchwar.war.territory.marches import March, Move


class Approach(NamedTuple):
    enemy: Box
    origin: Position
    """Where the attacker must stand."""
    cost: int
    """The march and the attack together."""


def approaches(
    world: World, box: Box, marches: Iterator[March], *, ahead: bool = False
) -> Iterator[Approach]:
    """Yield the cheapest approach to each enemy, given the box's legal marches, cheapest first."""
    if box.position is None:
        return
    found: set[int] = set()
    for origin, marching in chain([March(box.position, 0)], marches):
        enemies = [
            enemy
            for near in grid.neighbours(world, origin)
            for enemy in board.enemies_at(world, near, box.player)
            if enemy.id not in found
        ]
        there = world
        if enemies and origin != box.position:
            Move.of(box, origin).enact(there := world.trial())
        for enemy in enemies:
            attack = Attack.between(there, there.fresh(box), enemy)
            assert attack
            attack.ahead = ahead
            if not any(chain(judge_opponents(there, box, enemy), attack.judge())):
                found.add(enemy.id)
                attacking = attack.cost if attack.attacker.id == box.id else 0
                yield Approach(enemy, origin, marching + attacking)
