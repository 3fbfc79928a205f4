"""Every change to a campaign, in the order that it was made, and the steps that undo walks."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from matchwar.core.facts import to_json
from matchwar.core.state.rows import Change
from matchwar.ledger.changes import backwards, decoded
from matchwar.ledger.checksums import OPERATIONS
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.journal import Journal

OperationKind = Literal[
    "log", "erase", "amend", "insert", "undo", "redo", "repair", "restore", "destroy"
]


class Operation(NamedTuple):
    """One change to the campaign. Most are undo steps: some versions made way for others."""

    action: OperationKind
    number: int = 0
    command: str = ""
    removed: Sequence[int] = ()
    added: Sequence[int] = ()
    author: int | None = None
    """The id of the player who made it. `Campaign.authors` gives today's name."""
    made_at: str | None = None
    """The real time, in ISO form with its UTC offset. Format 1 did not keep it."""
    origin: int | None = None
    """For an undo or a redo: the log, erase, amend or insert that it is about."""
    step: int | None = None
    """For an undo or a redo that only walked the steps: the one that it walked."""
    id: int = 0

    @property
    def tick(self) -> int:
        return self.id


_INSERT = OPERATIONS.insert
_ABANDON = f"{OPERATIONS.update('undone', 'abandoned')} AND state = 'undone'"
_LAST_OWN = """(SELECT max((
    SELECT max(id) FROM operations WHERE author = value AND origin IS NULL AND id < ?2
)) FROM json_each(?1))"""
_TAKEN_BACK = f"""id > {_LAST_OWN} AND action = 'undo'
    AND id = (SELECT max(id) FROM operations AS later WHERE later.origin = operations.origin)
    AND (SELECT author FROM operations AS first WHERE first.id = operations.origin)
        IN (SELECT value FROM json_each(?1))
    ORDER BY id DESC"""
_BEYOND = 2**62


class Operations:
    """A step is `done`, `undone`, or `abandoned` once it cannot be redone. The rest are `noted`."""

    def __init__(self, file: CampaignFile, journal: Journal) -> None:
        self._file, self._journal = file, journal
        self._execute = file.connection.execute

    @property
    def tick(self) -> int:
        return int(self._execute("SELECT max(id) FROM operations").fetchone()[0] or 0)

    def add_step(self, operation: Operation, changes: list[Change] | None = None) -> None:
        """Record a new undo step. Without `changes`, those of its versions are its whole effect."""
        self.abandon_redo()
        self._insert(operation, changes, "done")

    def note(self, operation: Operation, changes: list[Change] | None = None) -> None:
        """Record a change that is not itself an undo step."""
        self._insert(operation, changes, "noted")

    def note_restore(self, after: int) -> None:
        """Record that this file has replaced one whose tick was `after`."""
        tick = max(after, self.tick) + 1
        self.note(Operation("restore"))
        self._execute("UPDATE operations SET id = ? WHERE id = ?", [tick, self.tick])

    def _insert(self, operation: Operation, changes: list[Change] | None, state: str) -> None:
        row = (
            *operation[:3],
            to_json(operation.removed),
            to_json(operation.added),
            operation.author,
            operation.made_at or datetime.now().astimezone().isoformat(timespec="milliseconds"),
            operation.origin,
            operation.step,
            None if changes is None else to_json(changes),
            state,
        )
        self._execute(_INSERT, (*row, OPERATIONS.checksum(row)))

    def abandon_redo(self) -> None:
        self._execute(_ABANDON)

    def mark(self, step: Operation, old: str, new: str) -> None:
        self._execute(f"{OPERATIONS.update(old, new)} AND id = ?", [step.id])

    def changes(self, operation: Operation) -> list[Change]:
        """Read what an operation did to the state, or the step that it walked."""
        if operation.step:
            operation = self.get(operation.step)
        query = "SELECT changes FROM operations WHERE id = ?"
        if text := self._execute(query, [operation.id]).fetchone()[0]:
            return decoded(text)
        removed, added = (
            [change for id in ids for change in self._journal.version(id).changes]
            for ids in (operation.removed, operation.added)
        )
        return backwards(removed) + added

    def get(self, id: int) -> Operation:
        if found := self._where("id = ?", id):
            return found[0]
        raise self._file.damaged()

    def since(self, tick: int) -> list[Operation]:
        return self._where("id > ? ORDER BY id", max(0, min(tick, _BEYOND)))

    def made_at(self, tick: int) -> str | None:
        found = self._execute("SELECT made_at FROM operations WHERE id = ?", [tick]).fetchone()
        return found[0] if found else None

    def latest(self, number: int, action: OperationKind) -> Operation | None:
        """Find the last operation of a kind on an entry."""
        clause = "number = ? AND action = ? ORDER BY id DESC LIMIT 1"
        return next(iter(self._where(clause, number, action)), None)

    def sign(self, after: int, sender: str) -> None:
        """Note which device sent the operations since a tick."""
        query = "REPLACE INTO senders SELECT id, ? FROM operations WHERE id > ?"
        self._execute(query, [sender, after])

    def sender(self, operation: Operation) -> str | None:
        found = self._execute("SELECT sender FROM senders WHERE id = ?", [operation.id]).fetchone()
        return found[0] if found else None

    def undoable(self, count: int) -> list[Operation]:
        return self._where("state = 'done' ORDER BY id DESC LIMIT ?", count)

    def redoable(self, count: int) -> list[Operation]:
        return self._where("state = 'undone' ORDER BY id LIMIT ?", count)

    def standing(self, authors: list[int]) -> Iterator[Operation]:
        """Find what these authors did that stands, the latest first: itself, or its last redo."""
        before = _BEYOND
        while found := self._where(f"id = {_LAST_OWN}", to_json(authors), before):
            before = found[0].id
            (last,) = self._where("origin = ? ORDER BY id DESC LIMIT 1", before) or found
            if last.action != "undo":
                yield last

    def taken_back(self, authors: list[int]) -> list[Operation]:
        """Find the undoings of these authors' work since they last did any, the latest first."""
        return self._where(_TAKEN_BACK, to_json(authors), _BEYOND)

    def _where(self, clause: str, *values: object) -> list[Operation]:
        query = f"SELECT id, checksum, {OPERATIONS.columns} FROM operations WHERE {clause}"
        found = []
        for id, checksum, *row in self._execute(query, values).fetchall():
            if checksum != OPERATIONS.checksum(row):
                raise self._file.damaged([row[1]])
            row[3:5] = map(json.loads, row[3:5])
            found.append(Operation._make((*row[:9], id)))
        return found
