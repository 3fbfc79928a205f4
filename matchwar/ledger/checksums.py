"""The checksums that tell a changed byte from history.

A checksum is the CRC-32 of a row's fixed columns, plus a small number for the one column that may
change. So an update adds the difference, and a damaged row stays damaged.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Any, NamedTuple
from zlib import crc32

Row = dict[str, Any]


def crc(values: Iterable[object]) -> int:
    return crc32("\x1f".join(map(str, values)).encode())


class Sealed(NamedTuple):
    """A table whose rows have checksums."""

    table: str
    fixed: tuple[str, ...]
    flag: str
    weights: Mapping[object, int]
    """What each value of the flag adds to the checksum."""

    @property
    def columns(self) -> str:
        return ", ".join((*self.fixed, self.flag))

    @property
    def insert(self) -> str:
        marks = ", ".join("?" * (len(self.fixed) + 2))
        return f"INSERT INTO {self.table} ({self.columns}, checksum) VALUES ({marks})"

    def checksum(self, row: Sequence[object]) -> int:
        """Work out the checksum of a row that is given in the order of `columns`."""
        return crc(row[:-1]) + self.weights.get(row[-1], -1)

    def update(self, old: object, new: object) -> str:
        """Spell the UPDATE that changes the flag from one value to another."""
        return (
            f"UPDATE {self.table} SET {self.flag} = {new!r},"
            f" checksum = checksum + {self.weights[new] - self.weights[old]}"
            f" WHERE +{self.flag} = {old!r}"
        )

    def rewrite(
        self, connection: Connection, edit: Callable[[Row], Row], where: str, *values: object
    ) -> None:
        """Give rows the columns that `edit` returns for them. Only a sound row comes out sound."""
        query = f"SELECT id, {', '.join(self.fixed)} FROM {self.table} WHERE {where}"
        with leniently(connection):
            rows = connection.execute(query, values).fetchall()
        for id, *row in rows:
            old = dict(zip(self.fixed, row, strict=True))
            if changed := {name: new for name, new in edit(old).items() if new != old[name]}:
                columns = "".join(f"{name} = ?, " for name in changed)
                connection.execute(
                    f"UPDATE {self.table} SET {columns} checksum = checksum + ? WHERE id = ?",
                    [*changed.values(), crc((old | changed).values()) - crc(row), id],
                )

    def broken(self, connection: Connection, where: str = "1", *values: object) -> list[object]:
        """List the entry number of each row that does not match its checksum."""
        query = f"SELECT number, checksum, {self.columns} FROM {self.table} WHERE {where}"
        with leniently(connection):
            rows = connection.execute(query, values)
            return [row[0] for row in rows if row[1] != self.checksum(row[2:])]


JOURNAL = Sealed(
    "journal",
    (
        *("number", "position", "at", "command", "words", "entry", "decided", "overruled"),
        *("facts", "revision", "was", "author", "answer", "changes"),
    ),
    "live",
    {0: 0, 1: 1},
)
OPERATIONS = Sealed(
    "operations",
    (
        *("action", "number", "command", "removed", "added"),
        *("author", "made_at", "origin", "step", "changes"),
    ),
    "state",
    {"done": 0, "undone": 1, "abandoned": 2, "noted": 3},
)

_ORPHANED = """SELECT number FROM operations, json_each(added)
    WHERE value NOT IN (SELECT id FROM journal)
    UNION SELECT 0 WHERE NOT EXISTS (SELECT 1 FROM journal WHERE id = 1)"""


def damaged_entries(connection: Connection) -> list[object]:
    """List the entries whose rows have changed, or gone, since they were written."""
    broken = [*JOURNAL.broken(connection), *OPERATIONS.broken(connection)]
    return list(dict.fromkeys(broken or (number for (number,) in connection.execute(_ORPHANED))))


@contextmanager
def leniently(connection: Connection) -> Iterator[None]:
    """Read text that is not UTF-8 as bytes, so that its row can be named or rebuilt."""
    connection.text_factory = _text_or_bytes
    try:
        yield
    finally:
        connection.text_factory = str


def _text_or_bytes(data: bytes) -> str | bytes:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
