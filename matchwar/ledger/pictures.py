"""The bytes of the pictures, once each, under their SHA-256.

They are no part of the state: undo leaves them for a redo, and a stored picture never changes.
"""

import sqlite3
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from matchwar.core.errors import FileTrouble
from matchwar.ledger import backups, snapshots

_IN_USE = """SELECT number, json_extract(picture.value, '$.hash')
    FROM journal, json_each(entry, '$.pictures') AS picture
    WHERE live = 1 AND instr(entry, '"pictures":') ORDER BY position"""


def hash_of(jpeg: bytes) -> str:
    return sha256(jpeg).hexdigest()


def read(connection: sqlite3.Connection, hash: str) -> bytes | None:
    """Read a picture, unless it is missing or damaged."""
    query = "SELECT CAST(jpeg AS BLOB) FROM pictures WHERE id = ?"
    found = connection.execute(query, [hash]).fetchone()
    return found[0] if found and hash_of(found[0]) == hash else None


def keep(connection: sqlite3.Connection, jpeg: bytes) -> None:
    """Store a picture, unless a sound copy is there."""
    if read(connection, hash := hash_of(jpeg)) is None:
        connection.execute("REPLACE INTO pictures VALUES (?, ?)", [hash, jpeg])


def in_use(connection: sqlite3.Connection) -> list[tuple[int, str]]:
    """List each picture of a live entry: the entry's number, and the hash."""
    return connection.execute(_IN_USE).fetchall()


def lost(connection: sqlite3.Connection) -> list[tuple[int, str]]:
    """List those in use that are missing or damaged."""
    return [(entry, hash) for entry, hash in in_use(connection) if not read(connection, hash)]


def trouble(lost: list[tuple[int, str]]) -> FileTrouble:
    """Make the error that names the entries of lost pictures."""
    return FileTrouble("lost-pictures", entries=[f"#{entry}" for entry in dict(lost)])


def recover(connection: sqlite3.Connection, campaign: Path) -> list[str]:
    """Take the lost pictures from any backups that have them. Returns their hashes."""
    wanted, found = {hash for _entry, hash in lost(connection)}, []
    for backup in backups.newest_first(campaign) if wanted else ():
        for hash in sorted(wanted):
            if jpeg := _read_from(backup, hash):
                keep(connection, jpeg)
                wanted.remove(hash)
                found.append(hash)
    return found


def _read_from(backup: Path, hash: str) -> bytes | None:
    with suppress(FileTrouble, sqlite3.Error), snapshots.reading(backup, wait=0) as connection:
        return read(connection, hash)
    return None
