"""Destroying a photograph: the one thing that takes something out of history."""

from typing import NamedTuple

from matchwar.campaign.writer import JournalWriter
from matchwar.core.errors import FileTrouble, Unusable
from matchwar.core.state.rows import Change
from matchwar.ledger import backups, pictures, purging, tombstones
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.operations import Operation
from matchwar.ledger.scratch import clear_abandoned


class Destroyed(NamedTuple):
    """What stays of a destroyed photograph, because something else has it too."""

    twins: list[int]
    """The photographs, live or not, that are the same picture."""
    is_map: bool
    """Whether it is, or once was, the map's picture."""
    caption_of: list[int]
    """The photographs that were added with it, under the same caption."""


def added_by(writer: JournalWriter, number: int) -> str:
    """Spell the command that added a photograph, live or not. Raises Unusable if none did."""
    query = """SELECT command FROM journal, json_each(decided, '$.ids.photos') AS photo
        WHERE words = 'photo add' AND photo.value = ? ORDER BY journal.id"""
    if found := writer.file.connection.execute(query, [number]).fetchone():
        return str(found[0])
    raise Unusable("unknown-photo", number=number)


def destroy(writer: JournalWriter, number: int) -> Destroyed:
    """Take a photograph out of every row. To do it again does no harm."""
    file = writer.file
    added_by(writer, number)
    seen = tombstones.sightings(file.connection)
    own = [one for one in seen if one.tombstone.photo == number]
    others = [one for one in seen if one.tombstone.photo != number]
    hashes, entries = {one.tombstone.picture for one in own}, {one.entry for one in own}
    try:
        tombstones.honour(file.connection, [one.tombstone for one in own])
    except tombstones.UNREADABLE as error:
        raise file.damaged(sorted(entries)) from error
    file.forget()
    writer.operations.note(Operation("destroy"), [Change("photos", number, None, None)])
    query = "SELECT number FROM journal WHERE words = ? AND instr(entry, ?)"
    found = file.connection.execute
    captioned = {entry for (entry,) in found(query, ["photo add", '"caption":'])} & entries
    return Destroyed(
        sorted({one.tombstone.photo for one in others if one.tombstone.picture in hashes}),
        any(found(query, ["map set", hash]).fetchone() for hash in hashes),
        sorted({one.tombstone.photo for one in others if one.entry in captioned}),
    )


def leave_no_trace(file: CampaignFile) -> None:
    """Clear what is destroyed from the file's free space, and from the backups."""
    folder = backups.folder_of(file.path)
    for place in (folder, folder / pictures.SHELF):
        clear_abandoned(place, seconds=0)
    resisted = purging.purge_backups(file.path, purging.known(file.path))
    try:
        with file.troubles():
            purging.vacuum(file.path)
    except FileTrouble as trouble:
        raise FileTrouble("not-vacuumed", file=file.name) from trouble
    if resisted:
        raise FileTrouble("not-purged", files=list(map(str, resisted)))
