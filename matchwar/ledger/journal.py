"""The journal keeps every version of every entry. The live ones add up to the state."""

import json
import math
from collections.abc import Iterable, Iterator
from itertools import starmap
from typing import Any, NamedTuple

import msgspec

from matchwar.core.facts import Data, Fact, packed, to_json, unpacked
from matchwar.core.state.rows import Change
from matchwar.core.world import Logged
from matchwar.ledger.changes import decoded
from matchwar.ledger.checksums import JOURNAL
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.state import State


class Record(NamedTuple):
    """One version of an entry. Its number is for good, and its position is its place in play."""

    number: int
    position: float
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
    author: int | None = None
    """The id of the player who logged it. `Campaign.authors` gives today's name."""
    live: bool = True
    id: int = 0


class Heading(msgspec.Struct, frozen=True, gc=False):
    """As much of a live entry as can be read without decoding it.

    Standings read them all at each change. As tuples, they would take half as long again.
    """

    number: int
    position: float
    at: str
    words: str
    has_when: bool
    has_note: bool


class Version(NamedTuple):
    """A record with its consequences."""

    record: Record
    changes: list[Change]
    answer: dict[str, object] | None
    """The keys that it added to the JSON. Format 1 did not keep them."""

    def repeats(self, old: "Version") -> bool:
        """Say whether storing this would only store the old one again."""
        return (
            self.changes == old.changes
            and _columns(self.record) == _columns(old.record)
            and (old.answer is None or _encoded(self.answer) == _encoded(old.answer))
        )


_RECORD = ", ".join(Record._fields)
_INSERT = JOURNAL.insert
_REINSTATE = f"{JOURNAL.update(0, 1)} AND id = ?"
_WITHDRAW = f"{JOURNAL.update(1, 0)} AND id = ?"
_HEADING = """number, position, at, words,
    instr(entry, '"when":') > 0, instr(entry, '"note":') > 0"""
_ERASED = """SELECT number FROM operations AS erasing WHERE action = 'erase' AND coalesce(
    (SELECT action = 'redo' FROM operations WHERE origin = erasing.id ORDER BY id DESC),
    state = 'done'
)"""
_LAST_POSITION = """SELECT max(
    coalesce((SELECT max(position) FROM journal WHERE live = 0 AND position < ?1), -1),
    coalesce((SELECT max(position) FROM journal WHERE live = 1 AND position < ?1), -1)
)"""


class Journal:
    """Reads and writes versions. Applying their changes to the state is the caller's job."""

    def __init__(self, file: CampaignFile, state: State) -> None:
        self._file, self._state = file, state
        self._execute = file.connection.execute

    def append(self, version: Version) -> int:
        """Store a live version, use up its numbers, and return its id."""
        record, changes, answer = version
        stored = None if answer is None else _encoded(answer)
        row = (*_columns(record), stored, to_json(changes), 1)
        cursor = self._execute(_INSERT, (*row, JOURNAL.checksum(row)))
        self._state.give("journal", record.number)
        for table, ids in record.decided.get("ids", {}).items():
            self._state.give(table, max(ids.values(), default=0))
        return int(cursor.lastrowid or 0)

    def exchange(self, removed: Iterable[int], added: Iterable[int]) -> None:
        """Make some versions live in the place of others."""
        self._file.connection.executemany(_WITHDRAW, zip(removed))
        self._file.connection.executemany(_REINSTATE, zip(added))

    def version(self, id: int) -> Version:
        """Read a version to build on. Raises FileTrouble if it is damaged."""
        self._require_sound("id = ?", id)
        if found := self._versions("id = ?", id):
            return found[0]
        raise self._file.damaged()

    def versions(self, start: float) -> list[Version]:
        """Read the live versions from a position on. Raises FileTrouble if any is damaged."""
        self._require_sound("live IN (0, 1) AND position >= ?", start)
        return self._versions("live = 1 AND position >= ? ORDER BY position", start)

    def _require_sound(self, clause: str, value: float) -> None:
        if broken := JOURNAL.broken(self._file.connection, clause, value):
            raise self._file.damaged(broken)

    def _versions(self, clause: str, value: float) -> list[Version]:
        query = f"SELECT changes, answer, {_RECORD} FROM journal WHERE {clause}"
        return [
            Version(_record(row), decoded(changes), answer and unpacked(answer))
            for changes, answer, *row in self._execute(query, [value])
        ]

    def changes(self, version: int) -> list[Change]:
        (text,) = self._execute("SELECT changes FROM journal WHERE id = ?", [version]).fetchone()
        return decoded(text)

    def all_changes(self, through: float = math.inf) -> Iterator[Change]:
        """Read the live entries' changes in the order of play, up to a position."""
        query = "SELECT changes FROM journal WHERE live = 1 AND position <= ? ORDER BY position"
        for (text,) in self._execute(query, [through]):
            yield from decoded(text)

    def changes_to(self, table: str, start: float) -> Iterator[tuple[int, Change]]:
        """Read the live changes to one table from a position on, each with its entry's number."""
        query = """SELECT number, changes FROM journal WHERE live = 1 AND position >= ?
            AND instr(changes, ?) ORDER BY position"""
        for number, text in self._execute(query, [start, to_json(table)]):
            yield from ((number, change) for change in decoded(text) if change.table == table)

    def recall(self, pattern: str, through: float = math.inf) -> Iterator[Logged]:
        """Read the live entries whose command fits a GLOB pattern, up to a position."""
        query = f"""SELECT changes, {_RECORD} FROM journal
            WHERE live = 1 AND position <= ? AND words GLOB ? ORDER BY position"""
        for changes, *row in self._execute(query, [through, pattern]):
            one = _record(row)
            yield Logged(one.number, one.at, one.words, one.entry, one.facts, decoded(changes))

    def next_position(self) -> int:
        """Find the place after every entry. An undone one keeps its own, in case it comes back."""
        return math.floor(self._last_position(math.inf)) + 1

    def position_before(self, position: float) -> float:
        """Find a free place just before a position. If there is none, return the position."""
        last = self._last_position(position)
        return middle if (middle := (last + position) / 2) > last else position

    def _last_position(self, before: float) -> float:
        return float(self._execute(_LAST_POSITION, [before]).fetchone()[0])

    def live(self, start: float = 0) -> Iterator[Record]:
        """Read the live entries in the order of play."""
        return self._records("live = 1 AND position >= ? ORDER BY position", start)

    def headings(self) -> Iterator[Heading]:
        """Read the headings of the live entries that players have logged, in the order of play."""
        query = f"SELECT {_HEADING} FROM journal WHERE live = 1 AND number > 0 ORDER BY position"
        return starmap(Heading, self._execute(query))

    def of_command(self, words: str) -> Iterator[Record]:
        """Read the live entries of one command, in the order of play. `words` is never typed."""
        # Not a parameter, for which SQLite would plan the use of a partial index anew each time.
        return self._records(f"words = {words!r} AND +live = 1 ORDER BY position")

    def backwards(self, start: float = math.inf) -> Iterator[Record]:
        """Read the live entries that players have logged, the latest first, from a position."""
        clause = "live = 1 AND number > 0 AND position <= ? ORDER BY position DESC"
        return self._records(clause, start)

    def last_logged(self, count: int) -> list[tuple[int, str, int | None]]:
        """Read the number, words and author of the last live entries, in the order of play."""
        query = """SELECT number, words, author FROM journal
            WHERE live = 1 AND number > 0 ORDER BY position DESC LIMIT ?"""
        return self._execute(query, [count]).fetchall()[::-1]

    def numbered(self, number: int) -> Record | None:
        return next(self._records("number = ? AND +live = 1", number), None)

    def version_ids(self, number: int) -> set[int]:
        """Find every version that an entry has had."""
        return {id for (id,) in self._execute("SELECT id FROM journal WHERE number = ?", [number])}

    def first_versions(self) -> dict[int, tuple[str, str]]:
        """Read the date and the command that each entry began with, by its number."""
        query = "SELECT number, at, command, min(id) FROM journal GROUP BY number"
        return {number: (at, command) for number, at, command, _id in self._execute(query)}

    def has_only_opening(self) -> bool:
        return not self._execute("SELECT 1 FROM journal WHERE number > 0").fetchone()

    def withdrawn(self) -> Iterator[Record]:
        """Read the last version of each entry that has been undone or erased."""
        return self._records(
            "id IN (SELECT max(id) FROM journal GROUP BY number HAVING NOT max(live))"
        )

    def erased_numbers(self) -> set[int]:
        return {number for (number,) in self._execute(_ERASED)}

    def _records(self, clause: str, *values: float | str) -> Iterator[Record]:
        return map(_record, self._execute(f"SELECT {_RECORD} FROM journal WHERE {clause}", values))


def _encoded(value: object) -> str:
    return to_json(packed(value))


def _columns(record: Record) -> tuple[object, ...]:
    """The record as it is stored, in the order of `JOURNAL.fixed`."""
    # SQLite gives 5.0 back as 5, and the checksum must hold for what is read.
    whole = int(record.position)
    return (
        record.number,
        whole if whole == record.position else record.position,
        record.at,
        record.command,
        record.words,
        to_json(record.entry),
        to_json(record.decided),
        to_json(record.overruled),
        _encoded(record.facts),
        record.revision,
        record.was,
        record.author,
    )


def _record(row: Iterable[Any]) -> Record:
    *plain, entry, decided, overruled, facts, revision, was, author, live, id = row
    told = [Fact(*fact) for fact in unpacked(facts)]
    stored = unpacked(entry), unpacked(decided), json.loads(overruled), told
    return Record._make((*plain, *stored, revision, was, author, bool(live), id))
