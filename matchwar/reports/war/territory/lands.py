"""Provinces and their patents."""

from typing import TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, Player, PlayerName, players
from matchwar.core.world import World
from matchwar.reports.mentions import name_by_id, place_names
from matchwar.war.map.geography import Cell, Province, Terrain
from matchwar.war.map.place_names import ProvinceName
from matchwar.war.rows import Hero, Title
from matchwar.war.territory import occupation


class ProvinceSummary(TypedDict):
    name: PlaceName
    duchy: PlaceName
    capital: PlaceName
    is_city: bool
    holder: str | None
    """Who has its patent."""
    titled: str | None
    """The hero who is its count."""


def province_summary(world: World, province: Province) -> ProvinceSummary:
    titles = world.find(Title, land=province.id, is_duchy=False)
    return {
        "name": province.mention(world),
        "duchy": province.its_duchy,
        "capital": province.capital.mention(world),
        "is_city": world.the(Cell, province.capital).terrain is Terrain.CITY,
        "holder": name_by_id(world, Player, province.patent),
        "titled": world.the(Hero, titles[0].hero).name if titles else None,
    }


class Shortfall(TypedDict):
    """The cells that a player must still take to win a patent."""

    player: str
    cells: list[PlaceName]


class PatentReport(ProvinceSummary):
    claims: list[str]
    """The heroes whose charter would win it with the capital alone."""
    lacking: list[Shortfall]


class PatentShow(Query[PatentReport]):
    """Ask who has a province's patent, and what each rival, or one player, lacks to win it."""

    words = "patent show"
    province: Arg[ProvinceName]
    player: PlayerName | None = None

    def answer(self, world: World) -> PatentReport:
        province = world.the(Province, self.province)
        holders = {cell.holder for cell in world.find(Cell, province=province.id)}
        rivals = [p for p in players(world) if p.id in holders and p.id != province.patent]
        if self.player:
            rivals = [PLAYER.of(world, self.player)]
        bearers = occupation.charter_bearers(world, province)
        return {
            **province_summary(world, province),
            "claims": [hero.name for hero in bearers if hero.owner != province.patent],
            "lacking": [
                {
                    "player": rival.name,
                    "cells": place_names(world, occupation.lacking(world, province, rival)),
                }
                for rival in rivals
                if province.capital.on_grid
            ],
        }


class PatentsReport(TypedDict):
    patents: list[PlaceName]
    provinces: list[ProvinceSummary]


class PatentList(Query[PatentsReport]):
    """Ask for every province, or for those whose patents one player has, duchy by duchy."""

    words = "patent list"
    player: Arg[PlayerName | None] = None

    def answer(self, world: World) -> PatentsReport:
        if self.player:
            provinces = world.find(Province, patent=PLAYER.of(world, self.player).id)
        else:
            provinces = world.find(Province)
        provinces = sorted(provinces, key=lambda province: province.duchy)
        return {
            "patents": [province.mention(world) for province in provinces],
            "provinces": [province_summary(world, province) for province in provinces],
        }
