"""The bytes of the pictures, once each, under their SHA-256.

They are no part of the state: undo leaves them for a redo, and a stored picture never changes.
The automatic backups hold none, and share a shelf: a folder of JPEG files beside them.
"""

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from matchwar.core.errors import FileTrouble
from matchwar.core.pictures import GONE
from matchwar.ledger import snapshots
from matchwar.ledger.connections import database
from matchwar.ledger.scratch import staged

SHELF = "pictures"

_LISTED = f"""SELECT number, json_extract(picture.value, '$.hash') AS hash
    FROM journal, json_each(entry, '$.pictures') AS picture
    WHERE live >= ? AND instr(entry, '"pictures":') AND hash != '{GONE.hash}' ORDER BY position"""
_JPEG = "SELECT CAST(jpeg AS BLOB) FROM pictures WHERE id = ?"
MENTIONS = "SELECT 1 FROM journal WHERE instr(entry, ?)"
"""Finds the entries, live or not, that have a picture."""


def hash_of(jpeg: bytes) -> str:
    return sha256(jpeg).hexdigest()


def read(connection: sqlite3.Connection, hash: str) -> bytes | None:
    """Read a picture, unless it is missing or damaged."""
    found = connection.execute(_JPEG, [hash]).fetchone()
    return found[0] if found and hash_of(found[0]) == hash else None


def keep(connection: sqlite3.Connection, jpeg: bytes) -> None:
    """Store a picture, unless a sound copy is there."""
    if read(connection, hash := hash_of(jpeg)) is None:
        connection.execute("REPLACE INTO pictures VALUES (?, ?)", [hash, jpeg])


def in_use(connection: sqlite3.Connection, *, withdrawn: bool = False) -> list[tuple[int, str]]:
    """List each picture of a live entry, or of any: the entry's number, and the hash."""
    return connection.execute(_LISTED, [not withdrawn]).fetchall()


def lost(connection: sqlite3.Connection, *, withdrawn: bool = False) -> list[tuple[int, str]]:
    """List those in use that are missing or damaged."""
    used = in_use(connection, withdrawn=withdrawn)
    return [(entry, hash) for entry, hash in used if not read(connection, hash)]


def trouble(entries: Iterable[int]) -> FileTrouble:
    """Make the error that names the entries of lost pictures."""
    return FileTrouble("lost-pictures", entries=[f"#{entry}" for entry in sorted(entries)])


def on_shelf(folder: Path, hash: str) -> Path:
    return folder / SHELF / f"{hash}.jpg"


def shelve(connection: sqlite3.Connection, folder: Path) -> None:
    """Put each sound picture of a database on a folder's shelf, unless it is sound there."""
    for hash in held(connection):
        if not _shelved(folder, hash) and (jpeg := read(connection, hash)):
            (folder / SHELF).mkdir(exist_ok=True)
            with staged(on_shelf(folder, hash)) as scratch, scratch.open("wb") as stream:
                stream.write(jpeg)
                stream.flush()
                os.fsync(stream.fileno())


def unshelve(folder: Path, hash: str) -> None:
    if _is_hash(hash):
        on_shelf(folder, hash).unlink(missing_ok=True)


def held(connection: sqlite3.Connection) -> list[str]:
    """List the hashes under which a database holds anything. Format 1 had no pictures."""
    rows = database(connection).table("pictures").rows_where(select="id")
    return [row["id"] for row in rows if _is_hash(row["id"])]


def recover(connection: sqlite3.Connection, hashes: Iterable[str], places: list[Path]) -> list[str]:
    """Take pictures from any of these databases, or folders with a shelf. Returns those found."""
    found = []
    for hash in filter(_is_hash, dict.fromkeys(hashes)):
        if jpeg := next((jpeg for place in places for jpeg in _copies_in(place, hash)), None):
            keep(connection, jpeg)
            found.append(hash)
    return found


def _copies_in(place: Path, hash: str) -> Iterator[bytes]:
    if jpeg := _shelved(place, hash):
        yield jpeg
    yield from (jpeg for (jpeg,) in snapshots.rows(place, _JPEG, hash) if hash_of(jpeg) == hash)


def _shelved(folder: Path, hash: str) -> bytes | None:
    with suppress(OSError):
        if hash_of(jpeg := on_shelf(folder, hash).read_bytes()) == hash:
            return jpeg
    return None


def _is_hash(hash: object) -> bool:
    """Say whether a stored id is fit to name a file."""
    return isinstance(hash, str) and bool(re.fullmatch("[0-9a-f]{64}", hash))
