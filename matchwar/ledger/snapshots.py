"""Copying a campaign aside, so that long work on it holds up no writer."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from matchwar.core.errors import FileTrouble
from matchwar.ledger.connections import LOCK_WAIT_SECONDS, connect

_KILOBYTES_IN_MEMORY = 8 * 2**10


def blank() -> sqlite3.Connection:
    """Open a database that is gone once closed. SQLite moves it to the disk if it grows large."""
    connection = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    connection.execute(f"PRAGMA cache_size = -{_KILOBYTES_IN_MEMORY}")
    return connection


def taken(path: Path, wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    """Copy the file as it is at one moment. The caller closes the copy."""
    copy = blank()
    try:
        with reading(path, wait) as original:
            # The lock is taken first, because `backup` would wait for it for ever.
            original.execute("BEGIN")
            original.execute("SELECT count(*) FROM sqlite_master")
            # The copy cannot change its page size once it has begun.
            (size,) = original.execute("PRAGMA page_size").fetchone()
            copy.execute(f"PRAGMA page_size = {size}")
            original.backup(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def rows(path: Path, query: str, *values: object) -> list[tuple[Any, ...]]:
    """Ask a file one question, without waiting. One that cannot be read has no rows."""
    with suppress(FileTrouble, sqlite3.Error, OSError, ValueError), reading(path, wait=0) as file:
        return file.execute(query, values).fetchall()
    return []


@contextmanager
def reading(path: Path, wait: float = LOCK_WAIT_SECONDS) -> Iterator[sqlite3.Connection]:
    """Open a connection of its own to the file. Raises FileTrouble if the file stays locked."""
    try:
        # Not read-only, which could not roll back the journal that a crash has left.
        with closing(connect(path, wait=wait)) as connection:
            yield connection
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            raise FileTrouble("locked", file=str(path)) from error
        raise
