"""Which cells touch, and what it costs to enter one."""

from matchwar.core.house import house_rule
from matchwar.core.world import World
from matchwar.war.map.geography import Cell, Position, Terrain, realm

_EDGES = ((0, -1), (-1, 0), (1, 0), (0, 1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def cell_at(world: World, position: Position) -> Cell | None:
    """Return the cell at a position, or None for sea. A citadel gives its city."""
    return world.get(Cell, position.cell)


def around(world: World, position: Position) -> list[Position]:
    """List the cells that touch this one, sea included."""
    if not position.on_grid:
        return []
    steps = _EDGES + _CORNERS if house_rule(world, "diagonals") == "on" else _EDGES
    (column, row), size = position.xy, realm(world)
    return [
        Position.at(column + right, row + down)
        for right, down in steps
        if 0 < column + right <= size.width and 0 < row + down <= size.height
    ]


def neighbours(world: World, position: Position) -> list[Position]:
    """List the positions one step away, a city's citadel included. A citadel has only its city."""
    if position.in_citadel:
        return [position.cell]
    cell = cell_at(world, position)
    citadel = [position.citadel] if cell and cell.terrain is Terrain.CITY else []
    return around(world, position) + citadel


def is_fortified(world: World, position: Position) -> bool:
    cell = cell_at(world, position)
    return cell is not None and cell.is_fortress


def step_cost(world: World, position: Position) -> int:
    """Return the moves that it takes to enter a position."""
    cell = cell_at(world, position)
    return 2 if cell is None or cell.terrain is Terrain.FIELD else 1


def room(world: World, position: Position) -> int:
    """Return how many boxes may stand in a position."""
    return 3 if is_fortified(world, position) else 2
