"""Laying the map on the table, changing it, and adding provinces off its grid."""

from collections.abc import Iterable
from typing import TypeVar

from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.facts import Spelled
from matchwar.core.folding import fold
from matchwar.core.kinds import FileName, Name
from matchwar.core.phrase import Arg, Bulk
from matchwar.core.players import Player
from matchwar.core.store import ANY
from matchwar.core.world import World
from matchwar.war.atlas import Atlas, read_atlas
from matchwar.war.geography import Cell, Position, Province, Terrain, coordinates
from matchwar.war.rows import Box, Title, Tournament

T = TypeVar("T")


class MapSet(Entry):
    words = "map set"
    file: Arg[FileName]
    bulk: Bulk[str] = ""
    """The text of the map file."""

    def enact(self, world: World) -> None:
        if boxes := world.find(Box, position=ANY):
            raise Unusable("map-in-use", boxes=[box.name for box in boxes])
        atlas = read_atlas(self.bulk, self.file)
        crossing = _Crossing(world, atlas)
        world.drop(*world.find(Cell), *world.find(Province))
        for row in (atlas.realm, *atlas.provinces, *atlas.cells):
            world.put(row)
        crossing.carry_over()
        world.tell("map-set", provinces=len(atlas.provinces))


class _Crossing:
    """Carries patents, titles, homes and fortresses' holders from the old map to a new one."""

    def __init__(self, world: World, atlas: Atlas) -> None:
        self.world = world
        self.old = {province.id: province for province in world.find(Province)}
        self.holders = [(p, world.the(Cell, p.capital).holder) for p in self.old.values()]
        self.provinces = {fold(name): p for p in atlas.provinces for name in p.names}
        self.duchies = {fold(name): p.duchy for p in atlas.provinces for name in p.duchy_names}
        self.capitals = {fold(name): p.capital for p in atlas.provinces for name in p.capital_names}
        self.lost: list[Spelled] = []

    def carry_over(self) -> None:
        world = self.world
        for province, holder in self.holders:
            if province.patent and (new := self._match(province.names, self.provinces)):
                world.update(new, patent=province.patent)
            if holder and (at := self._match(province.capital_names, self.capitals)):
                world.update(world.the(Cell, at), holder=holder)
        for title in world.find(Title):
            world.update(title, land=self._land(title.land, is_duchy=title.is_duchy))
        for player in world.find(Player):
            world.update(player, home=player.home and self._land(player.home, is_duchy=True))
        for tournament in world.find(Tournament, state="open"):
            world.update(tournament, prize=tournament.prize and self._land(tournament.prize))
        if self.lost:
            raise Unusable("map-mismatch", names=list(dict.fromkeys(self.lost)))

    def _land(self, old: str, *, is_duchy: bool = False) -> str | None:
        if is_duchy:
            names = next(p.duchy_names for p in self.old.values() if p.duchy == old)
            return self._match(names, self.duchies)
        province = self._match(self.old[old].names, self.provinces)
        return province.id if province else None

    def _match(self, names: tuple[str, ...], new: dict[str, T]) -> T | None:
        found = next((new[fold(name)] for name in names if fold(name) in new), None)
        if found is None:
            self.lost.append(Spelled(names[0], names))
        return found


class ProvinceAdd(Entry):
    words = "province add"
    name: Arg[Name]
    duchy: Name
    capital: Name
    city: bool = False

    def enact(self, world: World) -> None:
        provinces = world.find(Province)
        _require_new(self.name, (p.names for p in provinces))
        _require_new(self.capital, (p.capital_names for p in provinces))
        if coordinates(self.capital):
            raise Unusable("name-like-cell", name=self.capital)
        kin = [p for p in provinces if fold(self.duchy) in map(fold, p.duchy_names)]
        if self.city and any(world.the(Cell, p.capital).terrain is Terrain.CITY for p in kin):
            raise Unusable("map-cities", duchy=kin[0].its_duchy)
        duchy, at = kin[0].duchy_names if kin else (self.duchy,), Position(self.capital)
        province = world.put(
            Province(self.name, (self.name,), duchy, (self.capital,), duchy[0], at)
        )
        world.put(Cell(at, self.name, Terrain.CITY if self.city else Terrain.CASTLE))
        world.tell("province-added", province=province, duchy=province.its_duchy, capital=at)


def _require_new(name: str, taken: Iterable[tuple[str, ...]]) -> None:
    if any(fold(name) in map(fold, names) for names in taken):
        raise Unusable("name-taken", name=name)
