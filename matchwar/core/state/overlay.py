"""Writes that are held above a store, to be saved as changes or simply dropped."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from matchwar.core.state.rows import Change, Id, R, Row
from matchwar.core.state.store import Index, Store, has_values


class Overlay:
    """Holds writes above a store. It loads rows on demand, and reads its own writes."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._written: dict[type[Row], dict[Id, Any]] = {}
        """By class and id: a row of that class, or None for one that is dropped."""
        self._serials: dict[type[Row], int] = {}
        self._indexes: dict[type[Row], Index] = {}

    def get(self, kind: type[R], id: Id | None) -> R | None:
        """Return the row with this id. An empty reference finds nothing."""
        if id is None:
            return None
        written: dict[Id, R | None] | None = self._written.get(kind)
        return written[id] if written and id in written else self.store.get(kind, id)

    def the(self, kind: type[R], id: Id | None) -> R:
        """Return a row that is known to exist, or raise LookupError."""
        row = self.get(kind, id)
        if row is None:
            raise LookupError(kind.table, id)
        return row

    def fresh(self, row: R) -> R:
        """Return the row as it now stands, after any writes since it was read."""
        return self.the(type(row), row.id)

    def find(self, kind: type[R], /, **equal: object) -> list[R]:
        """Return the rows with these values, in order of id. An unknown column is a TypeError."""
        stored = self.store.find(kind, **equal)
        written = self._written.get(kind)
        if not written:
            return stored
        rows = [row for row in stored if row.id not in written]
        ids = self._indexes.setdefault(kind, Index()).candidates(equal, written.values())
        rows += [row for id in ids if (row := written[id]) and has_values(row, equal)]
        return sorted(rows, key=attrgetter("id"))

    def last(self, kind: type[R]) -> R | None:
        """Return the row with the highest id, if there is any."""
        written = self._written.get(kind)
        if not written:
            return next(iter(self.store.latest(kind, 1)), None)
        rows = [row for row in self.store.latest(kind, 1 + len(written)) if row.id not in written]
        return max([*rows, *filter(None, written.values())], key=attrgetter("id"), default=None)

    def serial(self, kind: type[Row]) -> int:
        """Give out the next id for a row that no entry refers to. Ids follow the order of play."""
        if kind not in self._serials:
            latest = self.store.latest(kind, 1)
            self._serials[kind] = int(latest[0].id) if latest else 0
        self._serials[kind] += 1
        return self._serials[kind]

    def put(self, row: R) -> R:
        """Write a whole row, new or not, and return it."""
        self._written.setdefault(type(row), {})[row.id] = row
        if index := self._indexes.get(type(row)):
            index.add(row)
        return row

    def update(self, row: R, **values: object) -> R:
        """Set columns on the row as it now stands, so that a stale copy overwrites nothing else."""
        return self.put(self.fresh(row).replace(**values))

    def add(self, row: R, **amounts: int) -> R:
        """Add amounts to columns of the row as it now stands, and return it."""
        row.require_columns(amounts)
        row = self.fresh(row)
        return self.put(
            row.replace(**{name: getattr(row, name) + n for name, n in amounts.items()})
        )

    def drop(self, *rows: Row) -> None:
        for row in rows:
            self._written.setdefault(type(row), {})[row.id] = None

    def written(self, kind: type[R]) -> list[R]:
        """Return the rows of one class that have been written here and not dropped."""
        return list(filter(None, self._written.get(kind, {}).values()))

    def changes(self) -> list[Change]:
        """List what the writes would change in the store."""
        changes = []
        for kind, rows in self._written.items():
            for id, new in rows.items():
                old = self.store.get(kind, id)
                names: Sequence[str] = kind.column_names
                if old and new:
                    names = [name for name in names if getattr(old, name) != getattr(new, name)]
                if names and (old or new):
                    before, after = (row.columns(names) if row else None for row in (old, new))
                    changes.append(Change(kind.table, id, before, after))
        return changes
