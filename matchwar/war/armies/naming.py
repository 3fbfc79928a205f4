"""Giving matches their names and epithets."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import NEW_NAME, Name, Prose
from matchwar.core.phrases.names import require_no_look_alikes
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import Player
from matchwar.core.spelling.folding import fold
from matchwar.core.state.rows import naming
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import (
    FORCE,
    HERO,
    ForceName,
    HeroName,
    Recruit,
    RecruitName,
    require_free_hero_name,
)
from matchwar.war.armies.engagements import draws_of
from matchwar.war.rows import Box, Force, Hero, HeroState

EPITHET = Prose(longest=120)


class MatchAdd(Entry):
    """Add new heroes to a force, which grows by them."""

    words = "match add"
    is_set_up = True
    is_aside = True
    into: Arg[ForceName]
    recruits: Arg[tuple[RecruitName, ...]]

    def enact(self, world: World) -> None:
        force = FORCE.of(world, self.into)
        recruits = [Recruit.parts(recruit) for recruit in self.recruits]
        names = [name for name, _kills in recruits]
        require_no_look_alikes(world, names)
        heroes = [
            lives.enrol(world, id, *recruit, forces.commander(world, force), force)
            for id, recruit in zip(world.new_ids(Hero, names), recruits, strict=True)
        ]
        world.tell("heroes-added", force=force, heroes=heroes)
        if isinstance(force, Box) and (strength := forces.strength(world, force)):
            world.tell("strength", box=force, count=strength)
        world.answer["heroes"] = heroes


class MatchName(Entry):
    """Make a hero of one of a force's unnamed matches."""

    words = "match name"
    is_set_up = True
    is_aside = True
    source: Arg[ForceName]
    recruit: Arg[RecruitName]

    @classmethod
    def lists_names(cls) -> bool:
        # A list of one, for the sake of its marks: `Oak 6`.
        return True

    def judge(self, world: World) -> Iterator[Violation]:
        return forces.judge_supply(FORCE.of(world, self.source), 1)

    def enact(self, world: World) -> None:
        force = FORCE.of(world, self.source)
        tell_named(world, force, name_in_force(world, force, self.recruit))


def name_in_force(world: World, force: Force, recruit: str, id: int | None = None) -> Hero:
    """Make a hero of one of a force's unnamed matches, which may then play off its draw."""
    forces.take_unnamed(world, force, 1)
    hero = name_unnamed(world, force, recruit, id)
    for draw in draws_of(world, force):
        world.update(draw, named_since=(*draw.named_since, hero.id))
    return hero


def name_unnamed(world: World, force: Force, recruit: str, id: int | None = None) -> Hero:
    """Make a hero of an unnamed match, which the caller has taken from where it was counted."""
    name, kills = Recruit.parts(recruit)
    owner = world.add(forces.unnamed_owner(world, force), mustered=-1)
    return lives.enrol(world, id or world.new_ids(Hero, [name])[0], name, kills, owner, force)


def tell_named(world: World, force: Force, hero: Hero) -> None:
    """Announce a new hero, with the marks that it bears."""
    world.tell("hero-named", force=force, hero=hero, kills=hero.kills)


class Marking(Entry):
    """An entry that writes on a match. On a prisoner, that needs its owner's leave."""

    hero: Arg[HeroName]
    consent: bool = False

    def judge(self, world: World) -> Iterator[Violation]:
        hero = HERO.of(world, self.hero)
        if hero.state is HeroState.PRISONER and not self.consent:
            captor, owner = world.the(Player, hero.captor), world.the(Player, hero.owner)
            yield Violation(Rule.CONVENTION_MARK, hero=hero, captor=captor, owner=owner)


class MatchRename(Marking):
    """Give a hero another name."""

    words = "match rename"
    is_set_up = True
    admits_retired = True
    name: Arg[Name]

    def enact(self, world: World) -> None:
        hero = HERO.of(world, self.hero)
        if not hero.is_dead:
            require_free_hero_name(world, self.name, hero.owner, hero)
        world.update(hero, **naming(self.name))
        lives.record(world, hero, "renamed", old=hero.name, new=self.name)
        world.tell("renamed", old=hero, new=self.name)


class MatchEpithet(Marking):
    """Give a hero an epithet, in place of any that it had, or of one that ends its name."""

    words = "match epithet"
    is_aside = True
    admits_retired = True
    epithet: Arg[Annotated[str, EPITHET]]
    instead: Annotated[str, EPITHET] | None = None

    def enact(self, world: World) -> None:
        if self.instead:
            _drop_epithet(world, HERO.of(world, self.hero), self.instead)
        hero = world.update(HERO.of(world, self.hero), epithet=self.epithet)
        lives.record(world, hero, "epithet", epithet=self.epithet)
        world.tell("epithet", hero=hero, epithet=self.epithet)


def _drop_epithet(world: World, hero: Hero, old: str) -> None:
    """Take an old epithet off the end of a hero's name, unless it is kept apart from the name."""
    words, length = hero.name.split(), len(old.split())
    name, ending = " ".join(words[:-length]), " ".join(words[-length:])
    if name and fold(ending) == fold(old):
        if not hero.is_dead:
            require_free_hero_name(world, name, hero.owner, hero)
        world.update(hero, **naming(NEW_NAME.read(name)))
        lives.record(world, hero, "renamed", old=hero.name, new=name)
    elif fold(hero.epithet or "") != fold(old):
        raise Unusable("no-such-epithet", hero=hero.name, epithet=old)
