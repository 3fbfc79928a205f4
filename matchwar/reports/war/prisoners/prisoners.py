"""Who holds whose matches prisoner, and where."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Annotated, TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.phrase import Typed
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.world import World
from matchwar.reports.mentions import lords_of, place_name
from matchwar.war.map.geography import Position
from matchwar.war.rows import Hero, HeroState, Lot

_Custody = tuple[int | None, int, Position | None]
"""A captor, an owner, and where the prisoners are shut in, if not in the prison."""


class LotSummary(TypedDict):
    """The prisoners of one captor and one owner, in one place."""

    captor: str
    owner: str
    place: PlaceName | None
    """None for the prison."""
    unnamed: int
    heroes: list[str]


class PrisonersReport(TypedDict):
    total: int
    pinned: int
    lots: list[LotSummary]
    lords: dict[str, str | None]


class PrisonersList(Query[PrisonersReport]):
    """Ask for all the prisoners, or those of one captor or owner."""

    words = "prisoners list"
    held_by: Annotated[PlayerName | None, Typed("captor")] = None
    owner: PlayerName | None = None

    def answer(self, world: World) -> PrisonersReport:
        found = lots(
            world,
            captor=PLAYER.of(world, self.held_by) if self.held_by else None,
            owner=PLAYER.of(world, self.owner) if self.owner else None,
        )
        return {
            "total": _head_count(found),
            "pinned": _head_count(lot for lot in found if lot["place"]),
            "lots": found,
            "lords": lords_of(world),
        }


def lots(
    world: World, *, captor: Player | None = None, owner: Player | None = None
) -> list[LotSummary]:
    """Group the prisoners, unnamed and heroes together, by captor, owner and place."""
    unnamed: Counter[_Custody] = Counter()
    heroes: defaultdict[_Custody, list[str]] = defaultdict(list)
    for lot in world.find(Lot):
        unnamed[lot.captor, lot.owner, lot.pinned] += lot.unnamed
    for hero in world.find(Hero, state=HeroState.PRISONER):
        heroes[hero.captor, hero.owner, hero.pinned].append(hero.name)
    custodies = sorted({*unnamed, *heroes}, key=lambda held: (held[:2], held[2] or ""))
    return [
        {
            "captor": world.the(Player, held_by).name,
            "owner": world.the(Player, owned_by).name,
            "place": place_name(world, place),
            "unnamed": unnamed[held_by, owned_by, place],
            "heroes": heroes[held_by, owned_by, place],
        }
        for held_by, owned_by, place in custodies
        if (captor is None or captor.id == held_by) and (owner is None or owner.id == owned_by)
    ]


def _head_count(found: Iterable[LotSummary]) -> int:
    return sum(lot["unnamed"] + len(lot["heroes"]) for lot in found)
