"""Consistent copies of a campaign. The automatic ones live in a folder beside it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from matchwar.core.errors import FileTrouble
from matchwar.ledger import migrations

LOCK_WAIT_SECONDS = 5
KEPT = 10
"""How many automatic backups of each kind are kept."""

_GARBLED = """SELECT 1 FROM journal WHERE NOT (
    json_valid(entry) AND json_valid(decided) AND json_valid(overruled)
    AND json_valid(facts) AND json_valid(changes)
)"""


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.backups")


def journal_of(database: Path) -> Path:
    """Where SQLite keeps what it needs to take back a write that was cut short."""
    return database.with_name(f"{database.name}-journal")


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A scratch file that becomes the target only if it is written to the end."""
    with scratch_beside(target) as scratch:
        yield scratch
        scratch.replace(target)


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    scratch = target.parent / f".{target.name}.{os.getpid()}.part"
    try:
        scratch.write_bytes(b"")
        yield scratch
    finally:
        for leftover in (scratch, journal_of(scratch)):
            with suppress(OSError):
                leftover.unlink()


def copy(source: Path, target: Path) -> None:
    try:
        with (
            staged(target) as scratch,
            _reading(source) as original,
            closing(sqlite3.connect(scratch)) as duplicate,
        ):
            # Taking the read lock here makes a busy file an error, not an endless wait.
            original.execute("BEGIN")
            original.execute("SELECT count(*) FROM sqlite_master")
            original.backup(duplicate)
    except (OSError, ValueError, sqlite3.Error) as error:
        raise FileTrouble("no-backup", file=str(target)) from error


def next_path(campaign: Path, reason: str) -> Path:
    folder = folder_of(campaign)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise FileTrouble("no-backup", file=str(folder)) from error
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}.db"


def keep(campaign: Path, reason: str) -> Path:
    """An automatic backup. The oldest ones made for the same reason make way."""
    target = next_path(campaign, reason)
    copy(campaign, target)
    for old in sorted(target.parent.glob(f"*-{reason}.db"))[:-KEPT]:
        old.unlink(missing_ok=True)
    return target


def keep_daily(campaign: Path) -> None:
    if any(folder_of(campaign).glob(f"{date.today()}-*-daily.db")):
        return
    # A copy of a damaged file must not push the good ones out. A locked one is not waited for:
    # the entry will wait, and a matchwar that is writing has made the day's backup already.
    if _is_good_now(campaign):
        keep(campaign, "daily")


def newest_good(campaign: Path) -> Path | None:
    try:
        found = sorted(folder_of(campaign).glob("[0-9]*.db"), reverse=True)
    except (OSError, ValueError):
        return None
    return next(filter(_is_good_now, found), None)


def _is_good_now(path: Path) -> bool:
    with suppress(FileTrouble):
        return is_good(path, wait=0)
    return False


def is_good(path: Path, wait: float = LOCK_WAIT_SECONDS) -> bool:
    """Raises FileTrouble if the file is locked, which says nothing of its health."""
    try:
        with _reading(path, wait) as connection:
            connection.execute("BEGIN")
            return _is_sound(connection, path)
    except (sqlite3.Error, OSError, ValueError):
        return False


def _is_sound(connection: sqlite3.Connection, path: Path) -> bool:
    def pragma(name: str) -> Any:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]

    if pragma("application_id") != migrations.APPLICATION_ID:
        return False
    if path.stat().st_size % pragma("page_size") or pragma("quick_check") != "ok":
        return False
    if pragma("user_version") != migrations.FORMAT:
        return True
    tables = {name for (name,) in connection.execute("SELECT tbl_name FROM sqlite_master")}
    return tables >= set(migrations.schema()) and not connection.execute(_GARBLED).fetchone()


@contextmanager
def _reading(path: Path, wait: float = LOCK_WAIT_SECONDS) -> Iterator[sqlite3.Connection]:
    # Not mode=ro, which could not roll back the journal that a crash has left.
    uri = f"{path.resolve().as_uri()}?mode=rw"
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=wait)) as connection:
            yield connection
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            raise FileTrouble("locked", file=str(path)) from error
        raise
