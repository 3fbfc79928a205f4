"""Writes that are held above a store, to be saved as changes or simply dropped."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from matchwar.core.rows import Change, Named, R, Row
from matchwar.core.store import Store, has_values


class Overlay:
    """Loads rows on demand, and reads its own writes."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._written: dict[type[Row], dict[Any, Any]] = {}
        self._serials: dict[type[Row], int] = {}
        self._ever_named: dict[tuple[type[Row], str], set[int]] = {}
        """Written ids by folded name, or an import would scan all its rows for each new one."""

    def get(self, kind: type[R], id: Any) -> R | None:
        written: dict[Any, R | None] | None = self._written.get(kind)
        return written[id] if written and id in written else self.store.get(kind, id)

    def the(self, kind: type[R], id: Any) -> R:
        """A row that is known to exist."""
        row = self.get(kind, id)
        if row is None:
            raise LookupError(kind.table, id)
        return row

    def fresh(self, row: R) -> R:
        return self.the(type(row), row.id)

    def find(self, kind: type[R], **equal: Any) -> list[R]:
        stored = self.store.find(kind, **equal)
        written = self._written.get(kind)
        if not written:
            return stored
        rows = [row for row in stored if row.id not in written]
        ids = self._ever_named.get((kind, equal["folded"]), ()) if "folded" in equal else written
        rows += [row for id in ids if (row := written[id]) and has_values(row, equal)]
        return sorted(rows, key=attrgetter("id"))

    def last(self, kind: type[R]) -> R | None:
        written = self._written.get(kind)
        if not written:
            return next(iter(self.store.latest(kind, 1)), None)
        rows = [row for row in self.store.latest(kind, 1 + len(written)) if row.id not in written]
        return max([*rows, *filter(None, written.values())], key=attrgetter("id"), default=None)

    def serial(self, kind: type[Row]) -> int:
        """The next id for a row that no entry refers to. These ids follow the order of play."""
        if kind not in self._serials:
            latest = self.store.latest(kind, 1)
            self._serials[kind] = latest[0].id if latest else 0
        self._serials[kind] += 1
        return self._serials[kind]

    def put(self, row: R) -> R:
        self._written.setdefault(type(row), {})[row.id] = row
        if isinstance(row, Named):
            self._ever_named.setdefault((type(row), row.folded), set()).add(row.id)
        return row

    def update(self, row: R, **values: Any) -> R:
        """Sets columns on the row as it now stands, so a stale copy overwrites nothing else."""
        return self.put(self.fresh(row).replace(**values))

    def add(self, row: R, **amounts: int) -> R:
        row = self.fresh(row)
        return self.put(
            row.replace(**{name: getattr(row, name) + n for name, n in amounts.items()})
        )

    def drop(self, *rows: Row) -> None:
        for row in rows:
            self._written.setdefault(type(row), {})[row.id] = None

    def written(self, kind: type[R]) -> list[R]:
        return list(filter(None, self._written.get(kind, {}).values()))

    def changes(self) -> list[Change]:
        changes = []
        for kind, rows in self._written.items():
            for id, new in rows.items():
                old = self.store.get(kind, id)
                names: Sequence[str] = kind.column_names
                if old and new:
                    was = vars(old)
                    names = [name for name, value in vars(new).items() if value != was[name]]
                if names and (old or new):
                    before, after = (row.columns(names) if row else None for row in (old, new))
                    changes.append(Change(kind.table, id, before, after))
        return changes
