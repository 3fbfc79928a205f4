"""The journal cut into evenings."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.core.dates import FullTime, is_from_clock
from matchwar.core.facts import Fact, PlaceName
from matchwar.core.world import World
from matchwar.index import entry_model
from matchwar.ledger.journal import Record
from matchwar.reports.campaign.evenings.episodes import NEEDED, Episode, Episodes
from matchwar.reports.campaign.evenings.news import Captives, Newsroom
from matchwar.reports.campaign.evenings.sittings import Sitting, sittings
from matchwar.reports.campaign.todays_names import RENAMINGS, Told, with_todays_names
from matchwar.reports.war.armies.heroes import DEADLIEST_TONIGHT, HeroTally, hero_tally
from matchwar.reports.war.map.gazetteer import Gazetteer, Spots, spot_of, spots_today
from matchwar.war.armies.engagements import phase
from matchwar.war.map.geography import Cell, Province
from matchwar.war.rounds.rounds import RoundStart
from matchwar.war.rows import Clash, Deed, Hero, Phase
from matchwar.war.territory.marches import Move

IN_FULL = 60
"""How many of the last evenings keep their routine: marches, and battles in which no hero fell."""
_KINDS = NEEDED | RENAMINGS | {"marched"}


class Story(NamedTuple):
    """An episode, with what it cost."""

    episode: Episode
    fallen: list[str]
    captives: list[Captives]
    royal: list[Fact]


@dataclass(frozen=True)
class Evening:
    number: int
    at: str
    round: int | None
    beer: float | None
    skirmishes: int
    news: list[Fact]
    stories: list[Story]
    marches: dict[str, list[PlaceName]]
    lacks_routine: bool
    """Whether marches or battles are left out, because it is not among the last `IN_FULL`."""
    deadliest: list[HeroTally]
    """With their kills in that evening alone."""
    dead: list[HeroTally]


def evenings(campaign: Campaign) -> list[Evening]:
    """Tell the whole campaign evening by evening, with today's names."""
    with campaign.reading() as world:
        return list(narrate(world, campaign, dict(enumerate(sittings(campaign.journal), 1))))


def narrate(world: World, campaign: Campaign, chosen: dict[int, Sitting]) -> Iterator[Evening]:
    """Tell some evenings, which are given by their numbers."""
    journal = campaign.journal
    clashes = {clash.entry: clash for clash in world.find(Clash)}
    deeds = defaultdict[int, list[Deed]](list)
    for deed in world.find(Deed):
        deeds[deed.entry].append(deed)
    start = min((sitting.entries[0].position for sitting in chosen.values()), default=0)
    stored, entered = list(map(_told, journal.live(start))), _unheld_entered(campaign, start)
    entries = {entry.number: entry for entry in with_todays_names(world, stored, deeds)}
    gazetteer = Gazetteer(world, journal)
    newsroom = Newsroom(world)
    in_full = list(chosen)[-IN_FULL:]
    for number, sitting in chosen.items():
        held, episodes = sitting.entries, Episodes(world)
        for heading in held:
            logged, spots = heading.number, gazetteer.at(heading.position)
            entry = entries[logged]
            if logged in entered and entry_model(entry.words).is_march:
                entry = _with_captures(entry, entered[logged], spots)
            if entry.facts or entry.note or logged in clashes or logged in deeds:
                episodes.add(entry, clashes.get(logged), deeds.get(logged, []), spots)
        done = [deed for episode in episodes.gathered for deed in episode.deeds]
        kills = Counter(deed.hero for deed in done if deed.kind == "won")
        captives = [newsroom.captives(episode) for episode in episodes.gathered]
        openings = (journal.numbered(one.number) for one in held if one.words == RoundStart.words)
        opening = next(openings, None)
        is_abridged = number < in_full[0]
        stories = [
            _story(world, newsroom, episode, taken)
            for episode, taken in zip(episodes.gathered, captives, strict=True)
            if not (is_abridged and _is_routine(newsroom, episode))
        ]
        yield Evening(
            number=number,
            at=FullTime(sitting.at),
            round=opening.facts[0].data["round"] if opening else None,
            beer=opening.entry.get("beer") if opening else None,
            skirmishes=sum(len(one.fight.scores) for one in episodes.gathered if one.fight),
            news=newsroom.news(episodes.gathered, chain.from_iterable(captives), sitting.set_up),
            stories=stories,
            marches={} if is_abridged else episodes.marches,
            lacks_routine=is_abridged
            and (len(stories) < len(episodes.gathered) or any(e.words == Move.words for e in held)),
            deadliest=[hero_tally(world, *best) for best in kills.most_common(DEADLIEST_TONIGHT)],
            dead=[hero_tally(world, deed.hero) for deed in newsroom.fallen(done)],
        )


def breaking_news(world: World, campaign: Campaign, record: Record) -> list[Fact]:
    """Tell the news of an entry that has just been logged."""
    model = entry_model(record.words)
    if (
        model.is_set_up
        or model.is_correction
        or record.entry.get("when")
        or not is_from_clock(record.at)
    ):
        return []
    entry, spots, episodes = _told(record), spots_today(world), Episodes(world)
    if model.is_march:
        entered = _unheld_entered(campaign, record.position)[record.number]
        entry = _with_captures(entry, entered, spots)
    clash = next(iter(world.find(Clash, entry=record.number)), None)
    episodes.add(entry, clash, world.find(Deed, entry=record.number), spots)
    is_dealing = not (model.is_war or world.last(Clash) or phase(world) is Phase.TURNS)
    changed = (change.table for change in campaign.journal.changes(record.id))
    # A prize or a grant hands a province even to the player who has it.
    is_idle = is_dealing or Province.table not in changed
    return Newsroom(world).breaking(episodes.gathered, {record.number} if is_idle else set())


def _told(record: Record) -> Told:
    """Keep the facts that read as history, or all of them if the entry has a note."""
    note = record.entry.get("note")
    facts = [fact for fact in record.facts if note or fact.kind in _KINDS]
    return Told(record.number, record.words, facts, note)


def _unheld_entered(campaign: Campaign, start: float) -> dict[int, list[Fact]]:
    """Find the cells that boxes took from nobody, by entry. No stored fact tells of those."""
    names, taken = campaign.authors(), defaultdict[int, list[Fact]](list)
    for number, change in campaign.journal.changes_to(Cell.table, start):
        if change.after and change.before == {"holder": None}:
            data = {"player": names[change.after["holder"]], "place": change.id}
            taken[number].append(Fact("cell-taken", data))
    return taken


def _with_captures(entry: Told, taken: list[Fact], spots: Spots) -> Told:
    """Open an entry's facts with the fortresses among the cells that it took."""
    captures = [fact for fact in taken if spot_of(spots, fact.data["place"]).is_fortress]
    return Told(entry.number, entry.words, [*captures, *entry.facts], entry.note)


def _is_routine(newsroom: Newsroom, episode: Episode) -> bool:
    return episode.kind == "battle" and not (episode.facts or newsroom.fallen(episode.deeds))


def _story(world: World, newsroom: Newsroom, episode: Episode, captives: list[Captives]) -> Story:
    if not episode.fight:
        return Story(episode, [], [], [])
    fallen = [world.the(Hero, deed.hero).name for deed in newsroom.fallen(episode.deeds)]
    royal = [fact for fact in newsroom.royal(episode.deeds) if fact.kind != "new-king"]
    return Story(episode, fallen, captives, royal)
