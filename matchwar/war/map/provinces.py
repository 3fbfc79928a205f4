"""Adding a province that is off the grid."""

from collections.abc import Iterable

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Name
from matchwar.core.phrases.phrase import Arg
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.war.map.geography import Cell, Position, Province, Terrain, coordinates


class ProvinceAdd(Entry):
    """Add a province that is off the grid, with a capital and a patent."""

    words = "province add"
    is_set_up = True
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
