"""A hero's kill record, and the roll of honour."""

from collections.abc import Container, Iterable
from typing import Annotated, TypedDict, cast, final

from matchwar.core.dates import Dated, dated
from matchwar.core.facts import PlaceName
from matchwar.core.kinds import Kind
from matchwar.core.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.query import Query
from matchwar.core.world import World
from matchwar.elements.game.card_names import CARD_NAME
from matchwar.elements.rows import Card
from matchwar.reports.card_records import CardRecord, card_record
from matchwar.reports.mentions import name_by_id, names
from matchwar.war.armies import lives
from matchwar.war.armies.army_names import FORCE, HERO
from matchwar.war.rows import Box, Clash, Crown, Deed, Hero, HeroState, Title

DEADLIEST_TONIGHT = 3
"""How many of an evening's heroes are named for their kills."""


class _DeedDetails(TypedDict, total=False):
    """What the rules store with a deed. Its kind says which of these keys it has."""

    kills: int
    skirmish: list[str]
    """The attacker and the defender."""
    stage: str | None
    place: PlaceName | None
    fortress: PlaceName
    province: PlaceName
    """The chronicle adds one of these two, to tell the place by."""
    tournament: str
    box: str
    old: str
    new: str
    epithet: str
    rank: str
    land: PlaceName


class DeedSummary(_DeedDetails, Dated):
    entry: int
    kind: str
    rival: str | None
    rival_number: int | None
    player: str | None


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


@final
class KillRecord(HonouredHero):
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
    is_king: bool
    life: list[DeedSummary]


@final
class RollOfHonour(TypedDict):
    heroes: list[HonouredHero]


class HeroOrCard(Kind):
    """A hero's name, or else a card's. A card's whole name goes before part of a hero's."""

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
        nobles = {title.hero for title in world.find(Title)}
        nobles |= {deed.hero for deed in world.find(Deed, kind="title-ended")}
        return {
            "heroes": [
                {
                    **hero_summary(world, hero),
                    "honours": lives.titles_remembered(world, hero) if hero.id in nobles else [],
                }
                for hero in by_kills(heroes)
            ]
        }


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


def kill_records(world: World) -> list[KillRecord]:
    """Give every hero's record, the deadliest first."""
    for kind, column in ((Deed, "hero"), (Hero, "killed_by"), (Title, "hero"), (Crown, "hero")):
        world.store.read_ahead(kind, column)
    forces = {force.name for force in (*world.find(Box), *world.find(Player))}
    return [kill_record(world, hero, forces) for hero in by_kills(world.find(Hero))]


def kill_record(world: World, hero: Hero, forces: Container[str] = ()) -> KillRecord:
    """Gather a hero's record. `forces` are names that need not be looked up to be found current."""
    deeds = world.find(Deed, hero=hero.id)
    victims = _victims(world, hero, deeds)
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
        "is_king": not hero.is_dead and any(c.crowned for c in world.find(Crown, hero=hero.id)),
        "life": _as_one_life([_deed_summary(world, deed, forces) for deed in deeds]),
    }


def _victims(world: World, hero: Hero, deeds: list[Deed]) -> list[Hero]:
    """List the heroes that one has broken and outlived, in the order that they fell."""
    if not (slain := world.find(Hero, killed_by=hero.id)):
        return []
    order = {deed.rival: deed.id for deed in deeds}
    return sorted((one for one in slain if one.outlived), key=lambda one: order.get(one.id, 0))


def _as_one_life(deeds: list[DeedSummary]) -> list[DeedSummary]:
    """Give merged records one beginning, and one running count of kills up to their last merge."""
    merges = [place for place, deed in enumerate(deeds) if deed["kind"] == "merged"]
    if not merges:
        return deeds
    apart, total = deeds[: merges[-1]], deeds[merges[-1]]["kills"]
    first, *again = (deed for deed in apart if deed["kind"] == "enrolled")
    count = first["kills"] = sum(deed["kills"] for deed in (first, *again))
    for place, deed in enumerate(apart):
        if deed["kind"] == "recounted":
            count = max(0, total - sum(later["kind"] == "won" for later in apart[place:]))
        count += deed["kind"] == "won"
        if deed["kind"] in ("won", "recounted", "merged"):
            deed["kills"] = count
    return [deed for deed in deeds if deed is first or deed["kind"] != "enrolled"]


def _deed_summary(world: World, deed: Deed, forces: Container[str]) -> DeedSummary:
    return {
        "entry": deed.entry,
        **dated(deed.at),
        "kind": deed.kind,
        "rival": name_by_id(world, Hero, deed.rival),
        "rival_number": deed.rival,
        "player": name_by_id(world, Player, deed.player),
        **_with_todays_names(world, deed, forces),
    }


def _with_todays_names(world: World, deed: Deed, forces: Container[str]) -> _DeedDetails:
    """Give a deed's details. A force that has since been merged or renamed gets its new name."""
    details = cast(_DeedDetails, deed.details)
    fought = details.get("skirmish")
    if not fought or all(one in forces or FORCE.called(world, one) for one in fought):
        return details
    (clash,) = world.find(Clash, entry=deed.entry)
    today = [FORCE.spell(world, ref) for ref in (clash.attacker, clash.defender)]
    return details | {"skirmish": today}
