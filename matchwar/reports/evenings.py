"""The journal cut into evenings."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import TypedDict

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.ledger.journal import Record
from matchwar.reports.episodes import Episode, episodes
from matchwar.reports.merged_names import with_merged_names
from matchwar.reports.sittings import sittings
from matchwar.war.rounds.rounds import RoundStart
from matchwar.war.rows import Clash, Deed, Hero

_DEATHS = ("fell", "both-broke", "accident", "executed", "died", "slain")


class HeroMention(TypedDict):
    number: int
    name: str
    owner: str


class HeroTally(HeroMention):
    kills: int
    """In that evening alone."""


class Evening(Dated):
    evening: int
    round: int | None
    beer: float | None
    skirmishes: int
    episodes: list[Episode]
    deadliest: list[HeroTally]
    dead: list[HeroMention]


def evenings(campaign: Campaign) -> list[Evening]:
    """Tell the whole campaign in order of date, with today's names."""
    with campaign.reading() as world:
        clashes = {clash.entry: clash for clash in world.find(Clash)}
        deeds = defaultdict(list)
        for deed in world.find(Deed):
            deeds[deed.entry].append(deed)
        records = {record.number: record for record in with_merged_names(campaign.journal.live())}
        return [
            _evening(world, number, at, [records[one.number] for one in held], clashes, deeds)
            for number, (at, held) in enumerate(sittings(campaign.journal), 1)
        ]


def _evening(
    world: World,
    number: int,
    at: str,
    records: list[Record],
    clashes: Mapping[int, Clash],
    deeds: Mapping[int, list[Deed]],
) -> Evening:
    opening = next((record for record in records if record.words == RoundStart.words), None)
    done = [deed for record in records for deed in deeds.get(record.number, ())]
    kills = Counter(deed.hero for deed in done if deed.kind == "won")
    dead = dict.fromkeys(deed.hero for deed in done if deed.kind in _DEATHS)
    return {
        "evening": number,
        **dated(at),
        "round": opening.facts[0].data["round"] if opening else None,
        "beer": opening.entry.get("beer") if opening else None,
        "skirmishes": sum(record.number in clashes for record in records),
        "episodes": episodes(world, records, clashes),
        "deadliest": [{**_hero(world, id), "kills": count} for id, count in kills.most_common(3)],
        "dead": [_hero(world, id) for id in dead if world.the(Hero, id).is_dead],
    }


def _hero(world: World, id: int) -> HeroMention:
    hero = world.the(Hero, id)
    return {"number": id, "name": hero.name, "owner": world.the(Player, hero.owner).name}
