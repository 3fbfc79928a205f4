"""The journal cut into evenings."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.core.dates import FullTime
from matchwar.core.facts import Fact, PlaceName
from matchwar.core.world import World
from matchwar.ledger.journal import Journal, Told
from matchwar.reports.episodes import NEEDED, Episode, Episodes
from matchwar.reports.gazetteer import Gazetteer
from matchwar.reports.heroes import DEADLIEST_TONIGHT, HeroTally, hero_tally
from matchwar.reports.news import Captives, Newsroom
from matchwar.reports.sittings import Sitting, sittings
from matchwar.reports.todays_names import RENAMINGS, with_todays_names
from matchwar.war.rows import Clash, Deed, Hero

IN_FULL = 60
"""How many of the last evenings keep their routine: marches, and battles in which no hero fell."""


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
    deadliest: list[HeroTally]
    """With their kills in that evening alone."""
    dead: list[HeroTally]


def evenings(campaign: Campaign) -> list[Evening]:
    """Tell the whole campaign in order of date, with today's names."""
    with campaign.reading() as world:
        return list(
            narrate(world, campaign.journal, dict(enumerate(sittings(campaign.journal), 1)))
        )


def narrate(world: World, journal: Journal, chosen: dict[int, Sitting]) -> Iterator[Evening]:
    """Tell some evenings, which are given by their numbers."""
    clashes = {clash.entry: clash for clash in world.find(Clash)}
    deeds = defaultdict[int, list[Deed]](list)
    for deed in world.find(Deed):
        deeds[deed.entry].append(deed)
    stored = _entries(journal, [sitting.entries[0].position for sitting in chosen.values()])
    entries = {entry.number: entry for entry in with_todays_names(world, stored, deeds)}
    gazetteer = Gazetteer(world, journal)
    newsroom = Newsroom(world, next(iter(clashes), None))
    in_full = list(chosen)[-IN_FULL:]
    eventful = {*entries, *clashes, *deeds}
    for number, sitting in chosen.items():
        held, episodes = sitting.entries, Episodes(world)
        for heading in [one for one in held if one.number in eventful]:
            logged = heading.number
            entry = entries.get(logged) or Told(logged, heading.words, [], None)
            spots = gazetteer.at(heading.position)
            episodes.add(entry, clashes.get(logged), deeds.get(logged, []), spots)
        done = [deed for episode in episodes.gathered for deed in episode.deeds]
        kills = Counter(deed.hero for deed in done if deed.kind == "won")
        captives = [newsroom.captives(episode) for episode in episodes.gathered]
        opening = next((journal.numbered(e.number) for e in held if e.words == "round start"), None)
        yield Evening(
            number=number,
            at=FullTime(sitting.at),
            round=opening.facts[0].data["round"] if opening else None,
            beer=opening.entry.get("beer") if opening else None,
            skirmishes=sum(len(one.fight.scores) for one in episodes.gathered if one.fight),
            news=newsroom.news(episodes.gathered, chain.from_iterable(captives)),
            stories=[
                _story(world, newsroom, episode, taken)
                for episode, taken in zip(episodes.gathered, captives, strict=True)
                if number >= in_full[0] or not _is_routine(newsroom, episode)
            ],
            marches=episodes.marches,
            deadliest=[hero_tally(world, *best) for best in kills.most_common(DEADLIEST_TONIGHT)],
            dead=[hero_tally(world, deed.hero) for deed in newsroom.fallen(done)],
        )


def _entries(journal: Journal, starts: list[float]) -> list[Told]:
    """Read what there is to tell of the evenings that begin at these positions."""
    kinds, recent = NEEDED | RENAMINGS, min(starts[-IN_FULL:], default=0)
    older = journal.told(kinds, min(starts, default=0), recent)
    return [*older, *journal.told(kinds | {"marched"}, recent)]


def _is_routine(newsroom: Newsroom, episode: Episode) -> bool:
    return episode.kind == "battle" and not (episode.facts or newsroom.fallen(episode.deeds))


def _story(world: World, newsroom: Newsroom, episode: Episode, captives: list[Captives]) -> Story:
    if not episode.fight:
        return Story(episode, [], [], [])
    fallen = [world.the(Hero, deed.hero).name for deed in newsroom.fallen(episode.deeds)]
    royal = [fact for fact in newsroom.royal(episode.deeds) if fact.kind != "new-king"]
    return Story(episode, fallen, captives, royal)
