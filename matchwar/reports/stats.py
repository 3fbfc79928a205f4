"""Records and rivalries."""

from collections.abc import Iterable

from matchwar.campaign import Campaign
from matchwar.core.facts import Data
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.evenings import evenings
from matchwar.reports.heroes import by_kills, summary
from matchwar.war.rows import Clash, Hero

DEADLIEST = 5


def stats(campaign: Campaign) -> Data:
    with campaign.reading() as world:
        played = evenings(campaign)
        sieges = [
            episode for one in played for episode in one["episodes"] if episode["kind"] == "siege"
        ]
        bloodiest = max(sieges, key=lambda siege: sum(siege["losses"]), default=None)
        marked = [one for one in played if one["deadliest"]]
        best = max(marked, key=lambda one: one["deadliest"][0]["kills"], default=None)
        heroes = [hero for hero in by_kills(world.find(Hero))[:DEADLIEST] if hero.kills]
        found: Data = world.plain(
            {
                "head_to_head": _head_to_head(world),
                "bloodiest_siege": _only(
                    bloodiest, ("entry", "at", "place", "players", "scores", "losses")
                ),
                "last_evening": _only(
                    marked[-1] if marked else None, ("evening", "at", "deadliest")
                ),
                "best_evening": _only(best, ("evening", "at", "deadliest")),
                "deadliest": [summary(world, hero) for hero in heroes],
            }
        )
        return found


def _only(data: Data | None, keys: Iterable[str]) -> Data | None:
    return data and {key: data[key] for key in keys}


def _head_to_head(world: World) -> list[Data]:
    pairs: dict[tuple[int, ...], Data] = {}
    for clash in world.find(Clash):
        sides = sorted(
            [
                (clash.attacking_player, clash.attacker_wins),
                (clash.defending_player, clash.defender_wins),
            ]
        )
        ids, wins = zip(*sides, strict=True)
        players = [world.the(Player, id) for id in ids]
        tally = pairs.setdefault(
            ids, {"players": players, "wins": [0, 0], "draws": 0, "broke": [0, 0]}
        )
        for side in (0, 1):
            tally["wins"][side] += wins[side] > wins[1 - side]
            tally["broke"][side] += clash.pairs - wins[1 - side]
        tally["draws"] += wins[0] == wins[1]
    return [pairs[ids] for ids in sorted(pairs)]
