"""How prisoners are taken, kept and let go."""

from collections import Counter
from collections.abc import Iterator, Sequence

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces, lives
from matchwar.war.map.geography import Position
from matchwar.war.rows import Breach, Hero, HeroState, Lot

CONVENTION = {Rule.CONVENTION_FIGHT, Rule.CONVENTION_DESTROY, Rule.CONVENTION_MARK}
"""The articles that a captor can breach. Each violation of one names its `captor`."""


def lots(world: World, captor: Player, owner: Player) -> list[Lot]:
    """List a captor's unnamed prisoners of one owner: the prison first, then the pinned."""
    found = world.find(Lot, captor=captor.id, owner=owner.id)
    return sorted(found, key=lambda lot: lot.pinned is not None)


def in_prison(world: World, captor: Player, owner: Player) -> int:
    """Count a captor's unnamed prisoners of one owner, less the pinned."""
    return sum(lot.unnamed for lot in lots(world, captor, owner) if not lot.pinned)


def add_unnamed(
    world: World, captor: int, owner: int, count: int, pinned: Position | None = None
) -> None:
    """Add unnamed prisoners to one place, or with a negative count take them out."""
    there = [lot for lot in world.find(Lot, captor=captor, owner=owner) if lot.pinned == pinned]
    if there and there[0].unnamed + count == 0:
        world.drop(there[0])
    elif there:
        world.add(there[0], unnamed=count)
    elif count:
        world.put(Lot(world.serial(Lot), captor, owner, pinned, count))


def imprison(world: World, hero: Hero, captor: Player, pinned: Position | None = None) -> None:
    world.update(hero, state=HeroState.PRISONER, box=None, captor=captor.id, pinned=pinned)
    lives.record(world, hero, "captured", player=captor)


def send_home(world: World, hero: Hero, how: str = "released") -> None:
    """Return a captive hero to its owner's reserve. `how` is the deed that is recorded."""
    lives.record(world, hero, how, player=world.get(Player, hero.captor))
    lives.assign(world, hero, world.the(Player, hero.owner))


def capture(
    world: World,
    captor: Player,
    owner: Player,
    unnamed: int,
    heroes: Sequence[Hero],
    pinned: Position | None,
) -> int:
    """Take a beaten force's survivors prisoner, and return how many.

    Volunteers who fall to their own side go free.
    """
    taken = [hero for hero in heroes if not forces.allied(world, hero.owner, captor.id)]
    for hero in heroes:
        if hero in taken:
            imprison(world, hero, captor, pinned)
        else:
            send_home(world, hero, "freed")
    held = unnamed if owner.side != captor.side else 0
    add_unnamed(world, captor.id, owner.id, held, pinned)
    world.add(owner, reserve=unnamed - held)
    count = held + len(taken)
    if count:
        kind = "prisoners-pinned" if pinned else "prisoners-taken"
        world.tell(kind, captor=captor, count=count, heroes=taken, place=pinned)
    freed = [hero for hero in heroes if hero not in taken]
    for player, number, own in _by_owner(world, Counter({owner.id: unnamed - held}), freed):
        world.tell("volunteers-returned", owner=player, count=number, heroes=own)
    return count


def set_free(world: World, unnamed: Sequence[Lot], heroes: Sequence[Hero]) -> None:
    """Return prisoners to their owners' reserves, and say so."""
    counts = Counter[int]()
    for lot in unnamed:
        world.drop(lot)
        counts[lot.owner] += lot.unnamed
    return_to_owners(world, counts, heroes)


def return_to_owners(world: World, unnamed: Counter[int], heroes: Sequence[Hero]) -> None:
    """Put freed matches in their reserves. The unnamed are by owner, and have left their lots."""
    for id, count in unnamed.items():
        world.add(world.the(Player, id), reserve=count)
    for hero in heroes:
        send_home(world, hero, "freed")
    for owner, count, own in _by_owner(world, unnamed, heroes):
        world.tell("prisoners-returned", owner=owner, count=count, heroes=own)


def _by_owner(
    world: World, unnamed: Counter[int], heroes: Sequence[Hero]
) -> Iterator[tuple[Player, int, list[Hero]]]:
    """Give each owner of some matches, with how many are theirs and the heroes among those."""
    for id, count in (unnamed + Counter(hero.owner for hero in heroes)).items():
        yield world.the(Player, id), count, [hero for hero in heroes if hero.owner == id]


def free_own_side(world: World) -> None:
    """Free every prisoner whose captor is on its owner's side."""
    unnamed = [lot for lot in world.find(Lot) if forces.allied(world, lot.captor, lot.owner)]
    heroes = world.find(Hero, state=HeroState.PRISONER)
    set_free(world, unnamed, [h for h in heroes if forces.allied(world, h.captor, h.owner)])


def record_breaches(world: World, note: str | None) -> None:
    """Record each overruled article of the Convention as its captor's breach, once an entry."""
    broken = [v for v in world.overruled if v.rule in CONVENTION]
    for captor, rule in dict.fromkeys((v.facts["captor"], v.rule) for v in broken):
        world.put(Breach(world.serial(Breach), captor.id, rule, world.number, world.at, note))
        world.tell("breach", captor=captor)
