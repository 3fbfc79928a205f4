"""The state tables: read as rows, and written only as changes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from operator import attrgetter
from typing import Any

from matchwar.core.facts import Data
from matchwar.core.rows import Change, R
from matchwar.core.store import ANY, N
from matchwar.ledger.file import CampaignFile

BOOKKEEPING = {"journal", "operations", "counters", "settings", "_sqlite_migrations"}


class State:
    """A `Store`. It remembers what it has read, so `forget` must open each transaction."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self._execute = file.connection.execute
        self._rows: dict[str, dict[Any, Any]] = {}
        self._found: dict[str, dict[Any, Any]] = {}

    def forget(self) -> None:
        self._rows.clear()
        self._found.clear()

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Writes that may yet be refused. An exception takes them back, even inside a batch."""
        try:
            with self._file.db.atomic():
                yield
        except BaseException:
            self.forget()
            raise

    def get(self, kind: type[R], id: Any) -> R | None:
        rows: dict[Any, R | None] = self._rows.setdefault(kind.table, {})
        if id not in rows:
            rows[id] = next(iter(self._select(kind, "WHERE id = ?", [id])), None)
        return rows[id]

    def find(self, kind: type[R], **equal: Any) -> list[R]:
        found: dict[Any, list[R]] = self._found.setdefault(kind.table, {})
        question = tuple(equal.items())
        if question not in found:
            tests = [
                f"{name} IS NOT NULL" if value is ANY else f"{name} = ?" for name, value in question
            ]
            values = [value for value in equal.values() if value is not ANY]
            # Sorted here, because ORDER BY tempts SQLite to walk the table instead of an index.
            rows = self._select(kind, f"WHERE {' AND '.join(tests) or 1}", values)
            found[question] = sorted(rows, key=attrgetter("id"))
        return list(found[question])

    def latest(self, kind: type[R], count: int) -> list[R]:
        found: dict[Any, list[R]] = self._found.setdefault(kind.table, {})
        if count not in found:
            found[count] = self._select(kind, "ORDER BY id DESC LIMIT ?", [count])
        return list(found[count])

    def sounding(self, kind: type[N], start: str) -> list[N]:
        return self._select(kind, "WHERE sound >= ? AND sound < ?", [start, f"{start}\U0010ffff"])

    def last_given(self, counter: str) -> int:
        found = self._execute("SELECT last FROM counters WHERE id = ?", [counter]).fetchone()
        return int(found[0]) if found else 0

    def give(self, counter: str, last: int) -> None:
        """Counters are outside the undoable state, so that no number is given twice."""
        self._execute(
            "INSERT INTO counters VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET last = max(last, excluded.last)",
            [counter, last],
        )

    def apply(self, changes: Iterable[Change]) -> None:
        for table, id, before, after in changes:
            self._rows.get(table, {}).pop(id, None)
            self._found.pop(table, None)
            if after is None:
                self._execute(f"DELETE FROM {_name(table)} WHERE id = ?", [id])
            elif before is None:
                self._execute(_insert(table, *after), list(after.values()))
            else:
                self._execute(_update(table, *after), [*after.values(), id])

    def dump(self) -> dict[str, dict[Any, Data]]:
        """Every state table, as columns by id."""
        db = self._file.db
        return {
            table: {row["id"]: row for row in db.table(table).rows_where(order_by="id")}
            for table in sorted(set(db.table_names()) - BOOKKEEPING)
        }

    def _select(self, kind: type[R], clause: str, values: list[Any]) -> list[R]:
        found = self._execute(
            f"{_select(kind.table, kind.column_names)} {clause}", values
        ).fetchall()
        try:
            return [kind.from_columns(columns) for columns in found]
        except (TypeError, ValueError) as error:
            raise self._file.damaged() from error


def _name(identifier: str) -> str:
    return '"{}"'.format(identifier.replace('"', '""'))


@cache
def _select(table: str, columns: tuple[str, ...]) -> str:
    # Qualified, or SQLite would read a missing column's name as a string.
    return f"SELECT {', '.join(f'{table}.{_name(column)}' for column in columns)} FROM {table}"


@cache
def _insert(table: str, *columns: str) -> str:
    names, marks = ", ".join(map(_name, columns)), ", ".join("?" * len(columns))
    return f"INSERT INTO {_name(table)} ({names}) VALUES ({marks})"


@cache
def _update(table: str, *columns: str) -> str:
    return f"UPDATE {_name(table)} SET {', '.join(f'{_name(c)} = ?' for c in columns)} WHERE id = ?"
