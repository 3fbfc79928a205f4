"""What has been read of one table, kept true as the table is written to."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from matchwar.core.rows import Change, Id, Row, sql_value
from matchwar.core.store import NOT_NONE

T = TypeVar("T")
_Names = tuple[str, ...]
_Values = tuple[object, ...]


class TableMemory:
    def __init__(self) -> None:
        self.rows: dict[object, Any] = {}
        """By id: the row, or None where there is known to be none."""
        self._found: defaultdict[_Names, dict[_Values, list[Id]]] = defaultdict(dict)
        self._read_ahead: set[_Names] = set()
        """The searches in which a value that is not listed finds nothing."""
        self._answers: defaultdict[_Names, dict[Hashable, Any]] = defaultdict(dict)

    def found(self, columns: _Names, values: _Values) -> list[Id] | None:
        """Give the ids of the rows that have these values, or None if that is not known."""
        ids = self._found[columns].get(values)
        if ids is None and columns in self._read_ahead and NOT_NONE not in values:
            return []
        return ids

    def keep_found(self, columns: _Names, values: _Values, ids: list[Id]) -> None:
        self._found[columns][values] = ids

    def keep_all(self, column: str, rows: Iterable[Row]) -> None:
        """Learn from all the table's rows what each value of a column finds."""
        found = self._found[column,] = {}
        for row in rows:
            found.setdefault((sql_value(getattr(row, column)),), []).append(row.id)
        self._read_ahead.add((column,))

    def answer(self, question: Hashable, columns: _Names, work_out: Callable[[], T]) -> T:
        """Work an answer out once, until a row comes or goes or one of these columns changes."""
        answers: dict[Hashable, T] = self._answers[columns]
        if question not in answers:
            answers[question] = work_out()
        return answers[question]

    def follow(self, change: Change) -> None:
        """Bring the changed row up to date, and forget whatever else the change may alter."""
        _table, id, before, after = change
        if (known := self.rows.pop(id, None)) and after:
            self.rows[id] = known.with_columns(after)
        updated = after.keys() if before and after else None
        for columns, answers in self._answers.items():
            if updated is None or not updated.isdisjoint(columns):
                answers.clear()
        for columns, found in self._found.items():
            if updated is not None and updated.isdisjoint(columns):
                continue
            if len(columns) == 1:
                for row in filter(None, (before, after)):
                    found.pop((row[columns[0]],), None)
                found.pop((NOT_NONE,), None)
            else:
                found.clear()
            self._read_ahead.discard(columns)
