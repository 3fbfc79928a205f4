"""Naming a box as players do at the table: by the cell that it stands on, or by a hero in it."""

from collections import Counter
from functools import partial

from matchwar.core.errors import SeveralMeant, Unusable
from matchwar.core.phrases.names import NameOf, declined
from matchwar.core.world import World
from matchwar.war.armies.engagements import moves_left
from matchwar.war.map.geography import Position
from matchwar.war.map.place_names import CELL
from matchwar.war.rows import Box, Hero


def box_pointed_at(world: World, typed: str, heroes: NameOf[Hero] | None) -> Box | None:
    """Return the box on that cell or with that hero, or None if the word names neither.

    A whole name goes before a beginning. Raises SeveralMeant if the cell has several boxes.
    """
    for prefix in (False, True):
        named = heroes.matches(world, typed, prefix=prefix) if heroes else []
        if box := _the_box(world, typed, CELL.matches(world, typed, prefix=prefix), named):
            return box
    return None


def box_declined(world: World, typed: str, heroes: NameOf[Hero] | None) -> Box | None:
    """Do as `box_pointed_at` does, for a fortress or a hero in another grammatical case."""
    named = heroes.declined(world, typed) if heroes else []
    return _the_box(world, typed, declined(typed, CELL.fortresses(world)), named)


def _the_box(world: World, typed: str, places: list[Position], heroes: list[Hero]) -> Box | None:
    standing = [box for place in places for box in world.find(Box, position=place)]
    carrying = [world.the(Box, hero.box) for hero in heroes if hero.box]
    boxes = list({box.id: box for box in (*standing, *carrying)}.values())
    if boxes[1:] and (carrying or places[1:]):
        raise Unusable("ambiguous-name", [box.name for box in boxes], name=typed)
    if boxes[1:]:
        raise SeveralMeant(
            typed, [box.ref for box in boxes], partial(_likeliest, world, typed, boxes)
        )
    if boxes:
        return boxes[0]
    if places and not heroes:
        raise _nobody_at(world, places[0])
    return box_of(world, heroes[0]) if heroes else None


def box_of(world: World, hero: Hero) -> Box:
    if hero.box is None:
        raise Unusable("in-no-box", hero=hero.name)
    return world.the(Box, hero.box)


def _nobody_at(world: World, place: Position) -> Unusable:
    garrison = [] if place.in_citadel else world.find(Box, position=place.citadel)
    return Unusable("no-box-there", [box.name for box in garrison], place=place.mention(world))


def _likeliest(world: World, typed: str, crowd: list[Box], refs: list[str]) -> str:
    boxes = [box for box in crowd if box.ref in refs]
    likeliest, *others = told_apart(world, boxes)
    if others:
        raise Unusable("which-box", [box.name for box in boxes], cell=typed)
    return likeliest.ref


def told_apart(world: World, boxes: list[Box]) -> list[Box]:
    """Of boxes that nothing tells apart, keep the one with the most moves, and then the oldest."""
    kept: dict[object, Box] = {}
    crowds = Counter(box.position for box in boxes)
    for box in sorted(boxes, key=lambda box: (-moves_left(world, box), box.id)):
        heroes = crowds[box.position] > 1 and tuple(one.id for one in world.find(Hero, box=box.id))
        kept.setdefault((box.position, box.player, box.owner, box.unnamed, heroes), box)
    return list(kept.values())
