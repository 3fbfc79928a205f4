"""Where the rules read rows from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any, Protocol, TypeVar

from matchwar.core.spelling.look_alikes import is_deceptive
from matchwar.core.state.rows import Change, Columns, Id, Named, R, Row

N = TypeVar("N", bound=Named)

NOT_NONE = ...
"""As a value for `find`: anything but None."""


class Store(Protocol):
    """The saved state, as the rules read it: SQLite, or the past in memory."""

    def get(self, kind: type[R], id: Id) -> R | None:
        """Return the row with this id, if there is one."""

    def find(self, kind: type[R], /, **equal: object) -> list[R]:
        """Return the rows with these values, in order of id. An unknown column is a TypeError."""

    def latest(self, kind: type[R], count: int) -> list[R]:
        """Return the rows with the highest ids, highest first."""

    def find_by_sound(self, kind: type[N], start: str) -> list[N]:
        """Return the rows whose sound key begins so, in order of that key and then of id."""

    def deceptive(self, kind: type[N]) -> list[N]:
        """Return the few rows with a mixed word or an invisible character in their names."""

    def counts(self, kind: type[R], /, *by: str, **equal: object) -> Counter[Any]:
        """Count the rows with these values for each value of a column, or tuple of several."""

    def highest(self, kind: type[R], by: str, places: range, /, **equal: object) -> list[R]:
        """Rank the rows with these values by a column, highest first, and return some places."""

    def containing(self, kind: type[N], column: str, part: str, count: int) -> list[N]:
        """Return a few rows with this text in a column: the earliest in it, then the shortest."""

    def last_given(self, counter: str) -> int:
        """Return the highest permanent id ever handed out, undone or not."""


def has_values(row: Row, equal: Mapping[str, object]) -> bool:
    """Say whether a row is one that `find` would give for these values."""
    return all(
        getattr(row, name) is not None if value is NOT_NONE else getattr(row, name) == value
        for name, value in equal.items()
    )


class Index:
    """Narrows a search of rows in memory, or an import would scan all its rows for each new one.

    It may list a row under values that it no longer has, so what it gives must be checked.
    """

    def __init__(self) -> None:
        self._ids: dict[tuple[str, ...], defaultdict[tuple[object, ...], set[Id]]] = {}

    def add(self, row: Row) -> None:
        for names, ids in self._ids.items():
            ids[tuple(getattr(row, name) for name in names)].add(row.id)

    def discard(self, row: Row) -> None:
        for names, ids in self._ids.items():
            ids[tuple(getattr(row, name) for name in names)].discard(row.id)

    def candidates(self, equal: Mapping[str, object], rows: Iterable[Row | None]) -> Iterable[Id]:
        """Return the ids that may have these values. `rows` is read at a first such search."""
        names = tuple(name for name, value in equal.items() if _is_key(value))
        if names not in self._ids:
            ids = self._ids[names] = defaultdict[tuple[object, ...], set[Id]](set)
            for row in filter(None, rows):
                ids[tuple(getattr(row, name) for name in names)].add(row.id)
        return self._ids[names].get(tuple(equal[name] for name in names), ())


def _is_key(value: object) -> bool:
    return value is not NOT_NONE and not isinstance(value, dict)


def in_sound_order(rows: Iterable[N]) -> list[N]:
    return sorted(rows, key=lambda row: (row.sound, row.id))


class MemoryStore:
    """The state that a run of stored changes adds up to: the past, or an empty table."""

    def __init__(self) -> None:
        self.tables: defaultdict[str, dict[Id, Columns]] = defaultdict(dict)
        self._decoded: dict[tuple[str, Id], Row] = {}
        self._indexes: dict[str, Index] = {}
        self._unindexed: defaultdict[str, set[Id]] = defaultdict(set)

    def apply(self, changes: Iterable[Change]) -> None:
        for table, id, _before, after in changes:
            old = self._decoded.pop((table, id), None)
            if index := self._indexes.get(table):
                self._unindexed[table].add(id)
                if old:
                    index.discard(old)
            if after is None:
                del self.tables[table][id]
            else:
                self.tables[table].setdefault(id, {}).update(after)

    def get(self, kind: type[R], id: Id) -> R | None:
        return self._row(kind, id) if id in self.tables[kind.table] else None

    def find(self, kind: type[R], /, **equal: object) -> list[R]:
        kind.require_columns(equal)
        table, index = self.tables[kind.table], self._indexes.setdefault(kind.table, Index())
        for id in self._unindexed.pop(kind.table, ()):
            if id in table:
                index.add(self._row(kind, id))
        ids = sorted(index.candidates(equal, (self._row(kind, id) for id in table)))
        return [row for id in ids if (row := self.get(kind, id)) and has_values(row, equal)]

    def latest(self, kind: type[R], count: int) -> list[R]:
        return [self._row(kind, id) for id in sorted(self.tables[kind.table], reverse=True)[:count]]

    def find_by_sound(self, kind: type[N], start: str) -> list[N]:
        return in_sound_order(row for row in self._rows(kind) if row.sound.startswith(start))

    def deceptive(self, kind: type[N]) -> list[N]:
        return [row for row in self._rows(kind) if is_deceptive(row.folded)]

    def counts(self, kind: type[R], /, *by: str, **equal: object) -> Counter[Any]:
        return Counter(map(attrgetter(*by), self.find(kind, **equal)))

    def highest(self, kind: type[R], by: str, places: range, /, **equal: object) -> list[R]:
        ranked = sorted(self.find(kind, **equal), key=attrgetter(by), reverse=True)
        return ranked[places.start : places.stop]

    def containing(self, kind: type[N], column: str, part: str, count: int) -> list[N]:
        text = attrgetter(column)
        rows = (row for row in self._rows(kind) if part in text(row))
        return sorted(rows, key=lambda row: (text(row).index(part), len(text(row))))[:count]

    def last_given(self, counter: str) -> int:
        return int(max(self.tables[counter], default=0))

    def _rows(self, kind: type[R]) -> list[R]:
        return [self._row(kind, id) for id in sorted(self.tables[kind.table])]

    def _row(self, kind: type[R], id: Id) -> R:
        row = self._decoded.get((kind.table, id))
        if not isinstance(row, kind):
            columns = self.tables[kind.table][id]
            row = kind.from_columns([columns[name] for name in kind.column_names])
            self._decoded[kind.table, id] = row
        return row
