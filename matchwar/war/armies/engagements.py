"""What keeps a box from acting: a fight that it is in, or the turns being played."""

from collections.abc import Iterator

from matchwar.core.players import Player
from matchwar.core.rules import Rule
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Draw, Entrant, Fight, Force, Hero, Phase, Round


def running_round(world: World) -> Round | None:
    latest = world.last(Round)
    return latest if latest and latest.phase is not Phase.FREE else None


def phase(world: World) -> Phase:
    running = running_round(world)
    return running.phase if running else Phase.FREE


def position_of(force: Force) -> Position | None:
    return force.position if isinstance(force, Box) else None


def fight_of(world: World, force: Force | None) -> Fight | None:
    if isinstance(force, Box) and force.position:
        for fight in world.find(Fight):
            defends = fight.is_close and fight.id == force.position
            if defends or force.id in (*fight.attackers, *fight.owing):
                return fight
    return None


def judge_engaged(world: World, *forces: Force | None) -> Iterator[Violation]:
    for force in dict.fromkeys(forces):
        if fight := fight_of(world, force):
            yield Violation(Rule.FIGHT_ENGAGED, box=force, place=fight.id)


def judge_together(
    world: World, one: Position | None, other: Position | None
) -> Iterator[Violation]:
    if one != other and phase(world) is Phase.TURNS:
        yield Violation(Rule.BOX_APART, place=one or other)


def draws_of(world: World, force: Force) -> list[Draw]:
    return world.find(Draw, attacker=force.ref) + world.find(Draw, defender=force.ref)


def forfeit_playoff(world: World, *forces: Force | None) -> None:
    """A force that does anything else has let its draw stand."""
    for force in filter(None, forces):
        world.drop(*draws_of(world, force))


Contestant = Hero | Player
"""A player stands for their unnamed entrants."""


def entrant_of(world: World, who: Contestant) -> Entrant | None:
    if isinstance(who, Hero):
        return next(iter(world.find(Entrant, hero=who.id)), None)
    return next((e for e in world.find(Entrant, player=who.id) if not e.hero), None)
