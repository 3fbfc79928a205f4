"""Prisoners who are shut in with their captors."""

from matchwar.core.state.store import NOT_NONE
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.map.geography import Position
from matchwar.war.prisoners import captivity
from matchwar.war.rows import Hero, Lot
from matchwar.war.territory import board


def head_count(world: World, position: Position) -> int:
    """Count the prisoners who are pinned in a position."""
    unnamed = sum(lot.unnamed for lot in world.find(Lot, pinned=position))
    return unnamed + len(world.find(Hero, pinned=position))


def free(world: World, position: Position) -> None:
    """Free the prisoners who are pinned in a position."""
    captivity.set_free(world, world.find(Lot, pinned=position), world.find(Hero, pinned=position))


def carry(world: World, source: Position, target: Position | None) -> int:
    """Move all who are pinned in one position, and return how many. None is the prison."""
    count = head_count(world, source)
    for lot in world.find(Lot, pinned=source):
        world.drop(lot)
        captivity.add_unnamed(world, lot.captor, lot.owner, lot.unnamed, target)
    for hero in world.find(Hero, pinned=source):
        world.update(hero, pinned=target)
    return count


def places(world: World) -> dict[Position, int | None]:
    """Map each position that has prisoners pinned in it to their captor."""
    held: list[Lot | Hero] = [*world.find(Lot, pinned=NOT_NONE), *world.find(Hero, pinned=NOT_NONE)]
    return {one.pinned: one.captor for one in held if one.pinned}


def settle(world: World) -> None:
    """Send pinned prisoners to the prison once their guards are gone or no longer surrounded."""
    for position, captor in places(world).items():
        guards = board.boxes_at(world, position)
        is_guarded = bool(guards) and forces.allied(world, guards[0].player, captor)
        if not (is_guarded and board.is_surrounded(world, position)):
            world.tell("unpinned", count=carry(world, position, None), place=position)
