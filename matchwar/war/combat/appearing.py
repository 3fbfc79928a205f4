"""A hero is where the table says that it fought, whichever box the journal had it in."""

from collections.abc import Iterable, Iterator, Sequence

from matchwar.core.players import Player, players
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.war.armies import forces, lives
from matchwar.war.armies.engagements import (
    forfeit_playoff,
    judge_engaged,
    judge_together,
    position_of,
)
from matchwar.war.rows import Box, Force, Hero, HeroState


def fights_for(world: World, hero: Hero, pair: Sequence[Force]) -> Force | None:
    """Return the force that has a hero, or else the player who may field it from where it is."""
    own = forces.force_of(world, hero)
    if own is None:
        return None
    side = forces.commander(world, own).side
    having = (force for force in pair if force.ref == own.ref)
    fielding = (force for force in pair if isinstance(force, Player) and force.side == side)
    return next(having, None) or next(fielding, None)


def box_to_appear_in(hero: Hero, pair: Sequence[Force]) -> Box | None:
    """Return the box of its own player's to which a free hero may pass."""
    boxes = (force for force in pair if isinstance(force, Box) and force.player == hero.owner)
    return next(boxes, None) if hero.state is HeroState.FREE else None


def at_hand(world: World, force: Force) -> list[Hero]:
    """List the heroes who could be named for a force: its own first, and then the rest."""
    player = forces.commander(world, force)
    side = (
        [player] if isinstance(force, Box) else [p for p in players(world) if p.side == player.side]
    )
    others = [hero for one in side for hero in world.find(Hero, owner=one.id, state=HeroState.FREE)]
    if isinstance(force, Player):
        volunteers = world.find(Hero, state=HeroState.VOLUNTEER)
        others += [hero for hero in volunteers if forces.allied(world, hero.captor, player.id)]
    return list(dict.fromkeys([*forces.heroes_in(world, force), *others]))


def bring(
    world: World, heroes: Iterable[Hero], pair: Sequence[Force], *, is_playoff: bool
) -> Iterator[Violation]:
    """Pass each hero that is elsewhere to its player's box, or refuse as a transfer would."""
    for hero in dict.fromkeys(heroes):
        source = forces.force_of(world, hero)
        if source is None or source.ref in [force.ref for force in pair]:
            continue
        if fights_for(world, hero, pair):
            yield from judge_engaged(world, source)
            forfeit_playoff(world, source)
        elif not is_playoff and (box := box_to_appear_in(hero, pair)):
            if position_of(source):
                yield from judge_engaged(world, source)
                yield from judge_together(world, position_of(source), box.position)
            forfeit_playoff(world, source)
            lives.assign(world, hero, box)
            world.tell("appeared", hero=hero, box=box, source=source)
