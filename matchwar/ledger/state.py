"""The state tables: read as rows, and written only as changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from matchwar.core.looks import is_deceptive
from matchwar.core.rows import Change, Columns, Id, R, sql_value
from matchwar.core.store import NOT_NONE, N, in_sound_order
from matchwar.ledger.file import CampaignFile

BOOKKEEPING = {
    *("journal", "operations", "counters", "settings", "requests", "pictures"),
    "_sqlite_migrations",
}

_TESTS: dict[object, str] = {None: "IS NULL", NOT_NONE: "IS NOT NULL"}
_Searches = dict[tuple[str, ...], dict[object, list[Id]]]
"""The ids that each search of a table has found, by its columns and then by their values.

A defaultdict has been read ahead, so a value that it lacks finds nothing.
"""

_SUSPECT = """folded GLOB '*[a-zë][а-ӿ]*' OR folded GLOB '*[а-ӿ][a-zë]*'
    OR folded GLOB '*[^ -¬®-˿а-ӿ]*'"""
"""The names that may be deceptive, word for word as format 2 indexes them."""


class State:
    """A `Store`. It remembers what it has read, until the file tells it to forget."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self._execute = file.connection.execute
        self._rows: defaultdict[str, dict[object, Any]] = defaultdict(dict)
        self._found: defaultdict[str, _Searches] = defaultdict(dict)
        file.forget = self._forget

    def _forget(self) -> None:
        self._rows.clear()
        self._found.clear()

    def get(self, kind: type[R], id: object) -> R | None:
        rows: dict[object, R | None] = self._rows[kind.table]
        if id not in rows:
            rows[id] = next(iter(self._select(kind, "WHERE id = ?", [id])), None)
        return rows[id]

    def find(self, kind: type[R], /, **equal: object) -> list[R]:
        found = self._found[kind.table].setdefault(tuple(equal), {})
        values = tuple(map(sql_value, equal.values()))
        if values not in found and (NOT_NONE in values or not isinstance(found, defaultdict)):
            # Sorted here, because ORDER BY tempts SQLite to walk the table instead of an index.
            rows = self._select(kind, *_where(kind, equal))
            found[values] = sorted(row.id for row in rows)
        return self._known(kind, ids) if (ids := found[values]) else []

    def latest(self, kind: type[R], count: int) -> list[R]:
        found = self._found[kind.table].setdefault((), {})
        if count not in found:
            rows = self._select(kind, "ORDER BY id DESC LIMIT ?", [count])
            found[count] = [row.id for row in rows]
        return self._known(kind, found[count])

    def _known(self, kind: type[R], ids: list[Id]) -> list[R]:
        rows = self._rows[kind.table]
        return [row for id in ids if (row := rows.get(id) or self.get(kind, id))]

    def find_by_sound(self, kind: type[N], start: str) -> list[N]:
        bounds = [start, f"{start}\U0010ffff"]
        return in_sound_order(self._select(kind, "WHERE sound >= ? AND sound < ?", bounds))

    def deceptive(self, kind: type[N]) -> list[N]:
        found = self._found[kind.table].setdefault(("name", "folded"), {})
        if _SUSPECT not in found:
            rows = self._select(kind, f"WHERE {_SUSPECT}", [])
            found[_SUSPECT] = [row.id for row in rows if is_deceptive(row.folded)]
        return self._known(kind, found[_SUSPECT])

    def counts(self, kind: type[R], /, *by: str, **equal: object) -> Counter[Any]:
        kind.require_columns(by)
        columns, (where, given) = ", ".join(map(_name, by)), _where(kind, equal)
        query = f"SELECT {columns}, count(*) FROM {kind.table} {where} GROUP BY {columns}"
        rows = self._execute(query, given)
        return Counter({row[:-1] if by[1:] else row[0]: row[-1] for row in rows})

    def read_ahead(self, kind: type[R], column: str) -> None:
        found = defaultdict[object, list[Id]](list)
        for row in self.find(kind):
            found[(sql_value(getattr(row, column)),)].append(row.id)
        self._found[kind.table][(column,)] = found

    def highest(self, kind: type[R], by: str, places: range, /, **equal: object) -> list[R]:
        kind.require_columns([by])
        where, given = _where(kind, equal)
        clause = f"{where} ORDER BY {_name(by)} DESC, id LIMIT ? OFFSET ?"
        return self._select(kind, clause, [*given, len(places), places.start])

    def containing(self, kind: type[N], column: str, part: str, count: int) -> list[N]:
        kind.require_columns([column])
        place = f"instr({_name(column)}, ?)"
        clause = f"WHERE {place} ORDER BY {place}, length({_name(column)}), id LIMIT ?"
        return self._select(kind, clause, [part, part, count])

    def last_given(self, counter: str) -> int:
        found = self._execute("SELECT last FROM counters WHERE id = ?", [counter]).fetchone()
        return int(found[0]) if found else 0

    def give(self, counter: str, last: int) -> None:
        """Use up the numbers to `last`. Undo leaves counters alone, so none is given twice."""
        self._execute(
            "INSERT INTO counters VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET last = max(last, excluded.last)",
            [counter, last],
        )

    def apply(self, changes: Iterable[Change]) -> None:
        for table, id, before, after in changes:
            if (known := self._rows[table].pop(id, None)) and after:
                self._rows[table][id] = known.with_columns(after)
            self._outdate(self._found[table], before, after)
            if after is None:
                self._execute(f"DELETE FROM {_name(table)} WHERE id = ?", [id])
            elif before is None:
                self._execute(_insert(table, *after), list(after.values()))
            else:
                self._execute(_update(table, *after), [*after.values(), id])

    @staticmethod
    def _outdate(searches: _Searches, before: Columns | None, after: Columns | None) -> None:
        """Forget the searches whose result a change may alter."""
        for columns, found in searches.items():
            if before and after and after.keys().isdisjoint(columns):
                continue
            if len(columns) != 1 or isinstance(found, defaultdict):
                searches[columns] = {}
                continue
            for row in (before, after):
                if row:
                    found.pop((row[columns[0]],), None)
                    found.pop((NOT_NONE,), None)

    def dump(self) -> dict[str, dict[Id, Columns]]:
        """Read every state table, as columns by id."""
        tables = {}
        for table in sorted(self._file.table_names() - BOOKKEEPING):
            cursor = self._execute(f"SELECT * FROM {_name(table)} ORDER BY id")
            names = [column[0] for column in cursor.description]
            rows = (dict(zip(names, row, strict=True)) for row in cursor)
            tables[table] = {row["id"]: row for row in rows}
        return tables

    def _select(self, kind: type[R], clause: str, values: Sequence[object]) -> list[R]:
        found = self._execute(
            f"{_select(kind.table, kind.column_names)} {clause}", values
        ).fetchall()
        known = self._rows[kind.table]
        try:
            rows: list[R] = [known.get(row[0]) or kind.from_columns(row) for row in found]
        except (TypeError, ValueError) as error:
            raise self._file.damaged() from error
        known.update((row.id, row) for row in rows)
        return rows


def _where(kind: type[R], equal: Mapping[str, object]) -> tuple[str, list[object]]:
    """Make the clause that finds rows with these values, and its parameters."""
    kind.require_columns(equal)
    values = list(map(sql_value, equal.values()))
    # `IS ?` would do for None too, but keeps SQLite from using a partial index.
    tests = (f"{n} {_TESTS.get(v, '= ?')}" for n, v in zip(equal, values, strict=True))
    return f"WHERE {' AND '.join(tests) or 1}", [value for value in values if value not in _TESTS]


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
