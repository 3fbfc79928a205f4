"""What has been read of one table, kept true as the table is written to.

Without it `run` takes three quarters as long again.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from matchwar.core.state.rows import Change, Id
from matchwar.core.state.store import NOT_NONE

T = TypeVar("T")
_Names = tuple[str, ...]


class TableMemory:
    def __init__(self) -> None:
        self.rows: dict[object, Any] = {}
        """By id: the row, or None where there is known to be none."""
        self.found: defaultdict[_Names, dict[object, list[Id]]] = defaultdict(dict)
        """The ids that each search has found, by its columns and then by their values."""
        self._answers: defaultdict[_Names, dict[Hashable, Any]] = defaultdict(dict)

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
        for columns, found in self.found.items():
            if updated is not None and updated.isdisjoint(columns):
                continue
            if len(columns) == 1:
                for row in filter(None, (before, after)):
                    found.pop((row[columns[0]],), None)
                found.pop((NOT_NONE,), None)
            else:
                found.clear()
