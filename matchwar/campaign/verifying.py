"""Checking a campaign file, and rebuilding its state from its journal."""

from contextlib import closing

from matchwar.campaign.scribe import Scribe
from matchwar.core.errors import FileTrouble
from matchwar.core.rows import Change
from matchwar.core.world import World
from matchwar.ledger import audit, backups, pictures, purging, snapshots, tombstones
from matchwar.ledger.operations import Operation
from matchwar.war.corrections.head_count import unaccounted


def verify(scribe: Scribe) -> None:
    """Raise FileTrouble unless all is well."""
    audit.require_sound_journal(scribe.file)
    if needed := _repairs(scribe):
        tables = sorted({change.table for change in needed})
        raise FileTrouble("state-differs", rows=len(needed), tables=tables)
    _require_every_match(scribe)


def repair(scribe: Scribe) -> list[Change]:
    """Make the state agree with the journal, unless the journal is the damaged one."""
    file = scribe.file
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
        scribe.operations.note(Operation("destroy"), destroyed)
    if needed := _repairs(scribe):
        scribe.state.apply(needed)
        # The damaged values may not even be text, so only the rows' ids are kept.
        touched = [Change(c.table, c.id, None, None) for c in needed if not isinstance(c.id, bytes)]
        scribe.operations.note(Operation("repair"), touched)
    _require_every_match(scribe)
    lost = (hash for _entry, hash in pictures.lost(file.connection))
    places = [backups.folder_of(file.path), file.path.parent, *backups.dated(file.path)]
    recovered = pictures.recover(file.connection, lost, places)
    return [*destroyed, *needed, *(Change("pictures", hash, None, None) for hash in recovered)]


def _repairs(scribe: Scribe) -> list[Change]:
    return audit.repairs(scribe.file, scribe.journal, scribe.state)


def _require_every_match(scribe: Scribe) -> None:
    if missing := list(unaccounted(World(scribe.state))):
        raise FileTrouble("matches-missing", names=missing)
