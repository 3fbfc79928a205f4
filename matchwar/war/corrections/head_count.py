"""Counting every match, to show that none has gone missing or stands in two places."""

from collections import Counter
from collections.abc import Iterator

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.rows import Box, Entrant, Hero, HeroState, Lot


def unaccounted(world: World) -> Iterator[str]:
    """Name the players whose unnamed matches do not add up, and the heroes in no proper place."""
    counted: Counter[int] = Counter()
    for box in world.find(Box):
        counted[box.owner] += box.unnamed or 0
    for lot in world.find(Lot):
        counted[lot.owner] += lot.unnamed
    for entrant in world.find(Entrant):
        counted[entrant.player] += entrant.unnamed
    for player in world.find(Player):
        if counted[player.id] + player.reserve + player.fallen != player.mustered:
            yield player.name
    yield from (hero.name for hero in world.find(Hero) if not _is_in_its_place(world, hero))


def _is_in_its_place(world: World, hero: Hero) -> bool:
    box = world.get(Box, hero.box) if hero.box else None
    match hero.state:
        case HeroState.FREE:
            return not hero.captor and (not hero.box or bool(box and box.player == hero.owner))
        case HeroState.VOLUNTEER:
            return bool(box and box.player == hero.captor != hero.owner)
        case HeroState.PRISONER:
            return bool(hero.captor and not hero.box)
        case HeroState.DEAD:
            return not (hero.captor or hero.box)
