"""Counts and dukes, and their charters."""

from collections.abc import Iterator

from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import lives
from matchwar.war.armies.army_names import HERO, HeroName
from matchwar.war.crowns import crowns
from matchwar.war.rows import Hero, HeroState, Title
from matchwar.war.territory import occupation
from matchwar.war.territory.patents import AboutLand, Land


def ennoble(
    world: World, hero: Hero, land: str, *, is_duchy: bool, charter: bool, king: Hero | None = None
) -> None:
    """Give a hero the title to a land, ending any earlier title to it."""
    for old in world.find(Title, land=land, is_duchy=is_duchy):
        world.drop(old)
        if old.hero != hero.id:
            style = lives.style_of(world, old)
            lives.record(world, world.the(Hero, old.hero), "title-lost", rival=hero, **style)
    style = lives.style_of(
        world, world.put(Title(world.serial(Title), land, is_duchy, hero.id, charter))
    )
    lives.record(world, hero, "granted" if king else "titled", rival=king, **style)
    world.tell("chartered" if charter else "titled", hero=hero, title=style)


class Ennobling(AboutLand):
    """An entry that gives a living hero a title."""

    hero: Arg[HeroName]
    land: Arg[Land]

    def judge(self, world: World) -> Iterator[Violation]:
        return lives.judge_alive(HERO.of(world, self.hero))


class FixTitle(Ennobling):
    """Record a title and charter that a hero has already."""

    words = "fix title"
    is_correction = True

    def enact(self, world: World) -> None:
        ennoble(world, HERO.of(world, self.hero), self.land, is_duchy=self.duchy, charter=True)


class Grant(Ennobling):
    """Grant a title in the king's name. His own land passes at once, and the rest is a claim."""

    words = "grant"

    def judge(self, world: World) -> Iterator[Violation]:
        yield from super().judge(world)
        king = crowns.legitimate_king(world)
        if king is None:
            yield Violation(Rule.GRANT_KING)
        elif king.state is HeroState.PRISONER:
            yield Violation(Rule.GRANT_KING, "prisoner", ours=True, king=king)

    def enact(self, world: World) -> None:
        hero, king = HERO.of(world, self.hero), crowns.legitimate_king(world)
        ennoble(world, hero, self.land, is_duchy=self.duchy, charter=True, king=king)
        provinces = self.provinces(world, self.land)
        royal = [province for province in provinces if king and province.patent == king.owner]
        occupation.hand_over(world, royal, world.the(Player, hero.owner))
        if claimed := [p for p in provinces if p not in royal and p.patent != hero.owner]:
            world.tell("claimed", hero=hero, provinces=claimed)
