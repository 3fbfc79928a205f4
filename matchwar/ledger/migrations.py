"""The steps between formats. A released step is never edited: a new format is a new step.

Import this only to create, migrate or audit a file: sqlite-utils is slow to load.
"""

import shlex
from contextlib import closing, suppress
from functools import partial
from hashlib import sha256
from importlib.resources import files
from pathlib import PureWindowsPath
from sqlite3 import Connection, connect

from sqlite_utils import Database, Migrations

from matchwar.core.facts import to_json
from matchwar.core.phrases.phrase import quoted
from matchwar.ledger import APPLICATION_ID, STEPS
from matchwar.ledger.checksums import JOURNAL, OPERATIONS, Row, Sealed, leniently
from matchwar.ledger.connections import database

migrations = Migrations("matchwar")

READABLE = """json_valid(entry) AND json_valid(decided) AND json_valid(overruled)
    AND json_valid(facts) AND json_valid(changes)"""
"""All that can be asked of a journal row in format 1, which has no checksums."""


@migrations()
def format_1(db: Database) -> None:
    db.executescript(_script("format_1.sql"))
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


@migrations()
def format_2(db: Database) -> None:
    db.executescript(_script("format_2.sql"))
    _seal(db.conn, JOURNAL, READABLE)
    _seal(db.conn, OPERATIONS, "json_valid(removed) AND json_valid(added)")
    db.execute("PRAGMA user_version = 2")


@migrations()
def format_3(db: Database) -> None:
    db.executescript(_script("format_3.sql"))
    _shorten_paths(db.conn)
    db.execute("PRAGMA user_version = 3")


@migrations()
def format_3_storms(db: Database) -> None:
    db.executescript(_script("format_3_storms.sql"))
    # From the campaign's opening alone, so that every old copy and backup of it comes to one id.
    opening = "SELECT CAST(at || entry AS BLOB) FROM journal WHERE id = 1"
    for (began,) in db.execute(opening).fetchall():
        db.execute("REPLACE INTO settings VALUES ('id', ?)", [sha256(began).hexdigest()[:32]])


@migrations()
def format_3_senders(db: Database) -> None:
    db.executescript(_script("format_3_senders.sql"))


_STEPS = (format_1, format_2, format_3, format_3_storms, format_3_senders)


def _shorten_paths(connection: Connection) -> None:
    """Cut each path that an entry kept down to the file's name."""
    query = """SELECT number, atom FROM journal, json_tree(entry)
        WHERE words IN ('photo add', 'map set', 'import roster', 'import cards')
        AND json_valid(entry) AND (fullkey IN ('$.file', '$.picture') OR path = '$.files')"""
    with leniently(connection):
        paths = connection.execute(query).fetchall()
    for number, path in paths:
        if isinstance(path, str) and (name := PureWindowsPath(path).name) != path:
            for sealed in (JOURNAL, OPERATIONS):
                edit = partial(_renamed, path, name.lstrip("-") or "_")
                sealed.rewrite(connection, edit, "number = ?", number)


def _renamed(path: str, name: str, row: Row) -> Row:
    new = {}
    if isinstance(entry := row.get("entry"), str):
        new["entry"] = entry.replace(to_json(path), to_json(name))
    for column in ("command", "was"):
        # A damaged row stays as it is, for `verify` to name.
        with suppress(ValueError):
            if isinstance(command := row.get(column), str):
                words = (name if word == path else word for word in shlex.split(command))
                new[column] = " ".join(map(quoted, words))
    return new


def _script(name: str) -> str:
    return (files(__package__) / "formats" / name).read_text(encoding="utf-8")


def _seal(connection: Connection, sealed: Sealed, readable: str) -> None:
    """Give each row its checksum. One that is plainly damaged gets none, and so stays damaged."""
    with leniently(connection):
        rows = connection.execute(
            f"SELECT id, {sealed.columns} FROM {sealed.table} WHERE {readable}"
        )
        sums = [(sealed.checksum(row[1:]), row[0]) for row in rows if bytes not in map(type, row)]
    connection.executemany(f"UPDATE {sealed.table} SET checksum = ? WHERE id = ?", sums)


def migrate(connection: Connection, steps: int = STEPS) -> None:
    """Take a database through the steps that it lacks, of all or of the first few."""
    later = _STEPS[steps].__name__ if steps < STEPS else None
    migrations.apply(database(connection), stop_before=later)


def schema(steps: int = STEPS) -> dict[str, list[str]]:
    """List the statements that make each table, and then its indexes. By default, today's."""
    statements: dict[str, list[str]] = {}
    with closing(connect(":memory:", isolation_level=None)) as blank:
        migrate(blank, steps)
        for table, sql in blank.execute("SELECT tbl_name, sql FROM sqlite_master WHERE sql > ''"):
            statements.setdefault(table, []).append(sql)
    return statements
