"""Checking a campaign file, and rebuilding its state from its journal."""

from contextlib import closing

from matchwar.campaign.writer import JournalWriter
from matchwar.core.errors import FileTrouble
from matchwar.core.state.rows import Change
from matchwar.core.world import World
from matchwar.ledger import audit, backups, pictures, purging, snapshots, tombstones
from matchwar.ledger.operations import Operation
from matchwar.war.corrections.head_count import unaccounted


def verify(writer: JournalWriter) -> None:
    """Raise FileTrouble unless all is well."""
    audit.require_sound_journal(writer.file)
    if needed := _repairs(writer):
        tables = sorted({change.table for change in needed})
        raise FileTrouble("state-differs", rows=len(needed), tables=tables)
    _require_every_match(writer)


def repair(writer: JournalWriter) -> list[Change]:
    """Make the state agree with the journal, unless the journal is the damaged one."""
    file = writer.file
    audit.require_sound_journal(file)
    with closing(snapshots.taken(file.path)) as before:
        backups.keep(before, file.path, "before-repair")
    audit.restore_missing_tables(file)
    marked = purging.known(file.path)
    destroyed = [
        Change("photos", n, None, None) for n in tombstones.honour(file.connection, marked)
    ]
    if destroyed:
        file.forget()
        writer.operations.note(Operation("destroy"), destroyed)
    if needed := _repairs(writer):
        writer.state.apply(needed)
        # The damaged values may not even be text, so only the rows' ids are kept.
        touched = [Change(c.table, c.id, None, None) for c in needed if not isinstance(c.id, bytes)]
        writer.operations.note(Operation("repair"), touched)
    _require_every_match(writer)
    lost = (hash for _entry, hash in pictures.lost(file.connection))
    places = [backups.folder_of(file.path), file.path.parent, *backups.dated(file.path)]
    recovered = pictures.recover(file.connection, lost, places)
    return [*destroyed, *needed, *(Change("pictures", hash, None, None) for hash in recovered)]


def _repairs(writer: JournalWriter) -> list[Change]:
    return audit.repairs(writer.file, writer.journal, writer.state)


def _require_every_match(writer: JournalWriter) -> None:
    if missing := list(unaccounted(World(writer.state))):
        raise FileTrouble("matches-missing", names=missing)
