"""Consistent copies of a campaign. The automatic ones live in a folder beside it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime
from pathlib import Path

from matchwar.core.errors import FileTrouble
from matchwar.ledger.migrations import APPLICATION_ID

KEPT = 10
"""How many automatic backups of each kind are kept."""


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.backups")


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A scratch file that becomes the target only if it is written to the end."""
    with scratch_beside(target) as scratch:
        yield scratch
        scratch.replace(target)


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    scratch = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        scratch.write_bytes(b"")
        yield scratch
    finally:
        if scratch.exists():
            scratch.unlink()


def copy(source: Path, target: Path) -> None:
    try:
        with (
            staged(target) as scratch,
            _reading(source) as original,
            closing(sqlite3.connect(scratch)) as duplicate,
        ):
            # Taking the read lock here makes a busy file an error, not an endless wait.
            original.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            original.backup(duplicate)
    except (OSError, sqlite3.Error) as error:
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
    # A copy of a damaged file must not push the good ones out.
    if not any(folder_of(campaign).glob(f"{date.today()}-*-daily.db")) and is_good(campaign):
        keep(campaign, "daily")


def newest_good(campaign: Path) -> Path | None:
    return next(filter(is_good, sorted(folder_of(campaign).glob("*.db"), reverse=True)), None)


def is_good(path: Path) -> bool:
    try:
        with _reading(path) as connection:
            ours = connection.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,)
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            is_whole = bool(ours and path.stat().st_size % page_size == 0)
            return is_whole and connection.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except (sqlite3.Error, OSError, ValueError):
        return False


def _reading(path: Path) -> closing[sqlite3.Connection]:
    # Not mode=ro, which could not roll back the journal that a crash has left.
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True))
