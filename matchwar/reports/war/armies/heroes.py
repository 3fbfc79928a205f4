"""A hero's kill record, and the roll of honour."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, TypedDict, final

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.world import World
from matchwar.elements.game.card_names import CARD_NAME
from matchwar.elements.rows import Card
from matchwar.reports.elements.game.records import CardRecord, card_record
from matchwar.reports.mentions import lords_of, name_by_id, names
from matchwar.reports.war.armies.deeds import DeedSummary, life_of
from matchwar.war.armies import lives
from matchwar.war.armies.army_names import HERO
from matchwar.war.rows import Box, Crown, Deed, Hero, HeroState, Title

DEADLIEST_TONIGHT = 3
"""How many of an evening's heroes are named for their kills."""


class HeroTally(TypedDict):
    number: int
    name: str
    owner: str
    kills: int


class HeroSummary(TypedDict):
    number: int
    name: str
    epithet: str | None
    owner: str
    state: HeroState
    kills: int


class HonouredHero(HeroSummary):
    honours: list[lives.TitleStyle]
    """The titles that it bears, or that it died with."""


class HeroLife(HonouredHero):
    is_king: bool
    life: list[DeedSummary]


@final
class KillRecord(HeroLife):
    """All that is known of one hero."""

    victims: list[str]
    victim_numbers: list[int]
    killer_number: int | None
    killed_by: str | None
    captor: str | None
    box: str | None
    titles: list[PlaceName]
    """The lands alone. `styled` has their ranks too."""
    styled: list[lives.TitleStyle]


@final
class RollOfHonour(TypedDict):
    heroes: list[HonouredHero]
    lords: dict[str, str | None]


class HeroOrCard(Kind):
    """A hero's name, or else a card's. A card's whole name goes before part of a hero's."""

    names_card = True

    def of(self, world: World, typed: str) -> Hero | Card:
        if typed.startswith(f"@{Card.tag}"):
            return CARD_NAME.of(world, typed)
        if CARD_NAME.called(world, typed):
            is_card = not HERO.matches(world, typed, prefix=False)
        else:
            is_card = not (HERO.matches(world, typed) or HERO.declined(world, typed)) and bool(
                CARD_NAME.matches(world, typed) or CARD_NAME.declined(world, typed)
            )
        return CARD_NAME.of(world, typed) if is_card else HERO.of(world, typed)

    def identify(self, world: World, typed: str) -> str:
        return self.of(world, typed).ref

    def offer(self, world: World) -> Iterable[str]:
        return [*HERO.offer(world), *CARD_NAME.offer(world)]


HERO_OR_CARD = HeroOrCard("HERO")


class Kills(Query[KillRecord | CardRecord | RollOfHonour]):
    """Ask for the record of one hero or card, or with none named for the roll of honour."""

    words = "kills"
    hero: Arg[Annotated[str, HERO_OR_CARD] | None] = None
    player: PlayerName | None = None
    living: bool = False
    fallen: bool = False

    def answer(self, world: World) -> KillRecord | CardRecord | RollOfHonour:
        if self.hero:
            one = HERO_OR_CARD.of(world, self.hero)
            return kill_record(world, one) if isinstance(one, Hero) else card_record(world, one)
        if self.player:
            heroes = world.find(Hero, owner=PLAYER.of(world, self.player).id)
        else:
            heroes = world.find(Hero)
        if self.living != self.fallen:
            heroes = [hero for hero in heroes if hero.is_dead == self.fallen]
        return {"heroes": list(honoured(world, by_kills(heroes))), "lords": lords_of(world)}


def honoured(world: World, heroes: list[Hero]) -> Iterator[HonouredHero]:
    """Sum up many heroes, each with its titles."""
    nobles = {title.hero for title in world.find(Title)}
    nobles |= {deed.hero for deed in world.find(Deed, kind="title-ended")}
    for hero in heroes:
        honours = lives.titles_remembered(world, hero) if hero.id in nobles else []
        yield {**hero_summary(world, hero), "honours": honours}


def by_kills(heroes: list[Hero]) -> list[Hero]:
    """Sort heroes with the deadliest first."""
    return sorted(heroes, key=lambda hero: -hero.kills)


def hero_tally(world: World, id: int, kills: int | None = None) -> HeroTally:
    """Name a hero with some of its kills, or by default with them all."""
    hero = world.the(Hero, id)
    owner = world.the(Player, hero.owner).name
    return {"number": id, "name": hero.name, "owner": owner, "kills": kills or hero.kills}


def hero_summary(world: World, hero: Hero) -> HeroSummary:
    return {
        "number": hero.id,
        "name": hero.name,
        "epithet": hero.epithet,
        "owner": world.the(Player, hero.owner).name,
        "state": hero.state,
        "kills": hero.kills,
    }


def kill_record(world: World, hero: Hero) -> KillRecord:
    deeds = world.find(Deed, hero=hero.id)
    victims = _outlived(world.find(Hero, killed_by=hero.id), deeds)
    titles = lives.titles_of(world, hero)
    return {
        **hero_summary(world, hero),
        "victims": names(victims),
        "victim_numbers": [victim.id for victim in victims],
        "killer_number": hero.killed_by,
        "killed_by": name_by_id(world, Hero, hero.killed_by),
        "captor": name_by_id(world, Player, hero.captor),
        "box": name_by_id(world, Box, hero.box),
        "titles": [title["land"] for title in titles],
        "styled": titles,
        "honours": lives.titles_remembered(world, hero) if hero.is_dead else titles,
        "is_king": hero in kings(world),
        "life": life_of(world, deeds),
    }


def ranking(world: World) -> Callable[[Hero], int]:
    """Make a function that gives a hero's place among the living or, if fallen, among all."""
    everybody = world.store.counts(Hero, "kills")
    living = everybody - world.store.counts(Hero, "kills", state=HeroState.DEAD)

    def rank(hero: Hero) -> int:
        rivals = everybody if hero.is_dead else living
        return 1 + sum(count for kills, count in rivals.items() if kills > hero.kills)

    return rank


def kings(world: World) -> list[Hero]:
    """List the living heroes who have been crowned, the deadliest first."""
    crowned = {crown.hero for crown in world.find(Crown, crowned=True)}
    heroes = (world.the(Hero, id) for id in sorted(crowned))
    return by_kills([hero for hero in heroes if not hero.is_dead])


def _outlived(slain: list[Hero], deeds: list[Deed]) -> list[Hero]:
    """Keep those of a hero's victims that it outlived, in the order of its deeds."""
    order = {deed.rival: deed.id for deed in deeds}
    return sorted((one for one in slain if one.outlived), key=lambda one: order.get(one.id, 0))
