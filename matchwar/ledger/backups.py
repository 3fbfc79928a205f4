"""Consistent copies of a campaign. The automatic ones live in a folder beside it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from matchwar.core.errors import FileTrouble
from matchwar.ledger import APPLICATION_ID, FORMAT, snapshots
from matchwar.ledger.checksums import damaged_entries

KEPT = 10
"""How many automatic backups of each kind are kept."""


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.backups")


def journal_of(database: Path) -> Path:
    """Name the file in which SQLite keeps what it needs to take back an unfinished write."""
    return database.with_name(f"{database.name}-journal")


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Give a scratch file that becomes the target only if it is written to the end."""
    target = target.absolute()
    with scratch_beside(target) as scratch:
        yield scratch
        scratch.replace(target)


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """Give an empty file that no other thread or program has, and remove it afterwards."""
    # Not tempfile's, which only its owner could read once it had become the target.
    scratch = target.parent / f".{target.name[:40]}.{os.urandom(8).hex()}.part"
    try:
        scratch.touch(exist_ok=False)
        yield scratch
    finally:
        for leftover in (scratch, journal_of(scratch)):
            with suppress(OSError):
                leftover.unlink()


def save(snapshot: sqlite3.Connection, target: Path) -> None:
    """Write a snapshot to a file, whole or not at all."""
    try:
        with staged(target) as scratch, closing(sqlite3.connect(scratch)) as duplicate:
            snapshot.backup(duplicate)
    except (OSError, ValueError, sqlite3.Error) as error:
        raise FileTrouble("no-backup", file=str(target)) from error


def next_path(campaign: Path, reason: str) -> Path:
    folder = folder_of(campaign)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise FileTrouble("no-backup", file=str(folder)) from error
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}.db"


def keep(snapshot: sqlite3.Connection, campaign: Path, reason: str) -> Path:
    """Save an automatic backup. The oldest ones made for the same reason make way."""
    target = next_path(campaign, reason)
    save(snapshot, target)
    for old in sorted(target.parent.glob(f"*-{reason}.db"))[:-KEPT]:
        old.unlink(missing_ok=True)
    return target


def keep_daily(campaign: Path) -> None:
    """Make the day's backup, unless it is made. A damaged file must not push good ones out."""
    if any(folder_of(campaign).glob(f"{date.today()}-*-daily.db")):
        return
    try:
        # A lock is not waited for: the entry will wait, and whoever is writing has made the backup.
        snapshot = snapshots.taken(campaign, wait=0)
    except (FileTrouble, sqlite3.Error):
        return
    with closing(snapshot):
        if is_sound(snapshot):
            keep(snapshot, campaign, "daily")


def newest_good(campaign: Path) -> Path | None:
    try:
        found = sorted(folder_of(campaign).glob("[0-9]*.db"), reverse=True)
    except (OSError, ValueError):
        return None
    for path in found:
        with suppress(FileTrouble):
            if is_good(path, wait=0):
                return path
    return None


def is_good(path: Path, wait: float = snapshots.LOCK_WAIT_SECONDS) -> bool:
    """Say whether a file could be restored. Raises FileTrouble if it is locked."""
    try:
        with snapshots.reading(path, wait) as connection:
            connection.execute("BEGIN")
            connection.execute("SELECT count(*) FROM sqlite_master")
            is_cut = path.stat().st_size % _pragma(connection, "page_size")
            return not is_cut and is_sound(connection)
    except (sqlite3.Error, OSError, ValueError):
        return False


def is_sound(connection: sqlite3.Connection) -> bool:
    """Say whether a database is a campaign with every table and an undamaged journal."""
    from matchwar.ledger.migrations import READABLE, schema

    execute = connection.execute
    with suppress(sqlite3.Error, ValueError):
        if _pragma(connection, "application_id") != APPLICATION_ID:
            return False
        if execute("PRAGMA quick_check").fetchone() != ("ok",):
            return False
        found = _pragma(connection, "user_version")
        if found > FORMAT:
            return True
        tables = {name for (name,) in execute("SELECT tbl_name FROM sqlite_master")}
        if not tables >= set(schema(found)):
            return False
        if found == 1:
            return not execute(f"SELECT 1 FROM journal WHERE NOT ({READABLE})").fetchone()
        return not damaged_entries(connection)
    return False


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
