"""A hero's kill record, and the roll of honour."""

from matchwar.core.facts import Data
from matchwar.core.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.query import Query
from matchwar.core.world import World
from matchwar.war.armies import lives
from matchwar.war.armies.army_names import HERO, HeroName
from matchwar.war.rows import Box, Crown, Deed, Hero


class Kills(Query[Data]):
    words = "kills"
    hero: Arg[HeroName | None] = None
    player: PlayerName | None = None
    living: bool = False
    fallen: bool = False

    def answer(self, world: World) -> Data:
        if self.hero:
            return kill_record(world, HERO.of(world, self.hero))
        owned = {"owner": PLAYER.of(world, self.player).id} if self.player else {}
        heroes = world.find(Hero, **owned)
        if self.living != self.fallen:
            heroes = [hero for hero in heroes if hero.is_dead == self.fallen]
        return {"heroes": [summary(world, hero) for hero in by_kills(heroes)]}


def by_kills(heroes: list[Hero]) -> list[Hero]:
    return sorted(heroes, key=lambda hero: -hero.kills)


def summary(world: World, hero: Hero) -> Data:
    return {
        "number": hero.id,
        "name": hero.name,
        "epithet": hero.epithet,
        "owner": world.the(Player, hero.owner),
        "state": hero.state,
        "kills": hero.kills,
    }


def kill_record(world: World, hero: Hero) -> Data:
    deeds = world.find(Deed, hero=hero.id)
    order = {deed.rival: deed.id for deed in deeds}
    victims = [victim for victim in world.find(Hero, killed_by=hero.id) if victim.outlived]
    victims.sort(key=lambda victim: order.get(victim.id, 0))
    titles = lives.titles_of(world, hero)
    return summary(world, hero) | {
        "victims": victims,
        "victim_numbers": [victim.id for victim in victims],
        "killer_number": hero.killed_by,
        "killed_by": world.get(Hero, hero.killed_by),
        "captor": world.get(Player, hero.captor),
        "box": world.get(Box, hero.box),
        "titles": [title["land"] for title in titles],
        "styled": titles,
        "is_king": not hero.is_dead and bool(world.find(Crown, hero=hero.id, crowned=True)),
        "life": [deed_summary(world, deed) for deed in deeds],
    }


def deed_summary(world: World, deed: Deed) -> Data:
    return {
        "entry": deed.entry,
        "at": deed.at,
        "kind": deed.kind,
        "rival": world.get(Hero, deed.rival),
        "rival_number": deed.rival,
        "player": world.get(Player, deed.player),
        **deed.details,
    }
