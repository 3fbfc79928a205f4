"""Backups are made when they should be, and they restore."""

import os
from pathlib import Path

import pytest

from tests.driver import Table
from tests.ledger.test_durability import SPOILED, foreign, logged, prompt, truncated


def kept(table, reason):
    return sorted(Path(f"{table.path}.backups").glob(f"*-{reason}.db"))


def next_day(table, day):
    """Makes today's backup an old one."""
    newest = kept(table, "daily")[-1]
    newest.rename(newest.with_name(f"2020-01-{day:02}-120000-000000-daily.db"))


def scribbled(table):
    ((page,),) = table.sql("SELECT rootpage FROM sqlite_master WHERE name = 'journal'")
    with table.path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


DAMAGE = {
    "empty": truncated(0),
    "truncated": truncated(10_000),
    "overwritten": SPOILED["text"][0],
    "scribbled": scribbled,
    "garbled journal": lambda table: table.sql("UPDATE journal SET changes = '[[' WHERE id = 3"),
    "no journal": lambda table: table.sql("DROP TABLE journal"),
}


def test_a_backup_restores_and_so_does_what_it_replaced(armies):
    then = armies.state(), logged(armies)
    armies.ask("backup copy.db")
    armies.play("duel Bread Crumb")
    now = armies.state(), logged(armies)

    replaced = armies.ask("restore copy.db")["kept"]
    assert (armies.state(), logged(armies)) == then
    assert armies.run(f"restore '{replaced}'").status == 0
    assert (armies.state(), logged(armies)) == now
    assert armies.ask("undo")["ok"]
    assert armies.state() == then[0]


def test_a_backup_never_overwrites(armies):
    Path("copy.db").write_text("mine")
    assert armies.run("backup copy.db").status == armies.run("backup campaign.db").status == 2
    assert Path("copy.db").read_text() == "mine"
    assert armies.ask("backup no/folder.db")["error"]["code"] == "no-backup"


def test_the_first_entry_of_a_day_backs_up_what_came_before(armies):
    next_day(armies, 1)
    before = armies.state()
    for command in ("status", "check duel Bread Crumb", "verify"):
        armies.ask(command)
    assert len(kept(armies, "daily")) == 1
    armies.ask("duel Bread Crumb")
    armies.ask("note Rain")
    _old, today = kept(armies, "daily")
    assert Table(today).state() == before


def test_ten_daily_backups_are_kept_and_every_manual_one(armies):
    for day in range(1, 13):
        next_day(armies, day)
        armies.ask("backup")
        armies.ask(f"note {day}")
    assert [len(logged(Table(path))) for path in kept(armies, "daily")] == list(range(7, 17))
    assert len(kept(armies, "manual")) == 12


def test_a_failed_daily_backup_warns_and_the_entry_is_logged(table):
    Path(f"{table.path}.backups").write_text("in the way")
    answer = table.run("player add Ann")
    assert answer.status == 0
    assert "No backup could be made" in answer.err


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_campaign_names_the_newest_good_backup_which_restores(armies, how):
    next_day(armies, 1)
    good, state = armies.ask("backup")["file"], armies.state()
    truncated(10_000)(Table(armies.ask("backup")["file"]))
    DAMAGE[how](armies)
    # None of these may leave a copy of the damage that would pass for a backup.
    for command in ("note Rain", "backup", "verify --repair"):
        armies.run(command)
    assert len(kept(armies, "daily")) == 1

    error = armies.ask("verify")["error"]
    assert (error["code"], error["suggestions"]) == ("damaged", [good])
    assert Path(good).name in error["message"]
    assert Path(armies.ask(f"restore '{good}'")["kept"]).exists()
    assert armies.state() == state
    assert armies.ask("verify")["ok"]


@pytest.mark.parametrize("size", [0, 10_000])
def test_an_unreadable_campaign_is_kept_byte_for_byte(armies, size):
    armies.ask("backup copy.db")
    Path(f"{armies.path}.backups").rename("elsewhere")
    truncated(size)(armies)
    before = armies.path.read_bytes()
    assert Path(armies.ask("restore copy.db")["kept"]).read_bytes() == before


def test_damage_that_sqlite_reads_past_is_reported_as_damage(armies):
    armies.sql("ALTER TABLE heroes RENAME id TO ie")
    assert armies.ask("verify")["error"]["code"] == "damaged"


def test_a_missing_campaign_names_its_backup_which_restores(armies):
    backup, state = armies.ask("backup")["file"], armies.state()
    armies.path.unlink()
    error = armies.ask("status")["error"]
    assert (error["code"], error["suggestions"]) == ("no-campaign", [backup])
    assert armies.ask(f"restore '{backup}'")["kept"] is None
    assert armies.state() == state


@pytest.mark.parametrize("spoil", [*DAMAGE.values(), foreign])
def test_a_bad_source_restores_nothing(armies, spoil):
    spoil(Table(armies.ask("backup copy.db")["file"]))
    before = armies.path.read_bytes()
    answer = armies.run("restore copy.db")
    assert answer.status == 2
    assert "copy.db is not a sound campaign" in answer.err
    assert armies.path.read_bytes() == before


@pytest.mark.parametrize("path", [".", "no/folder.db"])
def test_nothing_is_restored_where_no_file_can_be(armies, path):
    armies.ask("backup copy.db")
    assert Table(path).run("restore copy.db").status == 3


def test_a_newer_source_restores_nothing(armies):
    Table(armies.ask("backup copy.db")["file"]).sql("PRAGMA user_version = 99")
    before = armies.path.read_bytes()
    assert "copy.db is in format 99" in armies.say("restore copy.db")
    assert armies.path.read_bytes() == before


@pytest.mark.parametrize("how", ["another database", "newer"])
def test_restoring_does_not_replace_what_is_not_ours(armies, how):
    armies.ask("backup copy.db")
    Path(f"{armies.path}.backups").rename("elsewhere")
    spoil, code = SPOILED[how]
    spoil(armies)
    before = armies.path.read_bytes()
    assert armies.ask("restore copy.db")["error"]["code"] == code
    assert armies.path.read_bytes() == before


def test_the_oldest_kept_copy_restores_though_rotation_removes_it(armies):
    armies.ask("backup copy.db")
    armies.ask("duel Bread Crumb")
    state = armies.state()
    oldest, *_later = (armies.ask("restore copy.db")["kept"] for _ in range(10))
    assert armies.ask(f"restore '{oldest}'")["ok"]
    assert armies.state() == state


@pytest.mark.parametrize("spoil", [lambda _table: None, scribbled], ids=["good", "damaged"])
def test_an_open_prompt_goes_on_from_what_was_restored(armies, spoil):
    armies.ask("backup copy.db")
    with prompt(armies) as enter:
        assert enter("duel Bread Crumb")["ok"]
        spoil(armies)
        assert armies.ask("restore copy.db")["ok"]
        assert enter("duel Crumb Bread")["ok"]
    assert armies.ask("kills Bread")["killed_by"] == "Crumb"
    assert armies.ask("verify")["ok"]


@pytest.mark.skipif(os.name == "nt", reason="an open file cannot be replaced")
def test_a_prompt_open_on_an_unreadable_campaign_is_told_of_its_replacement(armies):
    armies.ask("backup copy.db")
    with prompt(armies) as enter:
        truncated(10_000)(armies)
        assert armies.ask("restore copy.db")["ok"]
        assert enter("duel Bread Crumb")["error"]["code"] == "replaced"


@pytest.mark.parametrize(
    "meddling",
    [
        "UPDATE heroes SET kills = 99",
        "UPDATE heroes SET state = 'asleep'",
        "UPDATE heroes SET name = CAST(x'ff' AS TEXT)",
        "DELETE FROM boxes",
        "INSERT INTO prisoners VALUES (9, 1, 2, NULL, 5)",
        "DROP TABLE heroes",
    ],
)
def test_repair_rebuilds_the_state_from_the_journal(armies, meddling):
    state = armies.state()
    armies.sql(meddling)
    assert armies.run("verify").status == 3
    assert armies.ask("verify --repair")["repaired"]
    assert armies.state() == state
    assert armies.ask("verify")["ok"]
    assert len(kept(armies, "before-repair")) == 1


def test_trying_many_backups_in_turn_never_drops_the_real_campaign(armies):
    for number in range(12):
        armies.ask(f"backup {number}.db")
        armies.ask(f"note {number}")
    real = logged(armies)
    first, *_later = (armies.ask(f"restore {number}.db")["kept"] for number in range(12))
    assert len(kept(armies, "before-restore")) == 10
    armies.path.unlink()
    assert armies.ask("status")["error"]["suggestions"] == [first]
    assert armies.ask(f"restore '{first}'")["ok"]
    assert logged(armies) == real


def test_a_backup_that_alone_holds_an_entry_stays_beyond_the_ten(armies):
    armies.ask("backup start.db")
    for number in range(13):
        armies.ask(f"note 'way {number}'")
        armies.ask("restore start.db")
    last = [list(logged(Table(path)).values())[-1] for path in kept(armies, "before-restore")]
    assert last == [f"note 'way {number}'" for number in range(13)]


def test_a_scratch_file_that_a_kill_left_is_cleared_and_one_in_use_is_not(armies):
    folder = Path(f"{armies.path}.backups")
    left, busy, theirs = (folder / f".a.db.{n}.part" for n in ("0" * 16, "1" * 16, "mine"))
    for file in (left, busy, theirs):
        file.write_text("half")
    for file in (left, theirs):
        os.utime(file, (0, 0))
    armies.ask("backup")
    assert [file.exists() for file in (left, busy, theirs)] == [False, True, True]
