"""Who leads the war, side by side."""

from collections import Counter
from typing import TypedDict

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.facts import PlaceName
from matchwar.core.players import Player, players
from matchwar.core.world import World
from matchwar.reports.armies import Muster, muster
from matchwar.reports.mentions import names
from matchwar.reports.sittings import Sitting, sittings
from matchwar.war.armies.absence import is_retired
from matchwar.war.map.geography import Cell, Province, realm
from matchwar.war.rows import Box, Crown, Hero, HeroState, Lot

_NOT_WON = ("patent deal", "fix patent")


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


def standings(campaign: Campaign) -> StandingsReport:
    """Count what each side has now, and what the last evening brought it."""
    with campaign.reading() as world:
        played = sittings(campaign.journal)
        gains = _gains(campaign, played[-1]) if played else Counter[str]()
        lords = (one for one in players(world) if not (one.lord or is_retired(world, one)))
        sides = [_side(world, lord, gains) for lord in lords]
        sides.sort(key=lambda side: (-side["patents"], -side["fortresses"], -side["cells"]))
        return {
            "sides": sides,
            "last_evening": dated(played[-1].at) if played else None,
            "paris": realm(world).paris.mention(world),
            "reims": realm(world).reims.mention(world),
        }


def _gains(campaign: Campaign, evening: Sitting) -> Counter[str]:
    """Count the patents won less those lost, by each player's name of today."""
    today, gains = campaign.authors(), Counter[str]()
    numbers = {entry.number for entry in evening.entries if entry.words not in _NOT_WON}
    start = evening.entries[0].position
    for number, change in campaign.journal.changes_to(Province.table, start):
        if number in numbers and change.before and change.after:
            for columns, sign in ((change.before, -1), (change.after, +1)):
                if holder := columns.get("patent"):
                    gains[today[holder]] += sign
    return gains


def _side(world: World, lord: Player, gains: Counter[str]) -> Side:
    vassals = [player for player in players(world) if player.lord == lord.id]
    members = [lord, *vassals]
    ids = {player.id for player in members}
    cells = {cell.id: cell for id in ids for cell in world.find(Cell, holder=id)}
    heroes = [hero for id in ids for hero in world.find(Hero, owner=id)]
    living = {hero.id: hero for hero in heroes if not hero.is_dead}
    return {
        "lord": lord.name,
        "vassals": names(vassals),
        "patents": sum(len(world.find(Province, patent=id)) for id in ids),
        "fortresses": sum(cell.is_fortress for cell in cells.values()),
        "cells": sum(at.on_grid for at in cells),
        "boxes": sum(bool(box.position) for id in ids for box in world.find(Box, player=id)),
        **muster(world, members),
        "heroes": len(living),
        "captives": sum(_captives(world, id) for id in ids),
        "fallen": sum(player.fallen for player in members) + len(heroes) - len(living),
        "paris": realm(world).paris in cells,
        "reims": realm(world).reims in cells,
        "kings": [living[c.hero].name for c in world.find(Crown, crowned=True) if c.hero in living],
        "gained": sum(gains[player.name] for player in members),
    }


def _captives(world: World, captor: int) -> int:
    heroes = world.find(Hero, captor=captor, state=HeroState.PRISONER)
    return len(heroes) + sum(lot.unnamed for lot in world.find(Lot, captor=captor))
