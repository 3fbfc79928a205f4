"""Rows and positions as a report gives them: by the names that they have now."""

from collections.abc import Iterable

from matchwar.core.facts import PlaceName
from matchwar.core.players import Player, players
from matchwar.core.state.rows import Named
from matchwar.core.world import World
from matchwar.war.map.geography import Position


def names(rows: Iterable[Named]) -> list[str]:
    return [row.name for row in rows]


def name_by_id(world: World, kind: type[Named], id: int | None) -> str | None:
    """Name the row that an optional column points at."""
    row = world.get(kind, id)
    return row.name if row else None


def lords_of(world: World) -> dict[str, str | None]:
    """Name every player, in the order of joining, with their lord. A view colours them by it."""
    return {player.name: name_by_id(world, Player, player.lord) for player in players(world)}


def place_name(world: World, at: Position | None) -> PlaceName | None:
    """Name an optional position."""
    return at.mention(world) if at else None


def place_names(world: World, positions: Iterable[Position]) -> list[PlaceName]:
    return [at.mention(world) for at in positions]
