"""What people call each cell: its fortress, or else its province."""

from bisect import bisect
from collections.abc import Iterable
from typing import NamedTuple

from matchwar.core.facts import PlaceName
from matchwar.core.world import World
from matchwar.ledger.journal import Journal
from matchwar.war.map.geography import Cell, Position, Province, Realm, realm


class Spot(NamedTuple):
    name: PlaceName
    province: PlaceName
    is_fortress: bool
    is_for_crown: bool


Spots = dict[str, Spot]


class Gazetteer:
    """Knows every map that a campaign has been played on."""

    def __init__(self, world: World, journal: Journal) -> None:
        *earlier, _today = laid = list(journal.of_command("map set"))
        self._changes = [record.position for record in laid[1:]]
        self._maps = [*(_spots_in(record.entry["bulk"]) for record in earlier), spots_today(world)]

    def at(self, position: float) -> Spots:
        """Give the map that lay on the table at a position in the journal."""
        return self._maps[bisect(self._changes, position)]


def spots_today(world: World) -> Spots:
    return _spots(realm(world), world.find(Province), world.find(Cell))


def spot_of(spots: Spots, place: str) -> Spot:
    """Look a position up. One that the map has lost keeps the name that it was told by."""
    if spot := spots.get(place) or spots.get(Position(place).cell):
        return spot
    own = by_name(place)
    return Spot(own, own, is_fortress=True, is_for_crown=False)


def by_name(place: str) -> PlaceName:
    """Drop a cell's code, if the place carries its fortress's name."""
    return _named(getattr(place, "spellings", None) or (place,))


def _spots_in(map_file: str) -> Spots:
    from matchwar.war.map.map_file import read_atlas

    return _spots(*read_atlas(map_file, ""))


def _spots(whole: Realm, provinces: Iterable[Province], cells: Iterable[Cell]) -> Spots:
    by_id = {one.id: (_named(one.capital_names), _named(one.names)) for one in provinces}
    return {
        cell.id: Spot(
            name=by_id[cell.province][not cell.is_fortress],
            province=by_id[cell.province][1],
            is_fortress=cell.is_fortress,
            is_for_crown=cell.id in (whole.paris, whole.reims),
        )
        for cell in cells
    }


def _named(names: tuple[str, ...]) -> PlaceName:
    return PlaceName(names[0], names)


def called(world: World, at: Position) -> PlaceName:
    """Name a position as players do: by its fortress, or else by its province."""
    cell = world.the(Cell, at.cell)
    if cell.is_fortress:
        return by_name(at.cell.mention(world))
    return world.the(Province, cell.province).mention(world)
