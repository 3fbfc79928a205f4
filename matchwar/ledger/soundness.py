"""Whether a file is a campaign that could be restored."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from matchwar.ledger import APPLICATION_ID, FORMAT, snapshots
from matchwar.ledger.checksums import damaged_entries
from matchwar.ledger.connections import LOCK_WAIT_SECONDS, database, steps_taken


def is_good(path: Path, wait: float = LOCK_WAIT_SECONDS) -> bool:
    """Say whether a file could be restored. Raises FileTrouble if it is locked."""
    try:
        with snapshots.reading(path, wait) as connection:
            connection.execute("BEGIN")
            connection.execute("SELECT count(*) FROM sqlite_master")
            is_cut = path.stat().st_size % _pragma(connection, "page_size")
            return not is_cut and is_sound(connection)
    except (sqlite3.Error, OSError, ValueError):
        return False


def is_sound(connection: sqlite3.Connection) -> bool:
    """Say whether a database is a campaign with every table and an undamaged journal."""
    from matchwar.ledger.migrations import READABLE, schema

    execute = connection.execute
    with suppress(sqlite3.Error, ValueError):
        if _pragma(connection, "application_id") != APPLICATION_ID:
            return False
        if execute("PRAGMA quick_check").fetchone() != ("ok",):
            return False
        found = _pragma(connection, "user_version")
        if found > FORMAT:
            return True
        if schema(steps_taken(connection)).keys() - database(connection).table_names():
            return False
        if found == 1:
            return not execute(f"SELECT 1 FROM journal WHERE NOT ({READABLE})").fetchone()
        return not damaged_entries(connection)
    return False


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
