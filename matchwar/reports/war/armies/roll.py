"""Every hero's life at once, for the chronicle. Each table is read once, and not for each hero."""

from collections import defaultdict

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.campaign.todays_names import former_names
from matchwar.reports.war.armies.deeds import DeedSummary, life_of
from matchwar.reports.war.armies.heroes import HeroLife, by_kills, honoured, kings, ranking
from matchwar.reports.war.map.gazetteer import Spots, spot_of
from matchwar.war.rows import Box, Deed, Hero


class Enrolled(HeroLife):
    """A hero on the roll. Its killer is given by number and name."""

    rank: int
    aliases: list[str]
    """The names that it has had before."""
    killer: tuple[int, str] | None


def roll(world: World, spots: Spots) -> list[Enrolled]:
    """Tell of every hero, the deadliest first."""
    heroes, aliases = by_kills(world.find(Hero)), former_names(world)
    deeds, rank = defaultdict[int, list[Deed]](list), ranking(world)
    for deed in world.find(Deed):
        deeds[deed.hero].append(deed)
    forces = {force.name for force in (*world.find(Box), *world.find(Player))}
    crowned = {king.id for king in kings(world)}

    def killer(id: int) -> tuple[int, str]:
        return id, world.the(Hero, id).name

    return [
        {
            **summary,
            "is_king": hero.id in crowned,
            "aliases": aliases.get(hero.id, []),
            "rank": rank(hero),
            "killer": killer(hero.killed_by) if hero.killed_by else None,
            "life": with_place_names(life_of(world, deeds[hero.id], forces), spots),
        }
        for hero, summary in zip(heroes, honoured(world, heroes), strict=True)
    ]


def with_place_names(life: list[DeedSummary], spots: Spots) -> list[DeedSummary]:
    """Add to each deed the name of its fortress or its province."""
    for deed in life:
        if place := deed.get("place"):
            # The deed knows its fortress's name, even if the map has changed since.
            spot = spot_of({} if place.spellings else spots, place)
            deed["fortress" if spot.is_fortress else "province"] = spot.name
    return life
