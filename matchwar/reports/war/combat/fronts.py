"""Cells, sieges and the fights that are open."""

from typing import Literal, TypedDict

from matchwar.core.errors import Unusable
from matchwar.core.facts import PlaceName
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.mentions import name_by_id, names, place_names
from matchwar.reports.war.combat.storms import StormSummary, open_storms, storm_summary
from matchwar.war.combat import fights, ways_out
from matchwar.war.map import grid
from matchwar.war.map.geography import Position, Province, Terrain
from matchwar.war.map.place_names import CellRef
from matchwar.war.prisoners import pinning
from matchwar.war.rows import Box, Fight, Stage
from matchwar.war.territory import board


class FrontSummary(TypedDict):
    """A fight that is open on the map, or a retreat that is owed."""

    place: PlaceName
    origin: PlaceName
    stage: Stage
    attackers: list[str]
    defenders: list[str]
    owing: list[str]
    """The boxes that must retreat."""
    options: list[PlaceName]
    """Where the first of them may go."""


def front_summary(world: World, fight: Fight) -> FrontSummary:
    owing = [world.the(Box, id) for id in fight.owing]
    return {
        "place": fight.id.mention(world),
        "origin": fight.origin.mention(world),
        "stage": fight.stage,
        "attackers": names(fights.attackers(world, fight)),
        "defenders": names(board.boxes_at(world, fight.id)),
        "owing": names(owing),
        "options": place_names(world, ways_out.options(world, fight, owing[0])) if owing else [],
    }


class CellReport(TypedDict):
    cell: PlaceName | None
    """None for a capital that is off the grid."""
    place: PlaceName
    province: PlaceName
    terrain: Terrain | Literal["citadel"]
    holder: str | None
    boxes: list[str]
    surrounded: bool
    fight: Stage | None
    front: FrontSummary | None
    prisoners: int
    siege: str | None
    storms: list[StormSummary]
    """Those that are open for it off the map."""
    citadel: "CellReport | None"


class CellShow(Query[CellReport]):
    """Ask who holds a cell, and what stands and happens on it."""

    words = "cell show"
    cell: Arg[CellRef]

    def answer(self, world: World) -> CellReport:
        return _cell_report(world, Position(self.cell))


class SiegesReport(TypedDict):
    sieges: list[PlaceName]
    fortresses: list[CellReport]
    storms: list[StormSummary]
    """All that are open off the map, named or not."""


class Sieges(Query[SiegesReport]):
    """Ask which fortresses are under siege, and how each stands."""

    words = "sieges"

    def answer(self, world: World) -> SiegesReport:
        capitals = [province.capital for province in world.find(Province)]
        besieged = [at for at in capitals if board.siege_state(world, at) != "open"]
        return {
            "sieges": place_names(world, besieged),
            "fortresses": [_cell_report(world, at) for at in besieged],
            "storms": open_storms(world),
        }


def _cell_report(world: World, at: Position) -> CellReport:
    cell = grid.cell_at(world, at)
    if cell is None:
        raise Unusable("is-sea", cell=str(at))
    fight = board.close_fight_at(world, at)
    has_citadel = cell.terrain is Terrain.CITY and not at.in_citadel
    return {
        "cell": at.mention(world) if at.on_grid else None,
        "place": at.mention(world),
        "province": world.the(Province, cell.province).mention(world),
        "terrain": "citadel" if at.in_citadel else cell.terrain,
        "holder": name_by_id(world, Player, board.holder(world, at)),
        "boxes": names(board.boxes_at(world, at)),
        "surrounded": board.is_surrounded(world, at),
        "fight": fight.stage if fight else None,
        "front": front_summary(world, fight) if fight else None,
        "prisoners": pinning.head_count(world, at),
        "siege": board.siege_state(world, at) if cell.is_fortress and not at.in_citadel else None,
        "storms": [storm_summary(world, storm) for storm in board.storms_at(world, at)],
        "citadel": _cell_report(world, at.citadel) if has_citadel else None,
    }
