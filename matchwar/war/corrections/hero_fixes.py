"""Corrections to heroes and prisoners. Each sets what it says, and nothing more."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Count
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import lives
from matchwar.war.armies.army_names import HERO, KILLS, HeroName, require_free_hero_name
from matchwar.war.prisoners import captivity
from matchwar.war.rows import Hero


class FixMatch(Entry):
    """Set a hero's kills, or make it dead, alive or a prisoner."""

    words = "fix match"
    admits_retired = True
    is_correction = True
    hero: Arg[HeroName]
    kills: Annotated[int, KILLS] | None = None
    dead: bool = False
    killed_by: HeroName | None = None
    alive: bool = False
    captor: PlayerName | None = None

    def judge(self, world: World) -> Iterator[Violation]:
        hero, dies = HERO.of(world, self.hero), self.dead or self.killed_by
        if self.kills is None and not (dies or self.alive or self.captor):
            raise Unusable(
                "option-needed", options=["kills", "dead", "killed-by", "alive", "captor"]
            )
        if dies and (self.alive or self.captor):
            raise Unusable("options-clash", options=["dead", "alive" if self.alive else "captor"])
        if self.killed_by == self.hero:
            yield Violation(Rule.MATCH_TWICE, hero=hero)
        if self.captor:
            yield from _judge_enemies(PLAYER.of(world, self.captor), world.the(Player, hero.owner))
            yield from () if self.alive else lives.judge_alive(hero)

    def enact(self, world: World) -> None:
        hero = HERO.of(world, self.hero)
        if self.kills is not None:
            hero = world.update(hero, kills=self.kills)
            lives.record(world, hero, "recounted", kills=self.kills)
            world.tell("hero-recounted", hero=hero, kills=self.kills)
        if self.alive:
            self._restore(world, hero)
        if self.captor:
            captor = PLAYER.of(world, self.captor)
            captivity.imprison(world, hero, captor)
            world.tell("hero-imprisoned", hero=hero, captor=captor)
        if self.dead or self.killed_by:
            self._kill(world, hero)
            lives.tell_fall(world, hero)

    def _restore(self, world: World, hero: Hero) -> None:
        require_free_hero_name(world, hero.name, hero.owner, hero)
        owner = world.the(Player, hero.owner)
        world.update(lives.assign(world, hero, owner), killed_by=None, outlived=False, buried=False)
        lives.record(world, hero, "restored")
        world.tell("hero-restored", hero=hero, owner=owner)

    def _kill(self, world: World, hero: Hero) -> None:
        killer = HERO.of(world, self.killed_by) if self.killed_by else None
        if hero.is_dead and not killer:
            return
        lives.record(world, hero, "slain" if killer else "died", rival=killer)
        if killer:
            lives.record(world, killer, "slew", rival=hero)
        lives.kill(world, hero, killer)


class FixPrisoners(Entry):
    """Set how many unnamed matches of one owner a captor has in prison."""

    words = "fix prisoners"
    is_correction = True
    captor: Arg[PlayerName]
    owner: Arg[PlayerName]
    count: Arg[Count]

    def judge(self, world: World) -> Iterator[Violation]:
        return _judge_enemies(PLAYER.of(world, self.captor), PLAYER.of(world, self.owner))

    def enact(self, world: World) -> None:
        captor, owner = PLAYER.of(world, self.captor), PLAYER.of(world, self.owner)
        difference = self.count - captivity.in_prison(world, captor, owner)
        captivity.add_unnamed(world, captor.id, owner.id, difference)
        world.add(owner, mustered=difference)
        world.tell("prison-counted", captor=captor, owner=owner, count=self.count)


def _judge_enemies(captor: Player, owner: Player) -> Iterator[Violation]:
    if captor.side == owner.side:
        yield Violation(Rule.PRISONERS_HELD, "own-side", captor=captor, owner=owner)
