"""Records and rivalries."""

from typing import TypedDict

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.card_records import CardRecords, card_records
from matchwar.reports.episodes import Fighting
from matchwar.reports.evenings import Evening, HeroTally, evenings
from matchwar.reports.heroes import HeroSummary, by_kills, hero_summary
from matchwar.war.rows import Clash, Hero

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


class Siege(Fighting):
    evening: Dated
    """The date that the chronicle tells it under, even if it was fought after midnight."""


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
        played = evenings(campaign)
        marked: list[EveningsBest] = [
            {"evening": one["evening"], **dated(one["at"]), "deadliest": one["deadliest"]}
            for one in played
            if one["deadliest"]
        ]
        heroes = [hero for hero in by_kills(world.find(Hero))[:DEADLIEST] if hero.kills]
        return {
            "head_to_head": _head_to_head(world),
            "bloodiest_siege": _bloodiest_siege(played),
            "last_evening": marked[-1] if marked else None,
            "best_evening": max(marked, key=lambda one: one["deadliest"][0]["kills"], default=None),
            "deadliest": [hero_summary(world, hero) for hero in heroes],
            "cards": card_records(world),
        }


def _bloodiest_siege(played: list[Evening]) -> Siege | None:
    sieges = [
        (one, evening)
        for evening in played
        for one in evening["episodes"]
        if one["kind"] == "siege"
    ]
    if not sieges:
        return None
    siege, evening = max(sieges, key=lambda pair: sum(pair[0]["losses"]))
    return {
        "entry": siege["entry"],
        **dated(siege["at"]),
        "evening": dated(evening["at"]),
        "place": siege["place"],
        "players": siege["players"],
        "scores": siege["scores"],
        "losses": siege["losses"],
    }


def _head_to_head(world: World) -> list[Rivalry]:
    rivalries: dict[tuple[int, int], Rivalry] = {}
    for clash in world.find(Clash):
        ids = clash.attacking_player, clash.defending_player
        wins = clash.attacker_wins, clash.defender_wins
        if (ids[0], wins[0]) > (ids[1], wins[1]):
            ids, wins = ids[::-1], wins[::-1]
        if ids not in rivalries:
            players = [world.the(Player, id).name for id in ids]
            rivalries[ids] = {"players": players, "wins": [0, 0], "draws": 0, "broke": [0, 0]}
        rivalry = rivalries[ids]
        for side in (0, 1):
            rivalry["wins"][side] += wins[side] > wins[1 - side]
            rivalry["broke"][side] += clash.pairs - wins[1 - side]
        rivalry["draws"] += wins[0] == wins[1]
    return [rivalries[ids] for ids in sorted(rivalries)]
