"""Leaving no trace of destroyed photographs, in a campaign or in the backups beside it."""

import sqlite3
from collections.abc import Collection
from pathlib import Path

from matchwar.core.errors import FileTrouble
from matchwar.ledger import backups, pictures, snapshots, tombstones
from matchwar.ledger.scratch import staged
from matchwar.ledger.tombstones import Tombstone

_FAILURES = (FileTrouble, OSError, sqlite3.Error, *tombstones.UNREADABLE)


def known(campaign: Path) -> set[Tombstone]:
    """Gather the tombstones of a campaign and its backups, which outlive a lost campaign."""
    return tombstones.kept_in(campaign, *backups.dated(campaign))


def purge(database: Path, marked: Collection[Tombstone]) -> None:
    """Destroy photographs in a file that is not in play."""
    with snapshots.reading(database) as connection:
        connection.execute("BEGIN IMMEDIATE")
        # Format 1 had no photographs, and an empty file has nothing at all.
        has_photos = connection.execute("PRAGMA user_version").fetchone()[0] > 1
        destroyed = has_photos and tombstones.honour(connection, marked)
        connection.execute("COMMIT")
    if destroyed:
        vacuum(database)


def vacuum(database: Path) -> None:
    """Write a file anew, so that no old copy of a row lingers in its free space."""
    with snapshots.reading(database) as connection:
        connection.executescript("PRAGMA secure_delete = ON; VACUUM")


def purge_backups(campaign: Path, marked: Collection[Tombstone]) -> list[Path]:
    """Destroy photographs in every backup, and on the shelf. Returns the files that resisted."""
    folder, resisted = backups.folder_of(campaign), []
    copies = [*backups.dated(campaign), *folder.glob("*.damaged")]
    for copy in copies:
        try:
            purge(copy, marked)
        except _FAILURES:
            resisted.append(copy)
    for script in folder.glob("*-before-restore.txt"):
        try:
            _purge_script(script, marked)
        except (OSError, UnicodeError):
            resisted.append(script)
    users = [campaign, *(copy for copy in copies if copy not in resisted)]
    for hash in {tombstone.picture for tombstone in tombstones.kept_in(*users)}:
        if not any(snapshots.rows(user, pictures.MENTIONS, hash) for user in users):
            try:
                pictures.unshelve(folder, hash)
            except OSError:
                resisted.append(pictures.on_shelf(folder, hash))
    return resisted


def _purge_script(script: Path, marked: Collection[Tombstone]) -> None:
    """Take out the lines that would add a destroyed photograph again, with its caption."""
    lines = script.read_text("utf-8").splitlines(keepends=True)
    kept = [one for one in lines if not any(t.picture in one and t.at[:10] in one for t in marked)]
    if kept != lines:
        with staged(script) as scratch:
            scratch.write_text("".join(kept), "utf-8")
