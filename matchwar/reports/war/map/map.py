"""The map, with all that a picture of it shows."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from matchwar.core.errors import Unusable
from matchwar.core.facts import PlaceName
from matchwar.core.phrases.kinds import Whole
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player, players
from matchwar.core.world import World
from matchwar.reports.mentions import name_by_id, place_names
from matchwar.reports.war.combat.fronts import FrontSummary, front_summary
from matchwar.reports.war.territory.lands import ProvinceSummary, province_summary
from matchwar.war.map.geography import Cell, Position, Province, Terrain, realm
from matchwar.war.map.place_names import CellRef
from matchwar.war.rows import Fight
from matchwar.war.territory import board


class MapBox(TypedDict):
    name: str
    player: str


class MapCell(TypedDict):
    cell: PlaceName
    column: int
    row: int
    province: PlaceName
    duchy: PlaceName
    terrain: Terrain
    holder: str | None
    boxes: list[MapBox]
    citadel: list[MapBox]
    surrounded: bool
    besieged: bool


class MapPlayer(TypedDict):
    name: str
    lord: str | None


class MapReport(TypedDict):
    name: PlaceName | None
    is_cropped: bool
    columns: list[int]
    rows: list[int]
    cells: list[MapCell]
    """Land only, row by row."""
    players: list[MapPlayer]
    fronts: list[FrontSummary]
    crown_cells: list[PlaceName]
    """Paris and Reims, or what stands for them."""
    off_grid: list[ProvinceSummary]


class MapShow(Query[MapReport]):
    """Ask for the whole map, or for the cells around one."""

    words = "map show"
    around: CellRef | None = None
    radius: Annotated[int, Whole(1, 200)] = 3

    def answer(self, world: World) -> MapReport:
        if self.around is None:
            size = realm(world)
            whole = range(1, size.width + 1), range(1, size.height + 1)
            return _piece(world, *whole, is_cropped=False)
        if not Position(self.around).on_grid:
            raise Unusable("off-grid", place=self.around)
        return map_around(world, [Position(self.around)], self.radius)


def map_around(world: World, positions: Iterable[Position], margin: int = 0) -> MapReport:
    """Report the piece of the map that has all these positions, and so many cells around them."""
    columns, rows = zip(*(position.xy for position in positions), strict=True)
    size = realm(world)
    spans = _span(columns, margin, size.width), _span(rows, margin, size.height)
    return _piece(world, *spans, is_cropped=True)


def _span(lines: tuple[int, ...], margin: int, last: int) -> range:
    return range(max(1, min(lines) - margin), min(last, max(lines) + margin) + 1)


def _piece(world: World, columns: range, rows: range, *, is_cropped: bool) -> MapReport:
    size = realm(world)
    cells = (world.get(Cell, Position.at(column, row)) for row in rows for column in columns)
    return {
        "name": PlaceName(size.names[0], size.names) if size.names else None,
        "is_cropped": is_cropped,
        "columns": list(columns),
        "rows": list(rows),
        "cells": [_map_cell(world, cell) for cell in cells if cell],
        "players": [
            {"name": player.name, "lord": name_by_id(world, Player, player.lord)}
            for player in players(world)
        ],
        "fronts": [front_summary(world, fight) for fight in world.find(Fight)],
        "crown_cells": place_names(world, [size.paris, size.reims]),
        "off_grid": [
            province_summary(world, province)
            for province in world.find(Province)
            if not province.capital.on_grid
        ],
    }


def _map_cell(world: World, cell: Cell) -> MapCell:
    province = world.the(Province, cell.province)
    return {
        "cell": cell.id.mention(world),
        "column": cell.id.xy[0],
        "row": cell.id.xy[1],
        "province": province.mention(world),
        "duchy": province.its_duchy,
        "terrain": cell.terrain,
        "holder": name_by_id(world, Player, cell.holder),
        "boxes": _boxes_at(world, cell.id),
        "citadel": _boxes_at(world, cell.id.citadel) if cell.terrain is Terrain.CITY else [],
        "surrounded": board.is_surrounded(world, cell.id),
        "besieged": board.is_besieged(world, cell),
    }


def _boxes_at(world: World, at: Position) -> list[MapBox]:
    return [
        {"name": box.name, "player": world.the(Player, box.player).name}
        for box in board.boxes_at(world, at)
    ]
