"""The state tables: read as rows, and written only as changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from matchwar.core.spelling.look_alikes import is_deceptive
from matchwar.core.state.rows import Change, Columns, Id, R, sql_value
from matchwar.core.state.store import NOT_NONE, N, in_sound_order
from matchwar.ledger.connections import database
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.memory import TableMemory

BOOKKEEPING = {
    *("journal", "operations", "counters", "settings", "requests", "pictures"),
    *("tombstones", "senders", "_sqlite_migrations"),
}

_TESTS: dict[object, str] = {None: "IS NULL", NOT_NONE: "IS NOT NULL"}

_SUSPECT = """folded GLOB '*[a-zë][а-ӿ]*' OR folded GLOB '*[а-ӿ][a-zë]*'
    OR folded GLOB '*[^ -¬®-˿а-ӿ]*'"""
"""The names that may be deceptive, word for word as format 2 indexes them."""


class State:
    """A `Store`. It remembers what it has read, until the file tells it to forget."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self._execute = file.connection.execute
        self._memory = defaultdict[str, TableMemory](TableMemory)
        file.forget = self._memory.clear

    def get(self, kind: type[R], id: object) -> R | None:
        rows: dict[object, R | None] = self._memory[kind.table].rows
        if id not in rows:
            rows[id] = next(iter(self._select(kind, "WHERE id = ?", [id])), None)
        return rows[id]

    def find(self, kind: type[R], /, **equal: object) -> list[R]:
        found = self._memory[kind.table].found[tuple(equal)]
        values = tuple(map(sql_value, equal.values()))
        if (ids := found.get(values)) is not None:
            return self._known(kind, ids) if ids else []
        # Sorted here, because ORDER BY tempts SQLite to walk the table instead of an index.
        rows = sorted(self._select(kind, *_where(kind, equal)), key=attrgetter("id"))
        found[values] = [row.id for row in rows]
        return rows

    def latest(self, kind: type[R], count: int) -> list[R]:
        return self._listed(kind, (), "ORDER BY id DESC LIMIT ?", [count])

    def find_by_sound(self, kind: type[N], start: str) -> list[N]:
        bounds = [start, f"{start}\U0010ffff"]
        return in_sound_order(self._select(kind, "WHERE sound >= ? AND sound < ?", bounds))

    def deceptive(self, kind: type[N]) -> list[N]:
        def search() -> list[Id]:
            rows = self._select(kind, f"WHERE {_SUSPECT}", [])
            return [row.id for row in rows if is_deceptive(row.folded)]

        return self._known(kind, self._memory[kind.table].answer(_SUSPECT, ("folded",), search))

    def counts(self, kind: type[R], /, *by: str, **equal: object) -> Counter[Any]:
        kind.require_columns(by)
        columns, (where, given) = ", ".join(map(_name, by)), _where(kind, equal)
        query = f"SELECT {columns}, count(*) FROM {kind.table} {where} GROUP BY {columns}"

        def count() -> dict[object, int]:
            rows = self._execute(query, given)
            return {row[:-1]: row[-1] for row in rows} if by[1:] else dict(rows)

        return Counter(self._memory[kind.table].answer((query, *given), (*by, *equal), count))

    def highest(self, kind: type[R], by: str, places: range, /, **equal: object) -> list[R]:
        kind.require_columns([by])
        where, given = _where(kind, equal)
        clause = f"{where} ORDER BY {_name(by)} DESC, id LIMIT ? OFFSET ?"
        return self._listed(kind, (by, *equal), clause, [*given, len(places), places.start])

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
        for change in changes:
            table, id, before, after = change
            self._memory[table].follow(change)
            if after is None:
                self._execute(f"DELETE FROM {_name(table)} WHERE id = ?", [id])
            elif before is None:
                self._execute(_insert(table, *after), list(after.values()))
            else:
                self._execute(_update(table, *after), [*after.values(), id])

    def dump(self) -> dict[str, dict[Id, Columns]]:
        """Read every state table, as columns by id."""
        db = database(self._file.connection)
        return {
            table: {row["id"]: row for row in db.table(table).rows_where(order_by="id")}
            for table in sorted({*db.table_names()} - BOOKKEEPING)
        }

    def _listed(
        self, kind: type[R], columns: tuple[str, ...], clause: str, values: Sequence[object]
    ) -> list[R]:
        """Select rows by a clause that tests and sorts by these columns alone."""

        def select() -> list[Id]:
            return [row.id for row in self._select(kind, clause, values)]

        ids = self._memory[kind.table].answer((clause, *values), columns, select)
        return self._known(kind, ids)

    def _known(self, kind: type[R], ids: list[Id]) -> list[R]:
        rows = self._memory[kind.table].rows
        return [row for id in ids if (row := rows.get(id) or self.get(kind, id))]

    def _select(self, kind: type[R], clause: str, values: Sequence[object]) -> list[R]:
        query = f"{_select(kind.table, kind.column_names)} {clause}"
        found = self._execute(query, values).fetchall()
        known = self._memory[kind.table].rows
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


# Spelling these anew each time would cost `run` a fifteenth of its speed.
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
