"""Consistent copies of a campaign. The automatic ones live in a folder beside it."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from matchwar.core.errors import FileTrouble
from matchwar.ledger import pictures, snapshots
from matchwar.ledger.connections import connect
from matchwar.ledger.scratch import clear_abandoned, staged
from matchwar.ledger.soundness import is_good

KEPT = 10
"""How many automatic backups of each kind are kept, besides any that alone holds an entry."""

_NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(\d{6})-(\d{6})-(.+)\.db")
_CONTENTS = """SELECT (SELECT count(*) - 1 FROM journal WHERE live = 1), at
    FROM journal WHERE live = 1 ORDER BY position DESC LIMIT 1"""
_PLAYED = "FROM operations WHERE action NOT IN ('restore', 'repair', 'destroy')"
_PROGRESS = f"""SELECT (SELECT id {_PLAYED} ORDER BY id DESC LIMIT 1), max(id) FROM operations"""
# Copies that went their own ways reuse numbers, so an entry is known by its date and words too.
_HISTORY = f"""SELECT number, at, CAST(entry AS BLOB) FROM journal
    UNION ALL SELECT id, action, number {_PLAYED}"""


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


def script_of(kept: Path) -> Path:
    """Name the script of the entries that a restore dropped, beside the copy that has them."""
    return kept.with_suffix(".txt")


def next_path(campaign: Path, reason: str) -> Path:
    with _blaming(folder := folder_of(campaign)):
        folder.mkdir(exist_ok=True)
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}.db"


def save(snapshot: sqlite3.Connection, target: Path) -> None:
    """Write a snapshot to one file, whole or not at all."""
    with _blaming(target), staged(target) as scratch, closing(connect(scratch)) as duplicate:
        snapshot.backup(duplicate)


def keep(snapshot: sqlite3.Connection, campaign: Path, reason: str) -> Kept:
    """Save a snapshot among the backups, moving its pictures out of it to their shelf.

    The oldest backups that were made for the same reason make way, unless it is `manual`.
    """
    path = next_path(campaign, reason)
    with _blaming(path):
        clear_abandoned(path.parent / pictures.SHELF)
        if pictures.held(snapshot):
            pictures.shelve(snapshot, path.parent)
            snapshot.executescript("PRAGMA secure_delete = OFF; DELETE FROM pictures; VACUUM")
    save(snapshot, path)
    others = [other for other in ranked(campaign, reason) if other != path]
    return Kept(path, [] if reason == "manual" else _drop(others[KEPT - 1 :], path, campaign))


def _drop(surplus: list[Path], newest: Path, campaign: Path) -> list[Path]:
    """Remove those backups whose every entry is in another. Returns any that resisted."""
    stuck = []
    for old in reversed(surplus):
        try:
            with snapshots.reading(old, wait=0) as connection, suppress(sqlite3.DatabaseError):
                # Until format 3 every backup had pictures of its own.
                pictures.shelve(connection, old.parent)
            others = (other for other in ranked(campaign) if other != old and is_good(other, 0))
            if _is_held_elsewhere(old, chain([newest], others)):
                old.unlink(missing_ok=True)
        except (OSError, FileTrouble, sqlite3.Error):
            stuck += [old] if old.exists() else []
    return stuck


def _is_held_elsewhere(backup: Path, others: Iterator[Path]) -> bool:
    alone = _history(backup)
    while alone and (other := next(others, None)):
        alone -= _history(other)
    return not alone


def _history(backup: Path) -> set[int]:
    return set(map(hash, snapshots.rows(backup, _HISTORY)))


@contextmanager
def _blaming(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, sqlite3.Error) as error:
        raise FileTrouble("no-backup", file=str(target)) from error


def dated(campaign: Path, reason: str | None = None) -> dict[Path, datetime]:
    """Find the backups, each with the time that the clock showed when it was made."""
    found = {}
    with suppress(OSError, ValueError):
        for path in folder_of(campaign).iterdir():
            if (parts := _NAME.fullmatch(path.name)) and reason in (None, parts[4]):
                with suppress(ValueError):
                    found[path] = datetime.fromisoformat(f"{parts[1]}T{parts[2]}.{parts[3]}")
    return found


def ranked(campaign: Path, reason: str | None = None) -> list[Path]:
    """List the backups, those with the latest play first. Ticks say which: a clock may be wrong."""

    def progress(backup: Path) -> tuple[list[int], Path]:
        return [tick or 0 for row in snapshots.rows(backup, _PROGRESS) for tick in row], backup

    return sorted(dated(campaign, reason), key=progress, reverse=True)


def best(campaign: Path) -> Path | None:
    """Find the good backup with the latest play."""
    for path in ranked(campaign):
        with suppress(FileTrouble):
            if is_good(path, wait=0):
                return path
    return None


def contents(backup: Path) -> Contents | None:
    """Count a backup's entries, if it can be read."""
    return next((Contents(int(n), str(at)) for n, at in snapshots.rows(backup, _CONTENTS)), None)


def are_level(campaign: Path, backup: Path) -> bool:
    """Say whether nothing has been done to a campaign since a backup."""
    query = "SELECT id, checksum FROM operations ORDER BY id DESC LIMIT 1"
    last = snapshots.rows(campaign, query)
    return bool(last) and last == snapshots.rows(backup, query)
