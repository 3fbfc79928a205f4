"""Putting a backup in a campaign's place, and keeping a copy of what was there."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from matchwar.core.errors import FileTrouble, Unusable
from matchwar.ledger import backups
from matchwar.ledger.file import CampaignFile


def restore(path: Path, source: Path) -> Path | None:
    """Returns where the replaced file is kept, if there was one."""
    if not backups.is_good(source):
        raise Unusable("bad-backup", file=str(source))
    try:
        # Worked on as a copy, which may be migrated, and which no rotation can remove.
        with backups.scratch_beside(path) as scratch:
            _stage(source, scratch, path)
            with closing(_opened(scratch, source)) as incoming:
                try:
                    return _pour(incoming, path)
                except FileTrouble as trouble:
                    if not _is_beyond_opening(path, trouble):
                        raise
            return _replace(scratch, path)
    except OSError as error:
        raise FileTrouble("cannot-open", file=str(path)) from error


def _stage(source: Path, scratch: Path, path: Path) -> None:
    try:
        backups.copy(source, scratch)
    except FileTrouble as trouble:
        if trouble.code == "no-backup":
            raise FileTrouble("disk-full", file=str(path)) from trouble
        raise


def _opened(scratch: Path, source: Path) -> CampaignFile:
    try:
        return CampaignFile(scratch, is_scratch=True)
    except FileTrouble as trouble:
        trouble.facts["file"] = str(source)
        raise


def _pour(incoming: CampaignFile, path: Path) -> Path:
    """Through SQLite, so that locks are honoured and an open prompt sees the change."""
    with closing(CampaignFile(path)) as current, current.troubles():
        # From here the lock is held until the file is closed, so no entry slips in unkept.
        current.db.execute("PRAGMA locking_mode = EXCLUSIVE")
        with current.transaction(write=True):
            kept = backups.keep(path, "before-restore")
        incoming.connection.backup(current.connection)
    return kept


def _replace(scratch: Path, path: Path) -> Path | None:
    kept = None
    if path.exists():
        kept = backups.next_path(path, "before-restore").with_suffix(".damaged")
        shutil.copyfile(path, kept)
    # A journal left by a crash belongs to the old file, and would be rolled into the new one.
    backups.journal_of(path).unlink(missing_ok=True)
    scratch.replace(path)
    return kept


def _is_beyond_opening(path: Path, trouble: FileTrouble) -> bool:
    """A file that is merely locked, or is another program's database, is not ours to replace."""
    if trouble.code == "not-a-campaign":
        return isinstance(trouble.__cause__, sqlite3.Error) or not path.stat().st_size
    return trouble.code == "damaged" or not path.exists()
