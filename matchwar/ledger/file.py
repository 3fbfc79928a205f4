"""Opening a campaign file, its transactions, and what can go wrong with it."""

import json
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database

from matchwar.core.errors import FileTrouble, Unusable
from matchwar.ledger import backups, migrations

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
            raise self._naming_a_backup("no-campaign")
        self._opened = path.stat()
        # SQLite would let root write to a file that its owner has marked read-only.
        mode = "rw" if self._opened.st_mode & stat.S_IWUSR else "ro"
        with self.troubles():
            self.connection = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode={mode}",
                uri=True,
                timeout=backups.LOCK_WAIT_SECONDS,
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
        found = self._known_format()
        if self.path.stat().st_size % self.pragma("page_size"):
            raise self.damaged()
        # FULL, and a sync of the folder too, so that a power cut cannot bring the old journal back.
        self.db.execute("PRAGMA synchronous = EXTRA")
        # A long import would otherwise shut readers out, and wait anew for one at every page.
        self.db.execute("PRAGMA cache_spill = OFF")
        # Up to 256 MB, taken only as needed, or a long script's own pages would crowd out the rest.
        self.db.execute("PRAGMA cache_size = -262144")
        if found < migrations.FORMAT:
            with self.transaction(write=True):
                # Asked again under the lock, since another program may have migrated it by now.
                if not is_scratch and self._known_format() == found:
                    backups.keep(self.path, f"format-{found}")
                migrations.migrations.apply(self.db)

    def _known_format(self) -> int:
        found = self.pragma("user_version")
        if found > migrations.FORMAT:
            raise FileTrouble("too-new", file=str(self.path), found=found, known=migrations.FORMAT)
        return found

    def pragma(self, name: str) -> int:
        return int(self.db.execute(f"PRAGMA {name}").fetchone()[0])

    def setting(self, name: str) -> str | None:
        found = self.db.execute("SELECT value FROM settings WHERE id = ?", [name]).fetchone()
        return found[0] if found else None

    def set_setting(self, name: str, value: str | None) -> None:
        self.db.table("settings").insert({"id": name, "value": value}, replace=True)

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
                if write:
                    # A newer matchwar may have migrated the file under an open prompt.
                    self._known_format()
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
            if self._is_replaced():
                raise FileTrouble("replaced", file=str(self.path)) from error
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _TROUBLES:
                raise FileTrouble(_TROUBLES[code], file=str(self.path)) from error
            raise (
                self._not_a_campaign() if code == sqlite3.SQLITE_NOTADB else self.damaged()
            ) from error
        except (json.JSONDecodeError, UnicodeDecodeError) as error:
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
        execute = self.connection.execute
        with suppress(sqlite3.Error, UnicodeDecodeError):
            present = {sql for (sql,) in execute("SELECT sql FROM sqlite_master")}
            has_tables = all(present.issuperset(made) for made in migrations.schema().values())
            return has_tables and execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return False

    def _is_replaced(self) -> bool:
        try:
            return not os.path.samestat(self._opened, self.path.stat())
        except OSError:
            return True

    def damaged(self) -> FileTrouble:
        return self._naming_a_backup("damaged")

    def _naming_a_backup(self, code: str) -> FileTrouble:
        if backup := backups.newest_good(self.path):
            return FileTrouble(code, [str(backup)], file=str(self.path), backup=str(backup))
        return FileTrouble(code, file=str(self.path))

    def _not_a_campaign(self) -> FileTrouble:
        # A file with backups beside it was a campaign once.
        if backups.newest_good(self.path):
            return self.damaged()
        return FileTrouble("not-a-campaign", file=str(self.path))

    def close(self) -> None:
        self.connection.close()
