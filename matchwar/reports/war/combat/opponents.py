"""Who could open a new front, and against whom."""

from collections.abc import Iterator
from typing import TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.players import Player, players
from matchwar.core.world import World
from matchwar.reports.mentions import place_name
from matchwar.war.armies import forces
from matchwar.war.armies.absence import is_retired
from matchwar.war.armies.engagements import position_of
from matchwar.war.combat.approaches import approaches
from matchwar.war.combat.ground import judge_opponents
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Force
from matchwar.war.territory import board
from matchwar.war.territory.marches import legal_marches


class Contender(TypedDict):
    name: str
    place: PlaceName | None
    via: PlaceName | None
    """Where its attacker must march first."""


class Opponents(TypedDict):
    near: list[Contender]
    """The boxes that stand next to the attacker, or that it can march up to and attack."""
    reserves: list[Contender]
    far: list[Contender]
    """The other enemy boxes."""


def reserves(world: World) -> list[Contender]:
    """List the players who are at war."""
    return [_contender(world, one) for one in players(world) if not is_retired(world, one)]


def boxes_of(world: World, player: Player, most: int | None = None) -> list[Contender]:
    """List a player's boxes that have matches, those with an enemy next to them first."""
    boxes = [box for box in world.find(Box, player=player.id) if not forces.is_empty(world, box)]
    boxes.sort(key=lambda box: (not any(_neighbours(world, box)), not box.position))
    return [_contender(world, box) for box in boxes[:most]]


def opponents(world: World, attacker: Force) -> Opponents:
    """List everybody whom a force could fight."""
    near: dict[int, Position | None] = {}
    if isinstance(attacker, Box):
        near = dict.fromkeys(enemy.id for enemy in _neighbours(world, attacker))
        for way in approaches(world, attacker, legal_marches(world, attacker)):
            near.setdefault(way.enemy.id, way.origin)
    at_war = [player for player in players(world) if not is_retired(world, player)]
    enemies = [one for one in at_war if not any(judge_opponents(world, attacker, one))]
    boxes = (box for enemy in enemies for box in world.find(Box, player=enemy.id))
    return {
        "near": [_contender(world, world.the(Box, id), via) for id, via in near.items()],
        "reserves": [_contender(world, enemy) for enemy in enemies],
        "far": [
            _contender(world, box)
            for box in boxes
            if box.id not in near and not forces.is_empty(world, box)
        ],
    }


def _neighbours(world: World, box: Box) -> Iterator[Box]:
    for at in grid.neighbours(world, box.position) if box.position else ():
        yield from board.enemies_at(world, at, box.player)


def _contender(world: World, force: Force, via: Position | None = None) -> Contender:
    return {
        "name": force.name,
        "place": place_name(world, position_of(force)),
        "via": place_name(world, via),
    }
