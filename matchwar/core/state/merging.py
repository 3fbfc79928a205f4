"""Making one row of two, in every table of either game."""

from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.core.state.rows import Named, Row
from matchwar.core.world import World


def absorb(world: World, duplicate: Named, survivor: Named) -> None:
    """Drop the duplicate, and point at the survivor every column that pointed at it."""
    world.drop(duplicate)
    for kind in _kinds(Row):
        for column in kind.columns_pointing_into(duplicate.table):
            for row in world.find(kind, **{column: duplicate.id}):
                row = world.update(row, **{column: survivor.id})
                if len({getattr(row, name) for name in kind.distinct}) < len(kind.distinct):
                    raise Unusable("not-the-same", names=[duplicate.name, survivor.name])


def _kinds(base: type[Row]) -> Iterator[type[Row]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds(kind)
