"""The kinds of name that the war's commands take."""

from collections.abc import Iterable
from typing import Annotated, Any

from matchwar.core.errors import Unusable
from matchwar.core.facts import Spelled
from matchwar.core.folding import best_matches, fold
from matchwar.core.kinds import NEW_NAME, Kind, Whole
from matchwar.core.names import NameOf, pick, preferred
from matchwar.core.players import PLAYER, Player
from matchwar.core.store import N
from matchwar.core.world import World
from matchwar.war.geography import Cell, Position, Province, Terrain, coordinates, realm
from matchwar.war.rows import Box, Force, Hero

KILLS = Whole(0, 100_000)
CITADEL = ("citadel", "цитадель")


class HeroOr(NameOf[N]):
    """Names that may be a hero's. Heroes can share a name, so `Ann/Bread` says whose is meant."""

    def matches(self, world: World, typed: str, *, prefix: bool = True) -> list[N]:
        if "/" not in typed:
            return super().matches(world, typed, prefix=prefix)
        owner, _, name = typed.partition("/")
        heroes: list[Any] = world.find(Hero, owner=PLAYER.of(world, owner).id, folded=fold(name))
        if not heroes:
            theirs = world.find(Hero, owner=PLAYER.of(world, owner).id)
            heroes = best_matches(name, [(hero.name, hero) for hero in theirs], prefix=prefix)
        return preferred(heroes)

    def full(self, world: World, row: N) -> str:
        if not isinstance(row, Hero) or self.matches(world, row.name) == [row]:
            return row.name
        owned = f"{world.the(Player, row.owner).name}/{row.name}"
        return owned if self.matches(world, owned) == [row] else row.ref


class Recruit(Kind):
    """A new hero's name, and perhaps the marks that it already bears: `Bread:7`."""

    def read(self, value: Any) -> str:
        name, colon, kills = str(value).partition(":")
        return NEW_NAME.read(name) + (f":{KILLS.read(kills)}" if colon else "")

    @staticmethod
    def parts(recruit: str) -> tuple[str, int]:
        name, _, kills = recruit.partition(":")
        return name, int(kills or 0)


class CellName(Kind):
    """A coordinate or a fortress, and perhaps `:citadel`. Sea is left for the rules to refuse."""

    def pin(self, world: World, typed: str) -> Position:
        place, colon, part = typed.partition(":")
        if xy := coordinates(place.strip()):
            width, height = realm(world).width, realm(world).height
            if not (0 < xy[0] <= width and 0 < xy[1] <= height):
                corner = Position.at(width, height) if width else "-"
                raise Unusable("unknown-cell", cell=place, corner=str(corner))
            position = Position.at(*xy)
        else:
            position = pick(place, self._fortresses(world), self.label)
        if not colon:
            return position
        cell = world.get(Cell, position)
        is_city = cell is not None and cell.terrain is Terrain.CITY
        if not is_city or not best_matches(part, [(word, True) for word in CITADEL]):
            raise Unusable("no-citadel", cell=typed)
        return position.citadel

    def offer(self, world: World) -> Iterable[str]:
        return [name for name, _position in self._fortresses(world)]

    @staticmethod
    def _fortresses(world: World) -> list[tuple[str, Position]]:
        return [(name, p.capital) for p in world.find(Province) for name in p.capital_names]


class LandName(Kind):
    def __init__(self, label: str, *, is_duchy: bool) -> None:
        super().__init__(label)
        self.is_duchy = is_duchy

    def pin(self, world: World, typed: str) -> str:
        return str(self.of(world, typed))

    def of(self, world: World, typed: str) -> Spelled:
        return pick(typed, self.lands(world), self.label)

    def lands(self, world: World) -> list[tuple[str, Spelled]]:
        lands = [p.its_duchy if self.is_duchy else p.mention(world) for p in world.find(Province)]
        return [(name, land) for land in dict.fromkeys(lands) for name in land.spellings]

    def offer(self, world: World) -> Iterable[str]:
        return [name for name, _land in self.lands(world)]


BOX = NameOf("BOX", Box)
HERO = HeroOr("HERO", Hero)
FORCE: NameOf[Force] = NameOf("FORCE", Player, Box)
WHO: NameOf[Force | Hero] = HeroOr("WHO", Player, Box, Hero)
CELL = CellName("CELL")
PROVINCE = LandName("PROVINCE", is_duchy=False)
DUCHY = LandName("DUCHY", is_duchy=True)

BoxName = Annotated[str, BOX]
HeroName = Annotated[str, HERO]
ForceName = Annotated[str, FORCE]
WhoName = Annotated[str, WHO]
CellRef = Annotated[str, CELL]
ProvinceName = Annotated[str, PROVINCE]
DuchyName = Annotated[str, DUCHY]
RecruitName = Annotated[str, Recruit("NAME[:KILLS]")]


def require_free_force_name(world: World, name: str, own: Force | None = None) -> None:
    """Players and boxes share their names, because a FORCE may be either."""
    if any(other != own for other in FORCE.called(world, name)):
        raise Unusable("name-taken", name=name)


def require_free_hero_name(world: World, name: str, owner: int, own: Hero | None = None) -> None:
    for other in world.find(Hero, folded=fold(name)):
        if other.owner == owner and other != own and not other.is_dead:
            raise Unusable("name-taken", name=name)
