"""Putting a backup in a campaign's place, and keeping a copy of what was there."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from matchwar.core.errors import FileTrouble, Unusable
from matchwar.ledger import HIGHEST_TAKEN_OVER, backups, pictures, purging, snapshots
from matchwar.ledger.connections import journal_of
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.journal import Journal
from matchwar.ledger.operations import Operations
from matchwar.ledger.scratch import scratch_beside
from matchwar.ledger.soundness import is_good, is_sound
from matchwar.ledger.state import State

_LAST_GIVEN = ("SELECT id, last FROM counters", "SELECT 'journal', max(number) FROM journal")


def restore(path: Path, source: Path) -> Path | None:
    """Put a backup in a campaign's place. Returns where the replaced file is kept, if any."""
    if not os.path.lexists(source):
        raise Unusable("missing-backup", file=str(source))
    if not is_good(source):
        raise Unusable("bad-backup", file=str(source))
    if path.is_dir():
        raise FileTrouble("cannot-open", file=str(path))
    try:
        # Worked on as a copy, which may be migrated, and which no rotation can remove.
        with scratch_beside(path) as scratch:
            _stage(source, scratch, path)
            with closing(_opened(scratch, source)) as incoming:
                _complete(incoming, source, path)
                try:
                    return _overwrite(incoming, path)
                except FileTrouble as trouble:
                    if not _is_beyond_opening(path, trouble):
                        raise
                _carry_on(incoming, _tick_beyond_any(), _numbers_left_in(path))
            return _replace(scratch, path)
    except OSError as error:
        raise FileTrouble("cannot-open", file=str(path)) from error


def _stage(source: Path, scratch: Path, path: Path) -> None:
    try:
        with closing(snapshots.taken(source)) as snapshot:
            backups.save(snapshot, scratch)
    except sqlite3.Error as error:
        raise Unusable("bad-backup", file=str(source)) from error
    except FileTrouble as trouble:
        if trouble.code == "no-backup":
            raise FileTrouble("disk-full", file=str(path)) from trouble
        raise


def _opened(scratch: Path, source: Path) -> CampaignFile:
    try:
        file = CampaignFile(scratch, is_scratch=True)
    except FileTrouble as trouble:
        trouble.facts["file"] = str(source)
        raise
    file.name = str(source)
    return file


def _complete(incoming: CampaignFile, source: Path, path: Path) -> None:
    """Take the destroyed photographs out of a backup, and put the pictures that it lacks in."""
    with incoming.troubles():
        purging.purge(incoming.path, purging.known(path))
    with incoming.transaction(write=True):
        lost = (hash for _entry, hash in pictures.lost(incoming.connection, withdrawn=True))
        places = [source.parent, backups.folder_of(path), path, *backups.dated(path)]
        pictures.recover(incoming.connection, lost, places)


def _overwrite(incoming: CampaignFile, path: Path) -> Path:
    """Write through SQLite, so that locks are honoured and an open prompt sees the change."""
    with closing(CampaignFile(path)) as current, current.troubles():
        with current.transaction(write=True), closing(snapshots.taken(path)) as old:
            # From here the lock is held until the file is closed, so no entry slips in unkept.
            # Any sooner, and waiting for a writer would keep that writer from finishing.
            current.connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            if is_sound(old):
                kept = backups.keep(old, path, "before-restore").path
                tick = _operations(current).tick
            else:
                kept, tick = _damaged_path(path), _tick_beyond_any()
                backups.save(old, kept)
            numbers = _numbers_given(old)
        incoming.name = current.name
        _carry_on(incoming, tick, numbers)
        incoming.connection.backup(current.connection)
    return kept


def _operations(file: CampaignFile) -> Operations:
    return Operations(file, Journal(file, State(file)))


def _carry_on(incoming: CampaignFile, tick: int, numbers: list[tuple[str, int]]) -> None:
    """Go on from the replaced file's tick and numbers, so that none is given twice."""
    with incoming.transaction(write=True):
        _operations(incoming).note_restore(after=tick)
        for counter, last in numbers:
            State(incoming).give(counter, last)


def _numbers_given(replaced: sqlite3.Connection) -> list[tuple[str, int]]:
    """Read the last number of each counter, as far as damage allows."""
    found = []
    for query in _LAST_GIVEN:
        with suppress(sqlite3.Error, ValueError):
            found += replaced.execute(query).fetchall()
    return [
        (counter, last)
        for counter, last in found
        if isinstance(counter, str) and isinstance(last, int) and 0 < last <= HIGHEST_TAKEN_OVER
    ]


def _numbers_left_in(path: Path) -> list[tuple[str, int]]:
    """Read the numbers from a file that no longer opens as a campaign."""
    with suppress(FileTrouble, sqlite3.Error), snapshots.reading(path, wait=0) as remains:
        # With this, SQLite reads what there is of a file that has been cut short.
        remains.execute("PRAGMA writable_schema = ON")
        return _numbers_given(remains)
    return []


def _tick_beyond_any() -> int:
    """Stand in for a tick that cannot be read. No campaign has kept up with the milliseconds."""
    return time.time_ns() // 1_000_000


def _damaged_path(path: Path) -> Path:
    """Name a copy that never passes for a backup, and so pushes none out."""
    return backups.next_path(path, "before-restore").with_suffix(".damaged")


def _replace(scratch: Path, path: Path) -> Path | None:
    kept = None
    if path.exists():
        kept = _damaged_path(path)
        shutil.copyfile(path, kept)
    # A journal left by a crash belongs to the old file, and would be rolled into the new one.
    journal_of(path).unlink(missing_ok=True)
    scratch.replace(path)
    return kept


def _is_beyond_opening(path: Path, trouble: FileTrouble) -> bool:
    """A file that is merely locked, or is another program's database, is not ours to replace."""
    if trouble.code == "not-a-campaign":
        return isinstance(trouble.__cause__, sqlite3.Error) or not path.stat().st_size
    return trouble.code == "damaged" or not path.exists()
