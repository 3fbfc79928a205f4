"""A campaign opens wherever it lies, and is written through to the disk."""

import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from matchwar.ledger.connections import uri
from tests.driver import Table


@pytest.mark.parametrize(
    ("path", "spelled"),
    [
        (r"\\nas\games\a b.db", "file:////nas/games/a%20b.db"),
        (r"C:\Games\#1.db", "file:///C:/Games/%231.db"),
    ],
)
def test_sqlite_is_given_no_host(path, spelled):
    assert uri(PureWindowsPath(path)) == spelled


def test_a_name_that_looks_like_a_uri_is_only_a_name():
    table = Table.start("война #1 %41&mode=ro.db")
    for command in ("player add Ann", "backup 'a#%20.db'", "restore 'a#%20.db'", "verify"):
        assert table.ask(command)["ok"]
    assert Path("a#%20.db").stat().st_size


def test_every_connection_to_a_file_syncs_fully(monkeypatch):
    connect, settings = sqlite3.connect, []

    class Watched(sqlite3.Connection):
        def close(self):
            with closing(self.execute("PRAGMA fullfsync")) as cursor:
                settings.append(cursor.fetchone()[0])
            super().close()

    def watched(name, **options):
        factory = sqlite3.Connection if name in (":memory:", "") else Watched
        return connect(name, factory=factory, **options)

    monkeypatch.setattr(sqlite3, "connect", watched)
    table = Table.start("campaign.db")
    for command in ("player add Ann", "backup copy.db", "restore copy.db", "verify --repair"):
        assert table.ask(command)["ok"]
    assert set(settings) == {1}
