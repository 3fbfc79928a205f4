"""Records and rivalries."""

from collections import Counter, defaultdict
from typing import TypedDict

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.facts import PlaceName
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.ledger.journal import Journal
from matchwar.reports.campaign.evenings.engagements import SIEGE_STAGES, Engagement, Engagements
from matchwar.reports.campaign.evenings.sittings import Sitting, evening_numbers, sittings
from matchwar.reports.elements.game.records import CardRecords, card_records
from matchwar.reports.war.armies.heroes import (
    DEADLIEST_TONIGHT,
    HeroSummary,
    HeroTally,
    hero_summary,
    hero_tally,
)
from matchwar.war.rows import Clash, Deed, Hero

DEADLIEST = 5


class Rivalry(TypedDict):
    """All the skirmishes between two players. Each list has a value for each of them."""

    players: list[str]
    wins: list[int]
    draws: int
    broke: list[int]
    """The other player's matches that each has broken."""


class EveningsBest(Dated):
    """The deadliest heroes of one evening."""

    evening: int
    deadliest: list[HeroTally]


class Siege(Dated):
    """The skirmishes of one siege. Each pair starts with the side that began it."""

    entry: int
    evening: Dated
    """The date that the chronicle tells it under, even if it was fought after midnight."""
    place: PlaceName | None
    players: list[str]
    scores: list[str]
    losses: list[int]


class StatsReport(TypedDict):
    head_to_head: list[Rivalry]
    bloodiest_siege: Siege | None
    last_evening: EveningsBest | None
    best_evening: EveningsBest | None
    deadliest: list[HeroSummary]
    cards: CardRecords


def stats(campaign: Campaign) -> StatsReport:
    """Work out the campaign's records and rivalries."""
    with campaign.reading() as world:
        played = sittings(campaign.journal)
        evening_of = evening_numbers(played)
        kills = defaultdict[int, Counter[int]](Counter)
        won = world.store.counts(Deed, "entry", "hero", kind="won")
        for (entry, hero), count in won.items():
            kills[evening_of[entry]][hero] += count

        def best_of(evening: int) -> EveningsBest:
            best = [
                hero_tally(world, *one) for one in kills[evening].most_common(DEADLIEST_TONIGHT)
            ]
            return {"evening": evening, **dated(played[evening - 1].at), "deadliest": best}

        record = max(sorted(kills), key=lambda evening: max(kills[evening].values()), default=None)
        heroes = world.store.highest(Hero, "kills", range(DEADLIEST))
        return {
            "head_to_head": _head_to_head(world),
            "bloodiest_siege": _bloodiest_siege(world, campaign.journal, played, evening_of),
            "last_evening": best_of(max(kills)) if kills else None,
            "best_evening": None if record is None else best_of(record),
            "deadliest": [hero_summary(world, hero) for hero in heroes if hero.kills],
            "cards": card_records(world),
        }


def _bloodiest_siege(
    world: World, journal: Journal, played: list[Sitting], evening_of: dict[int, int]
) -> Siege | None:
    clashes = (clash for stage in SIEGE_STAGES for clash in world.find(Clash, stage=stage))
    fought = {clash: evening_of[clash.entry] for clash in clashes}
    evenings = defaultdict[int, Engagements](lambda: Engagements(world))
    in_order = sorted(fought, key=lambda clash: (fought[clash], clash.id))
    sieges = [evenings[fought[clash]].add(clash) for clash in in_order]
    if not sieges:
        return None
    siege = max(sieges, key=lambda one: sum(one.losses))
    return {
        "entry": siege.first.entry,
        **dated(siege.first.at),
        "evening": dated(played[fought[siege.first] - 1].at),
        "place": siege.storm.fortress.mention(world)
        if siege.storm and siege.storm.fortress
        else _fortress(journal, siege),
        "players": siege.players,
        "scores": siege.scores,
        "losses": list(siege.losses),
    }


def _fortress(journal: Journal, siege: Engagement) -> PlaceName | None:
    """Give a siege's cell, with the name that its first skirmish knew the fortress by."""
    record = journal.numbered(siege.first.entry)
    if siege.cell is None or record is None:
        return None
    told = next(data["place"] for kind, data in record.facts if kind.startswith("skirmish-"))
    return PlaceName(siege.cell, told.spellings)


def _head_to_head(world: World) -> list[Rivalry]:
    rivalries: dict[tuple[int, int], Rivalry] = {}
    by = "attacking_player", "attacker_wins", "defending_player", "defender_wins", "pairs"
    for (*sides, pairs), count in world.store.counts(Clash, *by).items():
        ids, wins = zip(*sorted([sides[:2], sides[2:]]), strict=True)
        if ids not in rivalries:
            players = [world.the(Player, id).name for id in ids]
            rivalries[ids] = {"players": players, "wins": [0, 0], "draws": 0, "broke": [0, 0]}
        rivalry = rivalries[ids]
        for side in (0, 1):
            rivalry["wins"][side] += count * (wins[side] > wins[1 - side])
            rivalry["broke"][side] += count * (pairs - wins[1 - side])
        rivalry["draws"] += count * (wins[0] == wins[1])
    return [rivalries[ids] for ids in sorted(rivalries)]
