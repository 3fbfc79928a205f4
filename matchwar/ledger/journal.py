"""The journal keeps every version of every entry, and the operations that made them live."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from matchwar.core.facts import Data, Fact, packed, to_json, unpacked
from matchwar.core.rows import Change
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.state import State

Action = Literal["log", "erase", "amend", "insert"]


class Record(NamedTuple):
    """One version of an entry. Its number is for good, and its position is its place in play."""

    number: int
    position: int
    at: str
    command: str
    words: str
    entry: Data
    decided: Data
    overruled: list[str]
    facts: list[Fact]
    revision: str | None = None
    """`amended` or `inserted`, if it was not simply logged."""
    was: str | None = None
    """The command that an amended entry replaced."""
    live: bool = True
    id: int = 0


class Operation(NamedTuple):
    """One undo step: some versions made way for others."""

    id: int
    action: Action
    number: int
    command: str
    removed: list[int]
    added: list[int]


_COLUMNS = ", ".join(Record._fields)
_AS_JSON = ("entry", "decided", "overruled", "facts")
_WRITTEN = [column for column in (*Record._fields, "changes") if column != "id"]
_INSERT = f"INSERT INTO journal ({', '.join(_WRITTEN)}) VALUES (:{', :'.join(_WRITTEN)})"


class Journal:
    def __init__(self, file: CampaignFile, state: State) -> None:
        self._execute = file.connection.execute
        self._state = state

    def append(self, record: Record, changes: list[Change]) -> int:
        """Stores a live version and applies its changes."""
        row = record._replace(facts=packed(record.facts))._asdict() | {"changes": changes}
        row |= {column: to_json(row[column]) for column in (*_AS_JSON, "changes")}
        cursor = self._execute(_INSERT, row)
        self._state.apply(changes)
        self._state.give("journal", record.number)
        for table, ids in record.decided.get("ids", {}).items():
            self._state.give(table, max(ids.values(), default=0))
        return int(cursor.lastrowid or 0)

    def withdraw(self, versions: Sequence[int]) -> None:
        for version in reversed(versions):
            self._state.apply(change.reversed() for change in reversed(self.changes(version)))
            self._execute("UPDATE journal SET live = 0 WHERE id = ?", [version])

    def reinstate(self, versions: Sequence[int]) -> None:
        for version in versions:
            self._state.apply(self.changes(version))
            self._execute("UPDATE journal SET live = 1 WHERE id = ?", [version])

    def changes(self, version: int) -> list[Change]:
        (text,) = self._execute("SELECT changes FROM journal WHERE id = ?", [version]).fetchone()
        return [Change(*change) for change in json.loads(text)]

    def next_position(self) -> int:
        (last,) = self._execute("SELECT max(position) FROM journal WHERE live = 1").fetchone()
        return 0 if last is None else int(last) + 1

    def live(self, start: int = 0) -> Iterator[Record]:
        return self._records("live = 1 AND position >= ? ORDER BY position", start)

    def backwards(self) -> Iterator[Record]:
        """The live entries that players have logged, the latest first."""
        return self._records("live = 1 AND number > 0 ORDER BY position DESC")

    def numbered(self, number: int) -> Record | None:
        return next(self._records("number = ? AND +live = 1", number), None)

    def has_used(self, number: int) -> bool:
        return bool(self._execute("SELECT 1 FROM journal WHERE number = ?", [number]).fetchone())

    def withdrawn(self) -> Iterator[Record]:
        """The last version of each entry that has been undone or erased."""
        return self._records(
            "id IN (SELECT max(id) FROM journal GROUP BY number HAVING NOT max(live))"
        )

    def _records(self, clause: str, *values: Any) -> Iterator[Record]:
        for found in self._execute(f"SELECT {_COLUMNS} FROM journal WHERE {clause}", values):
            row = dict(zip(Record._fields, found, strict=True))
            row |= {column: unpacked(row[column]) for column in _AS_JSON}
            row |= {"facts": [Fact(*fact) for fact in row["facts"]], "live": bool(row["live"])}
            yield Record(**row)

    def record_operation(
        self, action: Action, about: Record, removed: Sequence[int], added: Sequence[int]
    ) -> None:
        self._execute("UPDATE operations SET state = 'abandoned' WHERE state = 'undone'")
        self._execute(
            "INSERT INTO operations VALUES (NULL, ?, ?, ?, ?, ?, 'done')",
            [action, about.number, about.command, to_json(removed), to_json(added)],
        )

    def undoable(self, count: int) -> list[Operation]:
        return self._operations("state = 'done' ORDER BY id DESC LIMIT ?", count)

    def redoable(self, count: int) -> list[Operation]:
        return self._operations("state = 'undone' ORDER BY id LIMIT ?", count)

    def undo(self, operation: Operation) -> None:
        self.withdraw(operation.added)
        self.reinstate(operation.removed)
        self._execute("UPDATE operations SET state = 'undone' WHERE id = ?", [operation.id])

    def redo(self, operation: Operation) -> None:
        self.withdraw(operation.removed)
        self.reinstate(operation.added)
        self._execute("UPDATE operations SET state = 'done' WHERE id = ?", [operation.id])

    def erased_numbers(self) -> set[int]:
        return {op.number for op in self._operations("state = 'done' AND action = ?", "erase")}

    def _operations(self, clause: str, value: Any) -> list[Operation]:
        columns = ", ".join(Operation._fields)
        rows = self._execute(f"SELECT {columns} FROM operations WHERE {clause}", [value])
        return [Operation._make((*row[:4], *map(json.loads, row[4:]))) for row in rows]
