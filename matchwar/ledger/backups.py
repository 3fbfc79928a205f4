"""Consistent copies of a campaign. The automatic ones live in a folder beside it."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from matchwar.core.errors import FileTrouble
from matchwar.ledger import APPLICATION_ID, FORMAT, snapshots
from matchwar.ledger.checksums import damaged_entries
from matchwar.ledger.connections import LOCK_WAIT_SECONDS, connect

KEPT = 10
"""How many automatic backups of each kind are kept."""

_NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(\d{6})-(\d{6})-(.+)\.db")
_CONTENTS = """SELECT (SELECT count(*) - 1 FROM journal WHERE live = 1), at
    FROM journal WHERE live = 1 ORDER BY position DESC LIMIT 1"""


class Kept(NamedTuple):
    path: Path
    stuck: list[Path]
    """The old backups that should have made way, but could not be removed."""


class Contents(NamedTuple):
    """What a backup holds."""

    entries: int
    """The live ones, without the opening."""
    at: str
    """The date of the last in play, or of the opening."""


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
        with staged(target) as scratch, closing(connect(scratch)) as duplicate:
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


def keep(snapshot: sqlite3.Connection, campaign: Path, reason: str) -> Kept:
    """Save an automatic backup. The oldest ones made for the same reason make way."""
    kept = Kept(next_path(campaign, reason), [])
    save(snapshot, kept.path)
    others = [path for path in newest_first(campaign, reason) if path != kept.path]
    for old in others[KEPT - 1 :]:
        try:
            old.unlink(missing_ok=True)
        except OSError:
            kept.stuck.append(old)
    return kept


def made_at(backup: Path) -> datetime:
    """Read a backup's time from its name. Raises ValueError if matchwar did not name it."""
    parts = _NAME.fullmatch(backup.name)
    return datetime.fromisoformat(f"{parts[1]}T{parts[2]}.{parts[3]}" if parts else "")


def newest_first(campaign: Path, reason: str | None = None) -> list[Path]:
    """List the backups. Those dated in the future come last: the clock has been put back since."""
    dated = []
    with suppress(OSError, ValueError):
        for path in folder_of(campaign).iterdir():
            if reason is None or path.name.endswith(f"-{reason}.db"):
                with suppress(ValueError):
                    dated.append((made_at(path), path))
    now = datetime.now()
    dated.sort(key=lambda found: (found[0] <= now, found), reverse=True)
    return [path for _at, path in dated]


def newest_good(campaign: Path) -> Path | None:
    for path in newest_first(campaign):
        with suppress(FileTrouble):
            if is_good(path, wait=0):
                return path
    return None


def contents(backup: Path) -> Contents | None:
    """Count a backup's entries, if it can be read."""
    found = _first_row(backup, _CONTENTS)
    return Contents(int(found[0]), found[1]) if found else None


def are_level(campaign: Path, backup: Path) -> bool:
    """Say whether nothing has been done to a campaign since a backup."""
    query = "SELECT id, checksum FROM operations ORDER BY id DESC LIMIT 1"
    last = _first_row(campaign, query)
    return last is not None and last == _first_row(backup, query)


def _first_row(path: Path, query: str) -> list[str] | None:
    with (
        suppress(FileTrouble, sqlite3.Error, OSError, ValueError),
        snapshots.reading(path, wait=0) as connection,
    ):
        return list(map(str, connection.execute(query).fetchone() or ()))
    return None


def is_good(path: Path, wait: float = LOCK_WAIT_SECONDS) -> bool:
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
