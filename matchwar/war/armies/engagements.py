"""What a force or a hero is caught up in: the round, a fight, a draw or a tournament."""

from collections.abc import Iterator

from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.map.geography import Position
from matchwar.war.rows import FULL_MOVES, Box, Draw, Entrant, Fight, Force, Hero, Phase, Round


def running_round(world: World) -> Round | None:
    latest = world.last(Round)
    return latest if latest and latest.phase is not Phase.FREE else None


def phase(world: World) -> Phase:
    """Return the phase of the running round, or FREE between rounds."""
    running = running_round(world)
    return running.phase if running else Phase.FREE


def moves_left(world: World, box: Box) -> int:
    return world.fresh(box).moves if running_round(world) else FULL_MOVES


def position_of(force: Force) -> Position | None:
    return force.position if isinstance(force, Box) else None


def fight_of(world: World, force: Force | None) -> Fight | None:
    """Return the fight that a box attacks in, defends in or owes a retreat from."""
    if isinstance(force, Box) and force.position:
        for fight in world.find(Fight):
            defends = fight.is_close and fight.id == force.position
            if defends or force.id in (*fight.attackers, *fight.owing):
                return fight
    return None


def judge_engaged(world: World, *forces: Force | None) -> Iterator[Violation]:
    """Refuse each of the forces that is in a fight."""
    for force in dict.fromkeys(forces):
        if fight := fight_of(world, force):
            yield Violation(Rule.FIGHT_ENGAGED, box=force, place=fight.id)


def judge_together(
    world: World, one: Position | None, other: Position | None
) -> Iterator[Violation]:
    """Refuse a handover between two different positions while turns are being played."""
    if one != other and phase(world) is Phase.TURNS:
        yield Violation(Rule.BOX_APART, place=one or other)


def draws_of(world: World, force: Force) -> list[Draw]:
    """List the drawn skirmishes that a force may still play off."""
    return world.find(Draw, attacker=force.ref) + world.find(Draw, defender=force.ref)


def forfeit_playoff(world: World, *forces: Force | None) -> None:
    """Let these forces' draws stand, as they do once a force does anything else."""
    for force in filter(None, forces):
        world.drop(*draws_of(world, force))


Contestant = Hero | Player
"""A player stands for their unnamed entrants."""


def entrant_of(world: World, who: Contestant) -> Entrant | None:
    """Return a contestant's place in the running tournament, if it has one."""
    if isinstance(who, Hero):
        return next(iter(world.find(Entrant, hero=who.id)), None)
    return next((e for e in world.find(Entrant, player=who.id) if not e.hero), None)
