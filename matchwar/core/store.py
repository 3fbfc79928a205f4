"""Where the rules read rows from."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from matchwar.core.facts import Data
from matchwar.core.rows import Change, Named, R, Row

N = TypeVar("N", bound=Named)

ANY = ...
"""As a value for `find`: anything but None."""


class Store(Protocol):
    def get(self, kind: type[R], id: Any) -> R | None: ...

    def find(self, kind: type[R], **equal: Any) -> list[R]:
        """The rows with these values, in order of id."""

    def latest(self, kind: type[R], count: int) -> list[R]:
        """The rows with the highest ids, highest first."""

    def sounding(self, kind: type[N], start: str) -> list[N]:
        """The rows whose sound key begins so."""

    def last_given(self, counter: str) -> int:
        """The highest permanent id ever handed out, undone or not."""


def has_values(row: Row, equal: Data) -> bool:
    return all(
        getattr(row, name) is not None if value is ANY else getattr(row, name) == value
        for name, value in equal.items()
    )


class MemoryStore:
    """The state that a run of stored changes adds up to: the past, or an empty table."""

    def __init__(self) -> None:
        self.tables: defaultdict[str, dict[Any, Data]] = defaultdict(dict)
        self._decoded: dict[tuple[str, Any], Any] = {}

    def apply(self, changes: Iterable[Change]) -> None:
        for table, id, _before, after in changes:
            self._decoded.pop((table, id), None)
            if after is None:
                del self.tables[table][id]
            else:
                self.tables[table].setdefault(id, {}).update(after)

    def get(self, kind: type[R], id: Any) -> R | None:
        return self._row(kind, id) if id in self.tables[kind.table] else None

    def find(self, kind: type[R], **equal: Any) -> list[R]:
        return [row for row in self._rows(kind) if has_values(row, equal)]

    def latest(self, kind: type[R], count: int) -> list[R]:
        return [self._row(kind, id) for id in sorted(self.tables[kind.table], reverse=True)[:count]]

    def sounding(self, kind: type[N], start: str) -> list[N]:
        return [row for row in self._rows(kind) if row.sound.startswith(start)]

    def last_given(self, counter: str) -> int:
        return int(max(self.tables[counter], default=0))

    def _rows(self, kind: type[R]) -> list[R]:
        return [self._row(kind, id) for id in sorted(self.tables[kind.table])]

    def _row(self, kind: type[R], id: Any) -> R:
        row: R | None = self._decoded.get((kind.table, id))
        if row is None:
            columns = self.tables[kind.table][id]
            row = kind.from_columns([columns[name] for name in kind.column_names])
            self._decoded[kind.table, id] = row
        return row
