"""Opening a campaign file, its transactions, and what can go wrong with it."""

import json
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

from matchwar.core.errors import FileTrouble
from matchwar.ledger import backups, migrations

LOCK_WAIT_SECONDS = 5

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot-open",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_IOERR: "disk-full",
}


class CampaignFile:
    def __init__(self, path: Path, *, is_scratch: bool = False) -> None:
        """A scratch file may be empty, and is not backed up before it is migrated."""
        self.path = path
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an impossible name)
            raise FileTrouble("no-campaign", file=str(path))
        # SQLite would let root write to a file that its owner has marked read-only.
        mode = "rw" if path.stat().st_mode & stat.S_IWUSR else "ro"
        with self.troubles():
            self.connection = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode={mode}",
                uri=True,
                timeout=LOCK_WAIT_SECONDS,
                isolation_level=None,
                cached_statements=512,
            )
        try:
            with self.troubles():
                self.db = Database(self.connection, execute_plugins=False)
                self._bring_up_to_date(is_scratch)
        except BaseException:
            self.close()
            raise

    def _bring_up_to_date(self, is_scratch: bool) -> None:
        if not is_scratch and self.pragma("application_id") != migrations.APPLICATION_ID:
            raise self._not_a_campaign()
        found = self.pragma("user_version")
        if found > migrations.FORMAT:
            raise FileTrouble("too-new", file=str(self.path), found=found, known=migrations.FORMAT)
        if self.path.stat().st_size % self.pragma("page_size"):
            raise self.damaged()
        self.db.execute("PRAGMA synchronous = FULL")
        if found < migrations.FORMAT:
            if not is_scratch:
                backups.keep(self.path, f"format-{found}")
            with self.transaction(write=True):
                migrations.migrations.apply(self.db)

    def pragma(self, name: str) -> int:
        return int(self.db.execute(f"PRAGMA {name}").fetchone()[0])

    @property
    def in_transaction(self) -> bool:
        return self.connection.in_transaction

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        """A writer takes the lock before it reads, so that it judges the latest state."""
        with self.troubles():
            if self.in_transaction:
                yield
                return
            self.db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                self.db.execute("COMMIT")
            finally:
                if self.in_transaction:
                    self.db.execute("ROLLBACK")

    @contextmanager
    def troubles(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _TROUBLES:
                raise FileTrouble(_TROUBLES[code], file=str(self.path)) from error
            raise (
                self._not_a_campaign() if code == sqlite3.SQLITE_NOTADB else self.damaged()
            ) from error
        except json.JSONDecodeError as error:
            raise self.damaged() from error

    def damaged(self) -> FileTrouble:
        if backup := backups.newest_good(self.path):
            return FileTrouble("damaged", [str(backup)], file=str(self.path), backup=str(backup))
        return FileTrouble("damaged", file=str(self.path))

    def _not_a_campaign(self) -> FileTrouble:
        # A file with backups beside it was a campaign once.
        if backups.newest_good(self.path):
            return self.damaged()
        return FileTrouble("not-a-campaign", file=str(self.path))

    def close(self) -> None:
        self.connection.close()
