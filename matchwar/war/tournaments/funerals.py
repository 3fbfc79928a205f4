"""Burying the fallen."""

from matchwar.core.phrases.entry import Entry
from matchwar.core.players import players
from matchwar.core.world import World
from matchwar.war.armies import lives
from matchwar.war.crowns import crowns
from matchwar.war.rows import Hero, HeroState


class Funeral(Entry):
    """Bury all who have fallen since the last funeral, and read out the heroes among them."""

    words = "funeral"

    def enact(self, world: World) -> None:
        heroes = world.find(Hero, state=HeroState.DEAD, buried=False)
        buried = 0
        for player in players(world):
            own = [hero for hero in heroes if hero.owner == player.id]
            if count := player.fallen - player.buried + len(own):
                buried += count
                world.update(player, buried=player.fallen)
                world.tell("mourned", player=player, count=count)
            for hero in sorted(own, key=lambda hero: -hero.kills):
                _read_out(world, hero)
        world.headline("funeral" if buried else "nobody-to-bury", count=buried)
        world.answer |= {"buried": buried, "heroes": heroes}


def _read_out(world: World, hero: Hero) -> None:
    titles = lives.titles_remembered(world, hero)
    crown = [{"rank": "king"}] if crowns.crown_of(world, hero) else []
    styled = [hero.name if not hero.epithet else f"{hero.name} {hero.epithet}", *crown, *titles]
    killer = world.get(Hero, hero.killed_by)
    world.tell(
        "eulogy-avenged" if killer else "eulogy", styled=styled, kills=hero.kills, killer=killer
    )
    lives.record(world, world.update(hero, buried=True), "buried")
