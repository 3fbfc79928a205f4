"""The names of players, boxes and heroes, as commands take them."""

import re
from typing import Annotated, Any, cast

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import NEW_NAME, Kind, Whole
from matchwar.core.phrases.names import NameOf, declined, first_of_namesakes, twins
from matchwar.core.players import PLAYER, Player
from matchwar.core.spelling.folding import best_matches, fold
from matchwar.core.state.store import N
from matchwar.core.world import World
from matchwar.war.armies.pointing import box_declined, box_of, box_pointed_at
from matchwar.war.rows import Box, Force, Hero

KILLS = Whole(0, 100_000)


class NameWithOwner(NameOf[N]):
    """Names that may be a hero's. Heroes can share a name, so `Ann/Bread` says whose is meant."""

    is_listed = True

    def matches(self, world: World, typed: str, *, prefix: bool = True) -> list[N]:
        if "/" not in typed:
            return super().matches(world, typed, prefix=prefix)
        owner, _, name = typed.partition("/")
        heroes: list[Any] = world.find(Hero, owner=PLAYER.of(world, owner).id, folded=fold(name))
        if not heroes:
            theirs = world.find(Hero, owner=PLAYER.of(world, owner).id)
            heroes = best_matches(name, [(hero.name, hero) for hero in theirs], prefix=prefix)
        return first_of_namesakes(heroes)

    def declined(self, world: World, typed: str) -> list[N]:
        if "/" not in typed:
            return super().declined(world, typed)
        owner, _, name = typed.partition("/")
        theirs: list[Any] = world.find(Hero, owner=PLAYER.of(world, owner).id)
        return first_of_namesakes(declined(name, [(hero.name, hero) for hero in theirs]))

    def full(self, world: World, row: N) -> str:
        if not isinstance(row, Hero) or self.matches(world, row.name) == [row]:
            return row.name
        owned = f"{world.the(Player, row.owner).name}/{row.name}"
        return owned if self.matches(world, owned) == [row] else row.ref


class BoxOrPointer(NameOf[N]):
    """Names that may be a box's, for which its cell or a hero in it will do."""

    def of(self, world: World, typed: str) -> N:
        if re.fullmatch("[@№][0-9]{1,18}", typed):
            return cast(N, box_of(world, HERO.of(world, typed)))
        return super().of(world, typed)

    def pointed_at(self, world: World, typed: str) -> list[N]:
        return _as_rows(box_pointed_at(world, typed, HERO))

    def declined(self, world: World, typed: str) -> list[N]:
        return super().declined(world, typed) or _as_rows(box_declined(world, typed, HERO))


class WhoOrCell(NameWithOwner[N]):
    """Names of fighters. A cell stands for its box, and a hero stays the hero."""

    def pointed_at(self, world: World, typed: str) -> list[N]:
        return _as_rows(box_pointed_at(world, typed, None))

    def declined(self, world: World, typed: str) -> list[N]:
        return super().declined(world, typed) or _as_rows(box_declined(world, typed, None))


def _as_rows(box: Box | None) -> list[Any]:
    return [box] if box else []


class Recruit(Kind):
    """A new hero's name, and perhaps the marks that it already bears: `Bread:7`."""

    is_listed = True

    def read(self, value: object) -> str:
        name, colon, kills = str(value).partition(":")
        return NEW_NAME.read(name) + (f":{KILLS.read(kills)}" if colon else "")

    def identify(self, world: World, typed: str) -> str:
        name, colon, kills = typed.partition(":")
        return NEW_NAME.identify(world, name) + colon + kills

    @staticmethod
    def parts(recruit: str) -> tuple[str, int]:
        """Split a recruit into its name and its kills."""
        name, _, kills = recruit.partition(":")
        return name, int(kills or 0)


BOX = BoxOrPointer("BOX", Box)
HERO = NameWithOwner("HERO", Hero)
FORCE: NameOf[Force] = BoxOrPointer("FORCE", Player, Box)
WHO: NameOf[Force | Hero] = WhoOrCell("WHO", Player, Box, Hero)

BoxName = Annotated[str, BOX]
HeroName = Annotated[str, HERO]
ForceName = Annotated[str, FORCE]
WhoName = Annotated[str, WHO]
RecruitName = Annotated[str, Recruit("NAME[:KILLS]")]


def require_free_force_name(world: World, name: str, own: Force | None = None) -> None:
    """Raise Unusable if another player or box has the name, since a FORCE may be either."""
    if any(other != own for other in FORCE.called(world, name)):
        raise Unusable("name-taken", name=name)


def require_free_hero_name(world: World, name: str, owner: int, own: Hero | None = None) -> None:
    """Raise Unusable if the owner has another living hero of that name."""
    for other in (*world.find(Hero, folded=fold(name), owner=owner), *twins(world, Hero, name)):
        if other.owner == owner and other != own and not other.is_dead:
            raise Unusable("name-taken", name=name)
