"""The names of cells, provinces and duchies, as commands take them."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.facts import PlaceName
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.names import pick
from matchwar.core.spelling.folding import best_matches
from matchwar.core.world import World
from matchwar.war.map.geography import Cell, Position, Province, Terrain, coordinates, realm

CITADEL = ("citadel", "цитадель")


class CellName(Kind):
    """A coordinate or a fortress, and perhaps `:citadel`. Sea is left for the rules to refuse."""

    def identify(self, world: World, typed: str) -> Position:
        place, colon, part = typed.partition(":")
        if xy := coordinates(place.strip()):
            width, height = realm(world).width, realm(world).height
            if not (0 < xy[0] <= width and 0 < xy[1] <= height):
                corner = Position.at(width, height) if width else "-"
                raise Unusable("unknown-cell", cell=place, corner=str(corner))
            position = Position.at(*xy)
        else:
            position = pick(place, self.fortresses(world), self.label)
        if not colon:
            return position
        cell = world.get(Cell, position)
        is_city = cell is not None and cell.terrain is Terrain.CITY
        if not is_city or not best_matches(part, [(word, True) for word in CITADEL]):
            raise Unusable("no-citadel", cell=typed)
        return position.citadel

    def matches(self, world: World, typed: str, *, prefix: bool) -> list[Position]:
        """List the positions that a word may mean, which is none if it is not meant as a cell."""
        place, colon, _part = typed.partition(":")
        if xy := coordinates(place.strip()):
            size = realm(world)
            is_on_map = 0 < xy[0] <= size.width and 0 < xy[1] <= size.height
            found = [Position.at(*xy)] if is_on_map else []
        else:
            found = best_matches(place, self.fortresses(world), prefix=prefix)
        return [self.identify(world, typed)] if colon and found else found

    def in_russian(self, spelling: str) -> str:
        return spelling.replace(":citadel", ":цитадель")

    def offer(self, world: World) -> Iterable[str]:
        return [name for name, _position in self.fortresses(world)]

    @staticmethod
    def fortresses(world: World) -> list[tuple[str, Position]]:
        return [(name, p.capital) for p in world.find(Province) for name in p.capital_names]


class FortressName(CellName):
    """A castle or a city, by its name or its cell. A citadel stands for its city."""

    def identify(self, world: World, typed: str) -> Position:
        at = super().identify(world, typed).cell
        if not ((cell := world.get(Cell, at)) and cell.is_fortress):
            raise Unusable("not-a-fortress", cell=str(at))
        return at


class LandName(Kind):
    """The name of a province or of a duchy, in any of its spellings."""

    has_aliases = True

    def __init__(self, label: str, *, is_duchy: bool) -> None:
        super().__init__(label)
        self.is_duchy = is_duchy

    def identify(self, world: World, typed: str) -> str:
        return str(self.of(world, typed))

    def of(self, world: World, typed: str) -> PlaceName:
        return pick(typed, self.lands(world), self.label)

    def lands(self, world: World) -> list[tuple[str, PlaceName]]:
        """List every spelling, each with the land that it names."""
        lands = [p.its_duchy if self.is_duchy else p.mention(world) for p in world.find(Province)]
        return [(name, land) for land in dict.fromkeys(lands) for name in land.spellings]

    def aliases(self, world: World, spelling: str) -> Sequence[str]:
        return next((land.spellings for name, land in self.lands(world) if name == spelling), ())

    def offer(self, world: World) -> Iterable[str]:
        return [name for name, _land in self.lands(world)]


CELL = CellName("CELL")
PROVINCE = LandName("PROVINCE", is_duchy=False)
DUCHY = LandName("DUCHY", is_duchy=True)
CellRef = Annotated[str, CELL]
FortressRef = Annotated[str, FortressName("FORTRESS")]
ProvinceName = Annotated[str, PROVINCE]
DuchyName = Annotated[str, DUCHY]
