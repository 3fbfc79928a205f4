"""The journal cut into evenings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import TypedDict

from matchwar.campaign import OPENING, Campaign
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.ledger.journal import Record
from matchwar.reports.episodes import Episode, episodes
from matchwar.reports.timeline import is_long_after
from matchwar.war.rounds.rounds import RoundEnd, RoundStart
from matchwar.war.rows import Clash, Deed, Hero

_DEATHS = ("fell", "both-broke", "accident", "executed", "died", "slain")


class HeroMention(TypedDict):
    number: int
    name: str
    owner: str


class HeroTally(HeroMention):
    kills: int
    """In that evening alone."""


class Evening(TypedDict):
    evening: int
    at: str
    round: int | None
    beer: float | None
    skirmishes: int
    episodes: list[Episode]
    deadliest: list[HeroTally]
    dead: list[HeroMention]


def evenings(campaign: Campaign) -> list[Evening]:
    """Tell the whole campaign evening by evening, with today's names."""
    with campaign.reading() as world:
        clashes = {clash.entry: clash for clash in world.find(Clash)}
        deeds = defaultdict(list)
        for deed in world.find(Deed):
            deeds[deed.entry].append(deed)
        records = (record for record in campaign.journal.live() if record.number != OPENING)
        return [
            _evening(world, number, held, clashes, deeds)
            for number, held in enumerate(_split(records), 1)
        ]


def _split(records: Iterator[Record]) -> Iterator[list[Record]]:
    """Cut entries into evenings. A round is one, and outside rounds a long pause ends one."""
    held: list[Record] = []
    in_round = had_round = False
    for record in records:
        starts = record.words == RoundStart.words
        if (held and not in_round and is_long_after(held[-1], record)) or (starts and had_round):
            yield held
            held, had_round = [], False
        held.append(record)
        had_round |= starts
        in_round = starts or (in_round and record.words != RoundEnd.words)
    if held:
        yield held


def _evening(
    world: World,
    number: int,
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
        "at": records[0].at,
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
