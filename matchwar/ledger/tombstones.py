"""Taking a photograph out of one database for good, history and all.

Its entry stays, with `GONE` in the photograph's place, so that the others keep their numbers.
"""

import json
import shlex
from collections.abc import Collection
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from matchwar.core.facts import to_json
from matchwar.core.phrases.phrase import quoted
from matchwar.core.pictures import GONE, GONE_FILE
from matchwar.ledger import pictures, snapshots
from matchwar.ledger.checksums import JOURNAL, OPERATIONS, Row, crc
from matchwar.ledger.connections import database

UNREADABLE = (AttributeError, LookupError, TypeError, ValueError)
"""What `honour` raises if a row about the photograph is damaged beyond reading."""

_VERSIONS = """SELECT place.value, json_extract(entry, '$.pictures[' || place.key || '].hash'),
    at, number, CAST(place.key AS INTEGER)
    FROM journal, json_each(decided, '$.ids.photos') AS place
    WHERE words = 'photo add' AND json_valid(decided) AND json_valid(entry)"""


class Tombstone(NamedTuple):
    """How a destroyed photograph is known. Another copy may have given its number to another."""

    photo: int
    picture: str
    at: str


class Sighting(NamedTuple):
    """A photograph in one version of its entry."""

    tombstone: Tombstone
    entry: int
    place: int
    """Which of the entry's pictures it is."""


def sightings(connection: Connection) -> list[Sighting]:
    """List every photograph that is not destroyed, live or not, in every version of its entry."""
    found = (Sighting(Tombstone(*row[:3]), *row[3:]) for row in connection.execute(_VERSIONS))
    return [one for one in found if one.tombstone.picture not in (None, GONE.hash)]


def kept_in(*files: Path) -> set[Tombstone]:
    """Read the tombstones of those files that can be read."""
    query = "SELECT photo, picture, at FROM tombstones"
    return {Tombstone(*row) for file in files for row in snapshots.rows(file, query)}


def honour(connection: Connection, tombstones: Collection[Tombstone]) -> list[int]:
    """Keep these tombstones, and destroy the photographs that they mark. Returns their numbers.

    Old copies of a row may linger in the file until it is vacuumed.
    """
    if not tombstones:
        return []
    connection.execute("PRAGMA secure_delete = ON")
    db, seen = database(connection), sightings(connection)
    photos = {one.tombstone.photo for one in seen if one.tombstone in tombstones}
    doomed = [one for one in seen if one.tombstone.photo in photos]
    marked = {*tombstones, *(one.tombstone for one in doomed)}
    for photo, entry, place in {(one.tombstone.photo, one.entry, one.place) for one in doomed}:
        for sealed in (JOURNAL, OPERATIONS):
            sealed.rewrite(connection, partial(_without_place, place), "number = ?", entry)
            sealed.rewrite(connection, partial(_without_row, photo), "instr(changes, '\"photos\"')")
        _blank_answers(connection, entry)
        db.table("photos").delete_where("id = ?", [photo])
    for hash in {one.picture for one in marked}.intersection(pictures.held(connection)):
        if not connection.execute(pictures.MENTIONS, [hash]).fetchone():
            db.table("pictures").delete(hash)
    # A backup in format 2 has nowhere to keep them.
    if (kept := db.table("tombstones")).exists():
        kept.insert_all((one._asdict() for one in marked), ignore=True)
    return sorted(photos)


def _without_place(place: int, row: Row) -> Row:
    """Blank one picture of an entry, and the caption if no other has it."""
    new = {name: _command_without(place, row[name]) for name in ("command", "was") if row.get(name)}
    if row.get("words") == "photo add":
        entry = json.loads(row["entry"])
        if place < len(entry["files"]):
            entry["files"][place], entry["pictures"][place] = GONE_FILE, GONE.model_dump()
        if all(picture["hash"] == GONE.hash for picture in entry["pictures"]):
            entry.pop("caption", None)
        new["entry"] = to_json(entry)
    return new


def _command_without(place: int, command: str) -> str:
    if not command.startswith("photo add "):
        return command
    words = shlex.split(command)[2:]
    if "--" in words:
        options, files = words[: words.index("--")], words[words.index("--") + 1 :]
    else:
        count = next((at for at, word in enumerate(words) if word.startswith("--")), len(words))
        files, options = words[:count], words[count:]
    files = [GONE_FILE if at == place else file for at, file in enumerate(files)]
    if set(files) == {GONE_FILE}:
        after = zip(["", *options], options, strict=False)
        options = [w for last, w in after if "--caption" not in (last, w.partition("=")[0])]
    is_dashed = any(file.startswith("-") for file in files)
    words = [*options, "--", *files] if is_dashed else [*files, *options]
    return " ".join(["photo add", *map(quoted, words)])


def _without_row(photo: int, row: Row) -> Row:
    changes = json.loads(row["changes"])
    kept = [change for change in changes if change[:2] != ["photos", photo]]
    return {"changes": to_json(kept)} if kept != changes else {}


def _blank_answers(connection: Connection, entry: int) -> None:
    """Cut the answers that quote an entry down to their numbers. The requests stay answered."""
    requests = database(connection).table("requests")
    for row in list(requests.rows_where("json_valid(answer)")):
        id, tick, answer = row["id"], row["tick"], row["answer"]
        data, _text, language = json.loads(answer)
        if entry in (data.get("entry"), *data.get("entries", ()), *data.get("changed", ())):
            kept = {key: data[key] for key in ("ok", "entry", "entries", "tick") if key in data}
            blank = json.dumps([kept, [], language])
            resealed = row["checksum"] + crc((id, tick, blank)) - crc((id, tick, answer))
            requests.update(id, {"answer": blank, "checksum": resealed})
