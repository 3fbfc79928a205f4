"""`date`, rough dates, and the evenings that they make."""

import json
import re
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from matchwar import Campaign, entries
from matchwar.clerk.answering import Clerk
from matchwar.clerk.caller import PLAYER, Caller
from matchwar.reports.campaign.evenings.evenings import evenings
from matchwar.reports.campaign.offers import Offers
from matchwar.wording.campaign.prompt import prompt
from matchwar.wording.sentences import day
from tests.driver import Table


def precisions(table):
    return [entry["precision"] for entry in table.ask("log")["entries"]]


def last_used(table, hours):
    used = datetime.now(UTC) - timedelta(hours=hours)
    table.sql(f"UPDATE settings SET value = '2003 {used.isoformat()}' WHERE id = 'date'")


def test_a_date_lapses_after_six_hours_with_no_entry(table):
    table.play("date 2003")
    last_used(table, 5.9)
    before = table.sql("SELECT * FROM settings")
    table.play("note early")
    assert table.sql("SELECT * FROM settings") != before
    last_used(table, 6.1)
    assert "dated" not in table.say("note late")
    assert precisions(table) == ["year", "time"]


def test_players_and_python_neither_use_nor_set_the_date(table):
    table.play("date 2003")
    with Clerk(table.path) as clerk:
        assert clerk.answer(Caller(may=PLAYER), "date 2004").problem.code == "not-here"
        assert "date" not in clerk.answer(Caller(may=PLAYER), "note phone").data
    with Campaign(table.path) as campaign:
        campaign.log(entries.Note(text="python"))
    table.run("table", stdin="note laptop\n")
    assert precisions(table) == ["time", "time", "year"]


def test_the_prompt_and_every_answer_show_the_date(table):
    table.play("дата в июне 2005")
    assert all("June 2005" in table.say(line) for line in ("status", "note Rain", "kills Nobody"))
    assert "июнь 2005" in table.say("status --lang ru")
    with Campaign(table.path) as campaign:
        assert prompt(campaign.ask(Offers()), campaign.past_date) == "June 2005 > "


def test_rough_dates_survive_export_and_replay(armies):
    dates = ("long-ago", "2003", "2005-06", "9.6.07")
    armies.play("\n".join(f"date {at}\nskirmish Ann-1 Bob-1 32 --won Bread" for at in dates))
    copy = Table.start("copy.db")
    copy.play("date 1999\n" + armies.run("export journal").out)
    assert precisions(copy)[-4:] == ["long-ago", "year", "month", "day"]
    assert copy.state() == armies.state()
    armies.play("export json all.json\nexport html page.html")
    fought = json.loads(Path("all.json").read_text(encoding="utf-8"))["skirmishes"][1]
    assert (fought["at"], fought["precision"]) == ("2003-01-01T00:00:00", "year")
    told = [armies.say(line) for line in ("log", "kills Bread", "stats")]
    for text in (*told, Path("page.html").read_text(encoding="utf-8")):
        assert "long ago" in text
        assert not re.search(r"Jan 2003|Jun 2005|1 Jan 1\b|#9 00:00", text)


@pytest.mark.parametrize(
    ("dates", "told"),
    [
        (["2005", "2003", "long-ago", "2005"], ["long ago", "2003", "2005"]),
        (["2005", "2005-01", "1.1.2005"], ["2005", "January 2005", "1 Jan 2005"]),
        (["9.6.07 23:00", "10.6.07 1:00", "9.6.07"], ["9 Jun 2007"]),
        (["9.6.07 23:00", "10.6.07 1:00", "10.6.07"], ["9 Jun 2007", "10 Jun 2007"]),
    ],
)
def test_evenings_stand_in_order_of_date_and_set_up_is_none(armies, dates, told):
    armies.play("\n".join(f"note Rain --when '{at}'" for at in dates))
    with Campaign(armies.path) as campaign:
        assert [day(evening.at) for evening in evenings(campaign)] == told


def test_a_siege_after_midnight_has_its_evenings_date(armies):
    armies.play("""
        note Beer --when '9.6.07 23:00'
        skirmish Ann-1 Bob-1 23 --stage walls --when '10.6.07 0:30'
    """)
    assert "The bloodiest siege, 9 Jun 2007:" in armies.say("stats")


def test_the_standings_and_the_recap_agree_on_the_last_evening(table):
    table.play("player add Ann Bob")
    today = table.ask("log")["entries"][0]["at"]
    for line, at in (
        ("note first --when 2007", "2007"),
        ("round start --beer 6 --when '2007-06-09 19:00'", "2007-06-09T19:00:00"),
        ("round end --when '2007-06-09 23:00'", "2007-06-09T19:00:00"),
        ("note today", today),
        ("round start --beer 6 --when '2007-06-16 19:00'", today),
        ("note 'still the round' --when '2007-06-17 19:00'", today),
        ("round end --when '2007-06-17 20:00'", today),
        ("round start --beer 6 --when 2007-06-23", today),
        ("erase 5", "2007-06-23T00:00:00"),
        ("note 'that night' --when '2007-06-23 22:00'", "2007-06-23T00:00:00"),
        ("note 'long before' --when long-ago", "2007-06-23T00:00:00"),
    ):
        table.play(line)
        assert f": {day(at)}" in table.ask("recap")["lines"][0]
        assert table.ask("standings")["last_evening"]["at"].startswith(at[:10])


@pytest.fixture
def set_zone():
    if not hasattr(time, "tzset"):
        pytest.skip("The time zone cannot be changed")
    with pytest.MonkeyPatch.context() as patch:

        def move_to(zone):
            patch.setenv("TZ", zone)
            time.tzset()

        yield move_to
    time.tzset()


def test_an_evening_goes_on_when_the_time_zone_goes_back(armies, set_zone):
    for zone, line in (("<+14>-14", "note Before"), ("<-12>12", "duel Bread Crumb --note After")):
        set_zone(zone)
        armies.play(line)
    assert all(part in armies.say("recap") for part in ("Evening 1", "Before", "After"))
    assert armies.ask("stats")["last_evening"]["evening"] == 1


@pytest.mark.parametrize(
    ("times", "told"),
    [
        (["2026-06-09T21:00:07", "2026-06-09T20:10:07"], ["1 2"]),
        (["2099-01-01T21:00:07", "2026-06-09T21:00:07", "2026-06-16T21:00:07"], ["1 2", "3"]),
        (["2026-06-09T21:00:07", "2001-01-01T21:00:07", "2026-06-16T21:00:07"], ["1 2", "3"]),
        (["2026-06-09T21:00:07", "2026-06-02T21:00:00"], ["2", "1"]),
    ],
    ids=["by an hour", "from the future", "to the past", "but the table gave a date"],
)
def test_the_journals_order_decides_when_the_clock_goes_back(table, times, told):
    for number, at in enumerate(times, 1):
        table.play(f"note n{number}  #: {json.dumps({'entry': number, 'at': at})}")
    recaps = [table.say(f"recap {number}") for number in range(1, len(told) + 1)]
    assert [" ".join(re.findall(r"\bn(\d)", recap)) for recap in recaps] == told
    assert table.say("recap") == recaps[-1]


def test_a_kill_is_counted_in_its_own_round_when_two_share_an_hour(armies):
    armies.play("""
        round start --beer 1 --when '9.6.07 20:00'
        round end --when '9.6.07 20:05'
        skirmish Ann-1 Bob-1 41 --won Bread --when '9.6.07 20:10'
        round start --beer 1 --when '9.6.07 20:20'
        round end --when '9.6.07 20:25'
        skirmish Bob-1 Ann-1 41 --won Crumb --when '9.6.07 20:30'
    """)
    last = armies.ask("stats")["last_evening"]
    assert (last["evening"], [hero["name"] for hero in last["deadliest"]]) == (2, ["Crumb"])
