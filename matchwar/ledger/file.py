"""Opening a campaign file, its transactions, and what can go wrong with it."""

import json
import os
import sqlite3
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from copy import copy
from pathlib import Path
from threading import RLock, get_ident
from typing import NamedTuple, Self

import msgspec

from matchwar.core.errors import FileTrouble, Unusable
from matchwar.ledger import APPLICATION_ID, FORMAT, STEPS, backups, snapshots
from matchwar.ledger.connections import connect, steps_taken

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot-open",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_IOERR: "disk-full",
}
_MOST_NAMED = 10
_WRITES_REMEMBERED = 500
"""Rows are forgotten this often, so that memory does not grow with the evening."""


class _FileMarks(NamedTuple):
    """What changes when anybody else writes to the file, or copies another over it."""

    data_version: int
    on_disk: tuple[int, ...]


class CampaignFile:
    """One connection, which threads take in turns, a transaction at a time."""

    def __init__(self, path: Path, *, is_scratch: bool = False) -> None:
        """Open the file, and migrate it. A scratch file may be empty, and is not backed up."""
        self.name = str(path)
        """The path as it was given, for messages."""
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an impossible name)
            raise _naming_a_backup(FileTrouble("no-campaign", file=self.name), path)
        self.path = path.absolute()
        self.is_frozen = self._is_copy = False
        self._opened = path.stat()
        # SQLite would let root write to a file that its owner has marked read-only.
        self.is_writable = bool(self._opened.st_mode & stat.S_IWUSR)
        with self.troubles():
            self._use(connect(self.path, is_writable=self.is_writable))
        try:
            with self.troubles():
                self._bring_up_to_date(is_scratch)
        except BaseException:
            self.close()
            raise

    def _use(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.forget: Callable[[], None] = lambda: None
        """Called whenever rows that were read earlier may no longer be true."""
        self._turn = RLock()
        self._holder: int | None = None
        self._left: _FileMarks | None = None
        """How the last transaction left the file, unless what it read is to be forgotten."""
        self._writes = 0

    def _bring_up_to_date(self, is_scratch: bool) -> None:
        if not is_scratch and self._pragma("application_id") != APPLICATION_ID:
            raise self._not_a_campaign()
        self._steps = self._known_steps()
        if self.path.stat().st_size % self._pragma("page_size"):
            raise self.damaged()
        execute = self.connection.execute
        # FULL, and a sync of the folder too, so that a power cut cannot bring the old journal back.
        execute("PRAGMA synchronous = EXTRA")
        # Up to 16 MB, taken only as needed. A larger write shuts readers out until it ends.
        execute("PRAGMA cache_size = -16384")
        # A savepoint copies each page that is written under it.
        execute("PRAGMA temp_store = MEMORY")
        if self._steps < STEPS:
            self._migrate(is_scratch)
            self._steps = STEPS

    def _migrate(self, is_scratch: bool) -> None:
        """Migrate the file after a backup, or if it is read-only, a snapshot of it."""
        from matchwar.ledger.migrations import migrate

        if self.is_writable and all(os.access(p, os.W_OK) for p in (self.path, self.path.parent)):
            with self.transaction(write=True):
                # Asked again under the lock, since another program may have migrated it by now.
                if not is_scratch and self._known_steps() == self._steps:
                    with closing(snapshots.taken(self.path)) as old:
                        # Whole, for the older matchwar, which looks for pictures nowhere else.
                        reason = f"format-{self._pragma('user_version')}"
                        backups.save(old, backups.next_path(self.path, reason))
                migrate(self.connection)
        else:
            self.connection.close()
            self.connection = snapshots.taken(self.path)
            migrate(self.connection)
            self._be_read_only_copy()

    def _be_read_only_copy(self) -> None:
        self.connection.execute("PRAGMA query_only = ON")
        self._is_copy, self.is_writable = True, False

    def _known_steps(self) -> int:
        """Count the file's steps of migration, or raise FileTrouble if it is too new."""
        found = self._pragma("user_version")
        if found > FORMAT:
            raise FileTrouble("too-new", file=self.name, found=found, known=FORMAT)
        return steps_taken(self.connection)

    def _pragma(self, name: str) -> int:
        return int(self.connection.execute(f"PRAGMA {name}").fetchone()[0])

    def frozen(self) -> Self:
        """Copy the campaign, read-only, as this thread sees it now."""
        with self.troubles():
            if self.is_held:
                # SQLite's backup refuses a connection that has unsaved writes.
                snapshot = snapshots.blank()
                snapshot.deserialize(self.connection.serialize())
            elif self._is_copy:
                with self.transaction(write=False):
                    self.connection.backup(snapshot := snapshots.blank())
            else:
                self._require_same_file()
                snapshot = snapshots.taken(self.path)
        twin = copy(self)
        twin._use(snapshot)
        twin._be_read_only_copy()
        twin.is_frozen = True
        return twin

    @contextmanager
    def redrafting(self) -> Iterator[None]:
        """Allow writing to a frozen copy, which nobody else sees."""
        assert self.is_frozen
        self.connection.execute("PRAGMA query_only = OFF")
        with self.transaction(write=True):
            yield
        self._be_read_only_copy()

    def setting(self, name: str) -> str | None:
        query = "SELECT value FROM settings WHERE id = ?"
        found = self.connection.execute(query, [name]).fetchone()
        return found[0] if found else None

    def set_setting(self, name: str, value: str | None) -> None:
        self.connection.execute("REPLACE INTO settings (id, value) VALUES (?, ?)", [name, value])

    @property
    def is_held(self) -> bool:
        """Whether the calling thread is inside a transaction."""
        return self._holder == get_ident()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        """Save everything written inside, or on an exception nothing. It may be nested.

        A writer takes the lock before it reads, so that it judges the latest state.
        """
        with self._turn, self.troubles():
            if not self.is_held:
                yield from self._outermost(write)
            elif write:
                yield from self._savepoint()
            else:
                yield

    def _outermost(self, write: bool) -> Iterator[None]:
        execute = self.connection.execute
        self._require_same_file()
        left, self._left = self._left, None
        if not left or left.on_disk != self._on_disk():
            # SQLite would trust its cached pages after a look-alike had been copied over the file.
            execute("PRAGMA shrink_memory")
        execute("BEGIN IMMEDIATE" if write else "BEGIN")
        self._holder = get_ident()
        try:
            if self._known_steps() < self._steps:
                raise FileTrouble("replaced", file=self.name)
            marks = _FileMarks(self._pragma("data_version"), self._on_disk())
            if marks != left:
                self.forget()
            self._left = None if write else marks
            yield
            self._require_transaction()
            execute("COMMIT")
            self._writes += write
            if write and self._writes % _WRITES_REMEMBERED:
                # Our own commit leaves the version alone, and anybody else's since will change it.
                self._left = _FileMarks(marks.data_version, self._on_disk())
        finally:
            self._holder = None
            if self.connection.in_transaction:
                execute("ROLLBACK")

    def _on_disk(self) -> tuple[int, ...]:
        if not self._is_copy:
            with suppress(OSError):
                now = self.path.stat()
                return now.st_mtime_ns, now.st_ctime_ns, now.st_size
        return ()

    def _savepoint(self) -> Iterator[None]:
        execute = self.connection.execute
        self._require_transaction()
        execute("SAVEPOINT nested")
        # The transaction around it may be a reading, and may yet be rolled back.
        self._left = None
        try:
            yield
        except BaseException:
            self.forget()
            if self.connection.in_transaction:
                execute("ROLLBACK TO nested")
            raise
        finally:
            if self.connection.in_transaction:
                execute("RELEASE nested")

    def _require_transaction(self) -> None:
        """A failing disk makes SQLite roll everything back, whoever has caught the error since."""
        if not self.connection.in_transaction:
            raise FileTrouble("disk-full", file=self.name)

    def _require_same_file(self) -> None:
        if self._is_replaced():
            raise FileTrouble("replaced", file=self.name)

    def _is_replaced(self) -> bool:
        if self.is_frozen:
            return False
        try:
            now = self.path.stat()
        except OSError:
            return True
        is_outdated = self._is_copy and now.st_mtime_ns != self._opened.st_mtime_ns
        return is_outdated or not os.path.samestat(self._opened, now)

    @contextmanager
    def troubles(self) -> Iterator[None]:
        """Turn SQLite's errors, and the signs of damage, into FileTrouble."""
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.Error as error:
            if self._is_replaced():
                raise FileTrouble("replaced", file=self.name) from error
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _TROUBLES:
                raise FileTrouble(_TROUBLES[code], file=self.name) from error
            raise (
                self._not_a_campaign() if code == sqlite3.SQLITE_NOTADB else self.damaged()
            ) from error
        except (json.JSONDecodeError, msgspec.DecodeError, UnicodeDecodeError) as error:
            raise self.damaged() from error
        except UnicodeEncodeError as error:
            # Undecodable bytes in a typed word arrive as surrogates, which SQLite cannot take.
            raise Unusable("not-utf-8") from error
        except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
            # Damage that SQLite reads past shows as a fault of ours. In a whole file, it is one.
            if self._is_whole():
                raise
            raise self.damaged() from error

    def _is_whole(self) -> bool:
        from matchwar.ledger.migrations import schema

        execute = self.connection.execute
        with self._turn, suppress(sqlite3.Error, UnicodeDecodeError):
            present = {sql for (sql,) in execute("SELECT sql FROM sqlite_master")}
            has_tables = all(present.issuperset(made) for made in schema().values())
            return has_tables and execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return False

    def damaged(self, entries: Sequence[object] = ()) -> FileTrouble:
        """Make the error for a damaged file, which names the entries and the best backup."""
        trouble = FileTrouble("damaged", file=self.name)
        if numbers := [number for number in entries if isinstance(number, int)]:
            trouble.facts["entries"] = numbers[:_MOST_NAMED]
        return _naming_a_backup(trouble, self.path)

    def _not_a_campaign(self) -> FileTrouble:
        # A file with backups beside it was a campaign once.
        if backups.best(self.path):
            return self.damaged()
        return FileTrouble("not-a-campaign", file=self.name)

    def close(self) -> None:
        with self._turn:
            self.connection.close()


def _naming_a_backup(trouble: FileTrouble, campaign: Path) -> FileTrouble:
    if backup := backups.best(campaign):
        trouble.suggestions = [str(backup)]
        trouble.facts["backup"] = str(backup)
        if held := backups.contents(backup):
            trouble.facts |= {"backup_entries": held.entries, "backup_at": held.at}
    return trouble
