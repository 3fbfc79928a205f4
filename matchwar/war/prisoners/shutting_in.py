"""Prisoners who are shut in with a storm's defenders. Meanwhile they count as in the prison."""

from collections import Counter
from collections.abc import Sequence

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.prisoners import captivity
from matchwar.war.rows import Hero, HeroState, ShutIn, StormRecord


def shut_in(
    world: World, storm: StormRecord, owner: Player, unnamed: int, heroes: Sequence[Hero]
) -> None:
    """Note that the defenders have these prisoners with them."""
    for hero in heroes:
        world.put(ShutIn(world.serial(ShutIn), storm.id, hero.owner, hero.id, 0))
    if unnamed:
        world.put(ShutIn(world.serial(ShutIn), storm.id, owner.id, None, unnamed))


def head_count(world: World, storm: StormRecord) -> int:
    """Count those who would go free if the place fell."""
    return _unnamed(world, storm).total() + len(_heroes(world, storm))


def free(world: World, storm: StormRecord) -> None:
    """Send them home."""
    unnamed = _unnamed(world, storm)
    for owner, count in unnamed.items():
        captivity.add_unnamed(world, storm.defender, owner, -count)
    captivity.return_to_owners(world, unnamed, _heroes(world, storm))


def settle(world: World) -> None:
    """Forget the prisoners of storms that are over, and the heroes who have left their captors."""
    for held in world.find(ShutIn):
        storm, hero = world.the(StormRecord, held.storm), world.get(Hero, held.hero)
        if storm.ending or (hero and not _is_held(hero, storm)):
            world.drop(held)


def _unnamed(world: World, storm: StormRecord) -> Counter[int]:
    """Count them by owner: as many as were taken, and as the captor still has."""
    taken, captor = Counter[int](), world.the(Player, storm.defender)
    for held in world.find(ShutIn, storm=storm.id):
        taken[held.owner] += held.unnamed
    has = {id: captivity.in_prison(world, captor, world.the(Player, id)) for id in taken}
    return taken & Counter(has)


def _heroes(world: World, storm: StormRecord) -> list[Hero]:
    ids = dict.fromkeys(held.hero for held in world.find(ShutIn, storm=storm.id) if held.hero)
    return [hero for id in ids if _is_held(hero := world.the(Hero, id), storm)]


def _is_held(hero: Hero, storm: StormRecord) -> bool:
    return hero.state is HeroState.PRISONER and hero.captor == storm.defender
