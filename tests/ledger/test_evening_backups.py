"""Backups are taken during play, hold up no answer, and crowd nothing out."""

import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from threading import Event

import pytest

from matchwar import Campaign, entries
from matchwar.ledger import auto_backup as auto_backup
from matchwar.ledger import backups
from tests.driver import Table, matchwar
from tests.terminal import Terminal


def kept(table, reason):
    return sorted(backups.folder_of(table.path).glob(f"*-{reason}.db"))


def held(table, reason="evening"):
    return [len(Table(path).ask("log")["entries"]) for path in kept(table, reason)]


def redate(backup, moment):
    reason = backup.stem.split("-", 5)[-1]
    return backup.rename(backup.with_name(f"{moment:%Y-%m-%d-%H%M%S-%f}-{reason}.db"))


def plant(table, year, reason):
    """Fills the folder with ten backups of one kind."""
    names = (f"{year}-01-{day:02}-120000-000000-{reason}.db" for day in range(1, 11))
    return [Path(table.ask(f"backup 'campaign.db.backups/{name}'")["file"]) for name in names]


def test_the_hundredth_change_is_backed_up_and_no_earlier_one(armies):
    armies.play("note x\n" * 93)
    armies.ask("note the 99th")
    assert held(armies) == []
    armies.ask("note the 100th")
    armies.ask("note the 101st")
    assert held(armies) == [100]


def test_a_script_is_backed_up_once_and_only_if_it_is_saved(armies):
    assert armies.run("run -", stdin="note x\n" * 250 + "nonsense").status == 2
    armies.play("note x\n" * 250)
    assert held(armies) == [255]


def test_a_campaign_that_stays_open_is_backed_up(armies, campaign):
    for _ in range(95):
        campaign.log(entries.Note(text="x"))
    deadline = time.monotonic() + 60
    while not kept(armies, "evening") and time.monotonic() < deadline:
        time.sleep(0.01)
    assert held(armies) == [100]


@pytest.mark.parametrize(("minutes", "expected"), [(18, []), (21, [6])])
def test_twenty_minutes_of_play_are_backed_up(armies, minutes, expected):
    then = datetime.now() - timedelta(minutes=minutes)
    if then.date() != datetime.now().date():
        pytest.skip("just after midnight, the daily backup comes first")
    redate(*kept(armies, "daily"), then)
    armies.play("note one")
    armies.play("note two")
    assert held(armies) == expected


def test_the_end_of_a_round_is_backed_up(armies):
    armies.play("round start --beer 5\nround end")
    assert held(armies) == [7]


def test_the_end_of_a_table_is_backed_up_unless_nothing_has_changed(armies):
    for lines in ("note Rain", "status", "undo"):
        assert armies.run("table", stdin=lines).status == 0
    assert held(armies) == [6, 5]


def test_a_long_evening_leaves_the_older_days(armies):
    days = plant(armies, 2020, "daily")
    for number in range(12):
        armies.run("table", stdin=f"note {number}")
    assert held(armies) == list(range(8, 18))
    assert all(day.exists() for day in days)


def test_the_answer_is_shown_before_the_backup_is_checked(table, monkeypatch):
    is_sound, shown, in_time = auto_backup.is_sound, Event(), []

    def checked_late(snapshot):
        in_time.append(shown.wait(10))
        return is_sound(snapshot)

    def flush(_session):
        if "Ann" in sys.stdout.getvalue():
            shown.set()

    monkeypatch.setattr(auto_backup, "is_sound", checked_late)
    monkeypatch.setattr("matchwar.cli.session.Session.flush", flush)
    assert table.run("player add Ann").status == 0
    assert (in_time, held(table, "daily")) == ([True], [0])


@pytest.mark.parametrize("command", ["note Rain", "table", "run -"])
def test_an_old_backup_that_is_held_open_is_only_a_warning(armies, monkeypatch, command):
    kept(armies, "daily")[0].unlink()
    oldest, unlink = plant(armies, 2020, "daily")[0], Path.unlink

    def as_on_windows(path, **options):
        if path.name == oldest.name:
            raise PermissionError(13, "The file is being used by another process")
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", as_on_windows)
    answer = armies.run(f"--lang ru {command}", stdin="note Rain")
    assert answer.status == 0
    assert f"{oldest.name}, удалить не удалось" in answer.err
    assert armies.ask("log")["entries"][-1]["command"] == "note Rain"
    assert len(kept(armies, "daily")) == 11


def test_a_damaged_campaign_is_not_backed_up_and_says_so(armies):
    armies.sql("UPDATE journal SET command = 'x' WHERE number = 2")
    assert "No backup was made" in armies.run("table", stdin="note Rain").err
    assert held(armies) == []


def test_the_advice_and_the_restore_say_what_the_backup_holds(armies):
    armies.run("table", stdin='note Rain --when "2024-03-08 21:40"')
    armies.path.write_bytes(b"")
    holds = "That backup holds 6 entries, up to 8 Mar 2024, 21:40."
    assert holds in armies.say("status")
    (backup,) = armies.ask("status")["error"]["suggestions"]
    assert holds in matchwar("--db", armies.path, "restore", backup).out
    (answer,) = matchwar("--db", armies.path, "--json", "restore", backup).answers
    assert (answer["entries"], answer["at"]) == (6, "2024-03-08T21:40:00")


def test_an_empty_backup_is_called_empty(armies):
    armies.path.write_bytes(b"")
    assert "That backup holds no entries" in armies.say("status")


def test_backups_dated_in_the_future_do_not_pass_for_the_newest(armies):
    plant(armies, 2999, "before-restore")
    armies.ask("backup copy.db")
    armies.ask("note Rain")
    safety_copy = Campaign.restore(armies.path, "copy.db")
    assert sorted(held(armies, "before-restore")) == [5] * 9 + [6]
    armies.path.unlink()
    assert armies.ask("status")["error"]["suggestions"] == [str(safety_copy)]


def test_the_demo_leaves_only_its_campaign():
    assert matchwar("demo").status == 0
    assert [path.name for path in Path().iterdir()] == ["matchwar-demo.db"]


@pytest.mark.parametrize("year", [2001, 2999])
def test_the_backup_that_is_advised_has_the_latest_play_whatever_the_clock_said(armies, year):
    armies.run("table", stdin="note Rain")
    full = redate(*kept(armies, "evening"), datetime(year, 1, 1))
    armies.path.unlink()
    assert armies.ask("status")["error"]["suggestions"] == [str(full)]


def test_the_fullest_backups_stay_whatever_the_clock_said(armies):
    for number in range(12):
        armies.run("table", stdin=f"note {number}")
        redate(kept(armies, "evening")[-1], datetime(2020 - number, 1, 1))
    assert sorted(held(armies)) == list(range(8, 18))


def test_closing_the_prompts_window_backs_the_evening_up(armies):
    terminal = Terminal(armies.path)
    terminal.enter("note Rain")
    terminal.hang_up()
    assert held(armies) == [6]
