"""Provinces and their patents, and the map as a picture needs it."""

from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.facts import Data, PlaceName
from matchwar.core.kinds import Whole
from matchwar.core.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName, players
from matchwar.core.query import Query
from matchwar.core.world import World
from matchwar.reports.fronts import front_summary
from matchwar.war.map.geography import Cell, Position, Province, Terrain, realm
from matchwar.war.map.place_names import CellRef, ProvinceName
from matchwar.war.rows import Fight, Hero, Title
from matchwar.war.territory import board, occupation


class PatentShow(Query[Data]):
    words = "patent show"
    province: Arg[ProvinceName]
    player: PlayerName | None = None

    def answer(self, world: World) -> Data:
        province = world.the(Province, self.province)
        holders = {cell.holder for cell in world.find(Cell, province=province.id)}
        rivals = [p for p in players(world) if p.id in holders and p.id != province.patent]
        if self.player:
            rivals = [PLAYER.of(world, self.player)]
        return province_summary(world, province) | {
            "claims": [
                h for h in occupation.charter_bearers(world, province) if h.owner != province.patent
            ],
            "lacking": [
                {"player": rival, "cells": [*occupation.lacking(world, province, rival)]}
                for rival in rivals
                if province.capital.on_grid
            ],
        }


class PatentList(Query[Data]):
    words = "patent list"
    player: Arg[PlayerName | None] = None

    def answer(self, world: World) -> Data:
        theirs = {"patent": PLAYER.of(world, self.player).id} if self.player else {}
        provinces = sorted(world.find(Province, **theirs), key=lambda province: province.duchy)
        return {"patents": provinces, "provinces": [province_summary(world, p) for p in provinces]}


def province_summary(world: World, province: Province) -> Data:
    titles = world.find(Title, land=province.id, is_duchy=False)
    return {
        "name": province,
        "duchy": province.its_duchy,
        "capital": province.capital,
        "is_city": world.the(Cell, province.capital).terrain is Terrain.CITY,
        "holder": world.get(Player, province.patent),
        "titled": world.the(Hero, titles[0].hero) if titles else None,
    }


class MapShow(Query[Data]):
    words = "map show"
    around: CellRef | None = None
    radius: Annotated[int, Whole(1, 200)] = 3

    def answer(self, world: World) -> Data:
        size = realm(world)
        columns, rows = range(1, size.width + 1), range(1, size.height + 1)
        if self.around:
            if not Position(self.around).on_grid:
                raise Unusable("off-grid", place=self.around)
            column, row = Position(self.around).xy
            columns = columns[max(0, column - self.radius - 1) : column + self.radius]
            rows = rows[max(0, row - self.radius - 1) : row + self.radius]
        cells = (world.get(Cell, Position.at(column, row)) for row in rows for column in columns)
        return {
            "name": PlaceName(size.names[0], size.names) if size.names else None,
            "is_cropped": bool(self.around),
            "columns": list(columns),
            "rows": list(rows),
            "cells": [_cell(world, cell) for cell in cells if cell],
            "players": [
                {"name": player, "lord": world.get(Player, player.lord)}
                for player in players(world)
            ],
            "fronts": [front_summary(world, fight) for fight in world.find(Fight)],
            "crown_cells": [size.paris, size.reims],
            "off_grid": [
                province_summary(world, province)
                for province in world.find(Province)
                if not province.capital.on_grid
            ],
        }


def _cell(world: World, cell: Cell) -> Data:
    def standing(at: Position) -> list[Data]:
        return [
            {"name": box, "player": world.get(Player, box.player)}
            for box in board.boxes_at(world, at)
        ]

    province = world.the(Province, cell.province)
    return {
        "cell": cell.id,
        "column": cell.id.xy[0],
        "row": cell.id.xy[1],
        "province": province,
        "duchy": province.its_duchy,
        "terrain": cell.terrain,
        "holder": world.get(Player, cell.holder),
        "boxes": standing(cell.id),
        "citadel": standing(cell.id.citadel) if cell.terrain is Terrain.CITY else [],
        "surrounded": board.is_surrounded(world, cell.id),
        "besieged": board.is_besieged(world, cell),
    }
