"""No number is given twice, and none is taken that would leave no room for the next."""

import json
import os

import pytest

from tests.driver import Table


def with_trailer(command, **trailer):
    return f"{command} #: {json.dumps({'entry': 50, 'at': '2024-01-01T12:00:00'} | trailer)}"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda _table: None,
        lambda table: table.sql("DROP TABLE journal"),
        lambda table: table.sql("UPDATE counters SET last = 1e15"),
        lambda table: os.truncate(table.path, table.path.stat().st_size - 5000),
    ],
    ids=["sound", "no journal", "garbled counters", "cut short"],
)
def test_numbers_go_on_after_a_restore(armies, spoil):
    armies.ask("backup copy.db")
    armies.play("note 6\nnote 7\nundo")
    spoil(armies)
    assert armies.ask("restore copy.db")["ok"]
    assert armies.ask("note Rain")["entry"] == 8
    assert armies.ask("verify")["ok"]


def test_ids_go_on_after_a_restore(armies):
    armies.ask("backup copy.db")
    armies.ask("player add Cid")
    armies.ask("restore copy.db")
    armies.ask("player add Dan")
    assert armies.sql("SELECT id FROM players WHERE name = 'Dan'") == [(4,)]


def test_a_journal_replays_onto_a_restored_empty_campaign(table):
    table.ask("backup empty.db")
    table.play("player add Ann Bob\nbox add Ann")
    state, journal = table.state(), table.run("export journal").out
    table.ask("restore empty.db")
    table.play(journal)
    assert table.state() == state


def test_a_missing_backup_is_called_missing(armies):
    before = armies.path.read_bytes()
    answer = armies.run("restore nowhere.db")
    assert (answer.status, armies.path.read_bytes()) == (2, before)
    assert "There is no file nowhere.db" in answer.err


@pytest.mark.parametrize("number", [10**9, 10**9 - 1, 10**8])
def test_a_trailer_cannot_use_up_the_numbers(armies, number):
    for trailer in ({"entry": number}, {"ids": {"players": {"Cid": number}}}):
        answer = armies.run("--json run -", stdin=with_trailer("player add Cid", **trailer))
        assert (answer.status, answer.answers[0]["error"]["code"]) == (2, "bad-trailer")
    assert armies.ask("note Rain")["entry"] == 6


def test_what_follows_the_longest_leap_can_be_erased_and_replayed(table):
    table.play(with_trailer("player add Ann", entry=10**7, ids={"players": {"Ann": 10**7}}))
    table.play(f"player add Bob\nnote Rain\nerase {10**7 + 2}")
    copy = Table.start("copy.db")
    copy.play(table.run("export journal").out)
    assert copy.state() == table.state()
