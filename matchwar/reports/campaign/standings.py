"""Who leads the war, side by side."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypedDict

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.facts import PlaceName
from matchwar.core.players import Player, players
from matchwar.core.state.store import NOT_NONE
from matchwar.core.world import World
from matchwar.index import entry_model
from matchwar.reports.campaign.evenings.sittings import Sitting, sittings
from matchwar.reports.mentions import lords_of, names
from matchwar.reports.war.armies.players import Muster, musters
from matchwar.war.armies.absence import is_retired
from matchwar.war.map.geography import Cell, Province, realm
from matchwar.war.rows import Box, Crown, Hero, HeroState, Lot
from matchwar.war.territory.patents import PatentDeal


class Side(Muster):
    """A lord and their vassals, counted together."""

    lord: str
    vassals: list[str]
    patents: int
    fortresses: int
    cells: int
    boxes: int
    """Those on the map."""
    heroes: int
    """The living ones, wherever they are."""
    captives: int
    """The prisoners that it holds."""
    fallen: int
    paris: bool
    reims: bool
    kings: list[str]
    gained: int
    """Patents won, less those lost, in the last evening."""


class StandingsReport(TypedDict):
    sides: list[Side]
    """By patents, then fortresses, then cells, the most first."""
    last_evening: Dated | None
    paris: PlaceName
    reims: PlaceName
    lords: dict[str, str | None]


def standings(campaign: Campaign) -> StandingsReport:
    """Count what each side has now, and what the last evening brought it."""
    with campaign.reading():
        return standings_after(campaign, next(reversed(sittings(campaign.journal)), None))


def standings_after(campaign: Campaign, evening: Sitting | None) -> StandingsReport:
    """Count what each side has now, and what an evening brought it. With none, read no journal."""
    with campaign.reading() as world:
        gains = _gains(campaign, evening) if evening else Counter[str]()
        lords = (one for one in players(world) if not (one.lord or is_retired(world, one)))
        sides = list(_sides(world, lords, gains))
        sides.sort(key=lambda side: (-side["patents"], -side["fortresses"], -side["cells"]))
        return {
            "sides": sides,
            "last_evening": dated(evening.at) if evening else None,
            "paris": realm(world).paris.mention(world),
            "reims": realm(world).reims.mention(world),
            "lords": lords_of(world),
        }


def _gains(campaign: Campaign, evening: Sitting) -> Counter[str]:
    """Count the patents won less those lost, by each player's name of today."""
    today, gains = campaign.authors(), Counter[str]()
    numbers = {
        entry.number
        for entry in evening.entries
        if not (entry_model(entry.words).is_correction or entry.words == PatentDeal.words)
    }
    numbers -= evening.set_up
    start = evening.entries[0].position
    for number, change in campaign.journal.changes_to(Province.table, start):
        if number in numbers and change.before and change.after:
            for columns, sign in ((change.before, -1), (change.after, +1)):
                if holder := columns.get("patent"):
                    gains[today[holder]] += sign
    return gains


def _sides(world: World, lords: Iterable[Player], gains: Counter[str]) -> Iterator[Side]:
    teams = [[lord, *(one for one in players(world) if one.lord == lord.id)] for lord in lords]
    heroes = world.store.counts(Hero, "owner")
    dead = world.store.counts(Hero, "owner", state=HeroState.DEAD)
    captives = world.store.counts(Hero, "captor", state=HeroState.PRISONER)
    patents = world.store.counts(Province, "patent")
    on_map = world.store.counts(Box, "player", position=NOT_NONE)
    crowned = [world.the(Hero, crown.hero) for crown in world.find(Crown, crowned=True)]
    for members, muster in zip(teams, musters(world, teams), strict=True):
        ids = {player.id for player in members}
        cells = {cell.id: cell for id in ids for cell in world.find(Cell, holder=id)}
        lots = (lot for id in ids for lot in world.find(Lot, captor=id))
        yield {
            "lord": members[0].name,
            "vassals": names(members[1:]),
            "patents": sum(patents[id] for id in ids),
            "fortresses": sum(cell.is_fortress for cell in cells.values()),
            "cells": sum(at.on_grid for at in cells),
            "boxes": sum(on_map[id] for id in ids),
            **muster,
            "heroes": sum(heroes[id] - dead[id] for id in ids),
            "captives": sum(captives[id] for id in ids) + sum(lot.unnamed for lot in lots),
            "fallen": sum(player.fallen + dead[player.id] for player in members),
            "paris": realm(world).paris in cells,
            "reims": realm(world).reims in cells,
            "kings": [king.name for king in crowned if king.owner in ids and not king.is_dead],
            "gained": sum(gains[player.name] for player in members),
        }
