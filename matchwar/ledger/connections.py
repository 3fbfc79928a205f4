"""The one way to open a database file."""

import sqlite3
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

LOCK_WAIT_SECONDS = 5


def connect(
    path: Path, *, is_writable: bool = True, wait: float = LOCK_WAIT_SECONDS
) -> sqlite3.Connection:
    """Open a file that exists. The caller begins its own transactions, and closes it."""
    connection = sqlite3.connect(
        f"{uri(path.resolve())}?mode={'rw' if is_writable else 'ro'}",
        uri=True,
        timeout=wait,
        isolation_level=None,
        cached_statements=512,
        check_same_thread=False,
    )
    # On macOS a plain sync leaves the data in the drive's cache, where a power cut loses it.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def database(connection: sqlite3.Connection) -> "Database":
    """Wrap a connection in sqlite-utils, which is too slow to import for an entry or a question."""
    from sqlite_utils import Database

    return Database(connection, execute_plugins=False)


def journal_of(database: Path) -> Path:
    """Name the file in which SQLite keeps what it needs to take back an unfinished write."""
    return database.with_name(f"{database.name}-journal")


def uri(path: PurePath) -> str:
    """Spell an absolute path for SQLite, which takes a network host only as part of the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def steps_taken(connection: sqlite3.Connection) -> int:
    """Count the steps of migration that a campaign has been through."""
    if not connection.execute("PRAGMA user_version").fetchone()[0]:
        return 0
    return int(connection.execute("SELECT count(*) FROM _sqlite_migrations").fetchone()[0])
