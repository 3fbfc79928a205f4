"""Boxes and reserves: what they hold, and how unnamed matches pass in and out."""

from collections.abc import Iterator

from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.rows import Box, Force, Hero, HeroState


def side_of(world: World, player: int) -> int:
    return world.the(Player, player).side


def allied(world: World, one: int | None, other: int | None) -> bool:
    """Say whether two players are on one side. Nobody is allied with None."""
    return one is not None and other is not None and side_of(world, one) == side_of(world, other)


def commander(world: World, force: Force) -> Player:
    """Return the player who leads a force."""
    return world.the(Player, force.player) if isinstance(force, Box) else force


def unnamed_owner(world: World, force: Force) -> Player:
    """Return the player whose unnamed matches a force holds. They may be volunteers."""
    return world.the(Player, force.owner) if isinstance(force, Box) else force


def heroes_in(world: World, force: Force) -> list[Hero]:
    if isinstance(force, Box):
        return world.find(Hero, box=force.id)
    return world.find(Hero, owner=force.id, state=HeroState.FREE, box=None)


def force_of(world: World, hero: Hero) -> Force | None:
    """Return the box or reserve that a hero serves in. Prisoners and the dead are in none."""
    if hero.box:
        return world.the(Box, hero.box)
    return world.the(Player, hero.owner) if hero.state is HeroState.FREE else None


def serves_in(world: World, hero: Hero, force: Force) -> bool:
    own = force_of(world, hero)
    return own is not None and own.ref == force.ref


def strength(world: World, box: Box) -> int | None:
    """Count the matches in a box, heroes included. None if it is uncounted."""
    return None if box.unnamed is None else box.unnamed + len(heroes_in(world, box))


def is_empty(world: World, force: Force) -> bool:
    return isinstance(force, Box) and force.unnamed == 0 and not heroes_in(world, force)


def can_supply(force: Force, count: int) -> bool:
    """Say whether a force has so many unnamed matches. Only a counted box can run out."""
    return not isinstance(force, Box) or force.unnamed is None or force.unnamed >= count


def judge_supply(force: Force, count: int) -> Iterator[Violation]:
    """Refuse to take more unnamed matches than a box has."""
    if isinstance(force, Box) and not can_supply(force, count):
        yield Violation(Rule.BOX_EMPTY, "short", box=force, has=force.unnamed, wanted=count)


def judge_not_empty(world: World, force: Force) -> Iterator[Violation]:
    if is_empty(world, force):
        yield Violation(Rule.BOX_EMPTY, box=force)


def judge_mixing(world: World, target: Force, owner: Player) -> Iterator[Violation]:
    """Refuse to put one owner's unnamed matches among another's."""
    has_room = isinstance(target, Box) and target.unnamed == 0
    if not has_room and unnamed_owner(world, target).id != owner.id:
        yield Violation(
            Rule.BOX_MIXED, "owners", force=target, holds=unnamed_owner(world, target), owner=owner
        )


def take_unnamed(world: World, force: Force, count: int) -> None:
    """Take unnamed matches out. What a reserve or an uncounted box lacks is newly mustered."""
    force = world.fresh(force)
    if isinstance(force, Player):
        shortfall = max(0, count - force.reserve)
        world.add(force, reserve=shortfall - count, mustered=shortfall)
    elif force.unnamed is None:
        world.add(unnamed_owner(world, force), mustered=count)
    else:
        world.add(force, unnamed=-count)


def give_unnamed(world: World, force: Force, count: int, owner: Player) -> None:
    """Put an owner's unnamed matches into a force."""
    force = world.fresh(force)
    if isinstance(force, Player):
        world.add(force, reserve=count)
    elif force.unnamed is None:
        world.add(owner, mustered=-count)
    elif count:
        world.update(force, unnamed=force.unnamed + count, owner=owner.id)


def recount(world: World, box: Box, unnamed: int) -> None:
    """Set a box's count to what is on the table. The difference was never there, so none fall."""
    box = world.fresh(box)
    owner = box.player if box.unnamed == 0 else box.owner
    world.add(world.the(Player, owner), mustered=unnamed - (box.unnamed or 0))
    world.update(box, unnamed=unnamed, owner=owner)
