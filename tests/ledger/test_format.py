"""Today's format: reaching it, its checksums, and what it does not store twice."""

import json
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from matchwar import Campaign, entries
from matchwar.ledger import FORMAT, migrations
from matchwar.ledger.checksums import JOURNAL, OPERATIONS
from tests.driver import Table
from tests.ledger.test_backups import kept
from tests.ledger.test_durability import logged
from tests.released import HERE, play_every_entry


@pytest.fixture
def old():
    return Table(shutil.copyfile(HERE / "format-1.db", "old.db"))


def assert_replays(table):
    """The exported journal gives the same state and commands. It keeps no marks of amending."""
    assert table.ask("verify")["ok"]
    copy = Table.start("copy.db", map_file=None)
    table.play("export journal journal.txt")
    assert copy.run("run journal.txt").status == 0
    assert copy.state() == table.state()
    assert list(logged(copy).items()) == list(logged(table).items())


def versions(table):
    return table.sql("SELECT count(*) FROM journal")[0][0]


def test_format_1_is_backed_up_and_migrated_once(old):
    state = old.state()
    old.play("redo\nverify\nundo --last 4\nverify\nredo --last 3\nverify")
    new_tables = {name: [] for name in old.state().keys() - state.keys()}
    assert (old.sql("PRAGMA user_version"), old.state()) == ([(FORMAT,)], state | new_tables)
    (backup,) = kept(old, "format-1")
    assert old.ask(f"restore '{backup}'")["ok"]
    assert (old.sql("PRAGMA user_version"), old.state()) == ([(FORMAT,)], state | new_tables)
    assert Table(backup).sql("PRAGMA user_version") == [(1,)]


def test_a_read_only_format_1_file_is_read_and_left_alone(old):
    before = old.path.read_bytes()
    old.path.chmod(stat.S_IREAD)
    for command in ("status", "log", "verify", "export journal", "backup copy.db"):
        assert old.ask(command)["ok"]
    assert old.ask("note x")["error"]["code"] == "read-only"
    assert old.path.read_bytes() == before


def test_a_migration_that_fails_changes_nothing(old, monkeypatch):
    before = old.path.read_bytes()
    monkeypatch.setattr(migrations, "_seal", lambda db, *_: db.execute("DELETE FROM nothing_"))
    monkeypatch.setattr("matchwar.ledger.backups.best", lambda _path: None)
    assert old.run("status").status == 3
    assert old.path.read_bytes() == before


def test_there_is_no_migration_without_a_backup(old):
    Path("old.db.backups").write_text("in the way")
    assert old.ask("status")["error"]["code"] == "no-backup"
    assert old.sql("PRAGMA user_version") == [(1,)]


def test_migration_does_not_bless_a_garbled_entry(old):
    old.sql("UPDATE journal SET facts = '[[' WHERE number = 3")
    assert "#3." in old.say("verify")


@pytest.mark.parametrize("sealed", [JOURNAL, OPERATIONS], ids=lambda sealed: sealed.table)
def test_a_change_to_any_column_is_found_and_its_entry_named(armies, sealed):
    whole = armies.path.read_bytes()
    for (column,) in armies.sql(f"SELECT name FROM pragma_table_info('{sealed.table}') WHERE cid"):
        armies.path.write_bytes(whole)
        spoiled = "44" if column == "number" else f"coalesce({column}, '') || 'x'"
        armies.sql(f"UPDATE {sealed.table} SET {column} = {spoiled} WHERE number = 4")
        assert "Damaged in the journal: #4" in armies.say("verify"), column


def test_a_deleted_entry_is_named(armies):
    armies.sql("DELETE FROM journal WHERE number = 5")
    assert "#5." in armies.say("verify")


@pytest.mark.parametrize(
    "command", ["verify --repair", "undo --last 2", "erase 3", "amend 4 --note x", "backup"]
)
def test_nothing_spreads_a_damaged_entry(armies, command):
    armies.sql("UPDATE journal SET changes = replace(changes, ':6', ':9') WHERE number = 4")
    before = armies.path.read_bytes()
    assert armies.ask(command)["error"]["code"] == "damaged"
    assert armies.path.read_bytes() == before
    assert not kept(armies, "before-repair")


def test_a_counter_that_has_fallen_behind_is_repaired(armies):
    armies.sql("UPDATE counters SET last = 1")
    assert armies.ask("verify")["error"]["code"] == "state-differs"
    armies.play("verify --repair")
    assert armies.ask("match add Ann Rusk")["entry"] == 6


@pytest.mark.parametrize(
    ("change", "stored"), [("amend 6 --when yesterday", 1), ("insert 6 note x", 1), ("erase 6", 0)]
)
def test_unchanged_entries_are_not_stored_again(armies, change, stored):
    armies.play("note first\n" + "skirmish Ann-1 Bob-1 32 --won Bread\n" * 5)
    before = versions(armies)
    assert armies.ask(change)["judged_again"] >= 5
    assert versions(armies) == before + stored
    assert_replays(armies)


def test_there_is_always_room_to_insert(campaign, armies):
    with campaign.batch():
        numbers = [campaign.insert(4, entries.Note(text="x")).entry for _ in range(70)]
    assert [line["entry"] for line in armies.ask("log")["entries"]] == [1, 2, 3, *numbers, 4, 5]
    assert_replays(armies)


@pytest.mark.parametrize("is_migrated", [False, True])
def test_a_note_on_any_entry_judges_nothing_again_and_keeps_its_answer(old, is_migrated):
    table, played = play_every_entry()
    table = old if is_migrated else table
    first = {answer.get("entry"): answer for _line, answer in reversed(played)}
    for line in table.ask("log")["entries"]:
        amended = table.ask(f"amend {line['entry']} --note 'a new note'")
        assert amended["judged_again"] == 0, line
        if not line["revision"]:
            assert first[line["entry"]].keys() - amended.keys() <= {"overruled"}, line
    assert table.sql("SELECT DISTINCT note FROM breaches") == [("a new note",)]
    assert_replays(table)


def test_migration_cuts_the_paths_in_old_entries_down_to_names():
    old = Table(shutil.copyfile(HERE / "format-2.db", "old.db"))
    path = r"C:\Users\Secret Name\duel.png"

    def as_if_typed_in_full(row):
        spellings = {"command": f"'{path}'", "entry": json.dumps(path)[1:-1]}
        return {key: row[key].replace("duel.png", spellings[key]) for key in spellings.keys() & row}

    commands = old.sql("SELECT command FROM journal")
    with closing(sqlite3.connect(old.path)) as connection, connection:
        for sealed in (JOURNAL, OPERATIONS):
            sealed.rewrite(connection, as_if_typed_in_full, "1")
    assert len(old.sql("SELECT 1 FROM journal WHERE instr(command, 'Secret')")) == 2
    assert_replays(old)
    assert old.sql("SELECT command FROM journal") == commands
    assert "Secret" not in old.say("undo --last 3") + str(old.sql("SELECT entry FROM journal"))


def id_of(path):
    with Campaign(path) as campaign:
        return campaign.id


@pytest.mark.parametrize("format", [1, 2, 3])
def test_old_copies_that_are_migrated_apart_have_one_id(format):
    one, other, _kept = (shutil.copy(HERE / f"format-{format}.db", f"{n}.db") for n in "abc")
    Table(other).play("note apart")
    id = id_of(one)
    assert len(id) == 32
    assert id_of(other) == id
    assert Table(other).ask("restore c.db")["ok"]
    assert id_of(other) == id
    assert Table(other).ask("status")["storms"] == []


def test_each_campaign_has_an_id_that_its_backups_share(table):
    table.play("player add Ann")
    table.ask("backup copy.db")
    old = [shutil.copy(HERE / f"format-{format}.db", ".") for format in (1, 2)]
    assert id_of("copy.db") == id_of(table.path)
    assert len({id_of(path) for path in (table.path, Table.start("new.db").path, *old)}) == 4
