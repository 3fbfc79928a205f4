"""What is printed on the province cards and the royal charters."""

from typing import TypedDict

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.mentions import name_by_id
from matchwar.reports.war.territory.lands import ProvinceSummary, province_summary
from matchwar.war.armies import lives
from matchwar.war.map.geography import Cell, Province
from matchwar.war.rows import Deed, Hero, Title


class ProvinceCard(ProvinceSummary):
    cells: list[tuple[int, int]]
    """Each as a column and a row."""
    seat: tuple[int, int]
    """The capital's cell."""


class Charter(Dated):
    hero: str
    owner: str
    title: lives.TitleStyle
    king: str | None


class PatentSheet(TypedDict):
    provinces: list[ProvinceCard]
    charters: list[Charter]


def patent_sheet(campaign: Campaign) -> PatentSheet:
    """Gather a card for each province, and the charters that are in force."""
    with campaign.reading() as world:
        provinces = sorted(world.find(Province), key=lambda province: province.duchy)
        return {
            "provinces": [_card(world, province) for province in provinces],
            "charters": [_charter(world, title) for title in world.find(Title) if title.charter],
        }


def _card(world: World, province: Province) -> ProvinceCard:
    cells = world.find(Cell, province=province.id)
    return {
        **province_summary(world, province),
        "cells": [cell.id.xy for cell in cells if cell.id.on_grid],
        "seat": province.capital.xy,
    }


def _charter(world: World, title: Title) -> Charter:
    hero, style = world.the(Hero, title.hero), lives.style_of(world, title)
    deeds = [d for d in world.find(Deed, hero=hero.id) if d.kind in ("granted", "titled")]
    deed = next((d for d in reversed(deeds) if d.details == style), deeds[-1])
    return {
        "hero": hero.name,
        "owner": world.the(Player, hero.owner).name,
        "title": style,
        "king": name_by_id(world, Hero, deed.rival),
        **dated(deed.at),
    }
