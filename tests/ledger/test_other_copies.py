"""Restoring a copy that lacks some of our entries, and adding them again on top."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.driver import Table


@pytest.fixture
def theirs(armies):
    return Table(shutil.copy(armies.path, "theirs.db"))


def told(table, *keys):
    return [[entry.get(key) for key in keys] for entry in table.ask("log --last 1000")["entries"]]


def test_a_copy_that_is_ahead_drops_nothing(armies, theirs):
    theirs.play("note Later\nundo --last 2")
    answer = armies.ask("restore theirs.db")
    assert (answer["dropped"], answer["script"]) == (0, None)


def test_entries_with_reused_numbers_and_ids_come_back_by_name(armies, theirs):
    theirs.play("player add Cid\nbox add Cid --size 9\nmatch name Cid-1 Ash\nduel Ash Crumb")
    armies.play("""
        player add Dot
        box add Dot --size 9
        match name Dot-1 Coal
        match rename Coal Ember --by Bob
        duel Ember Bread --when 2020-05-17 --force
        note Gone
        undo
    """)
    ours = told(armies, "at", "by")[5:]
    answer = armies.ask("restore theirs.db")
    assert (answer["dropped"], Path(answer["script"]).parent) == (5, Path(answer["kept"]).parent)
    assert "@" not in Path(answer["script"]).read_text("utf-8")
    assert armies.run(f"run '{answer['script']}'").status == 0
    assert told(armies, "at", "by")[9:] == ours
    kills = {name: armies.ask(f"kills {name}")["kills"] for name in ("Ash", "Ember")}
    assert (kills, armies.run("verify").status) == ({"Ash": 1, "Ember": 1}, 0)

    assert Table(answer["kept"]).ask(f"restore '{armies.path}'")["dropped"] == 0


def test_the_same_score_in_each_copy_is_two_skirmishes(armies, theirs):
    for table in (armies, theirs):
        table.play("skirmish Ann-1 Bob-1 3:2")
    answer = armies.ask("restore theirs.db")
    armies.run(f"run '{answer['script']}'")
    assert (answer["dropped"], armies.ask("box show Ann-1")["strength"]) == (1, 26)


def test_each_copys_new_box_stays_a_box_of_its_own(armies, theirs):
    theirs.play("box add Ann --size 7")
    armies.play("box add Ann --size 9\nmatch name Ann-2 Coal")
    assert armies.run(f"run '{armies.ask('restore theirs.db')['script']}'").status == 0
    boxes = [armies.ask(f"box show Ann-{number}") for number in (2, 3)]
    assert [(box["strength"], len(box["heroes"])) for box in boxes] == [(7, 0), (9, 1)]


def test_the_script_keeps_draws_and_pictures(armies, theirs):
    theirs.play("match add Ann-1 Ash Soot")
    Image.new("RGB", (60, 40), "red").save("table.png")
    armies.play("""
        match add Bob-1 A B C D E F
        tournament open Cup --host Ann
        tournament enter A B C D E F Bread Crumb
        tournament draw
        patent deal
        photo add table.png --caption Ours
    """)
    Path("table.png").unlink()
    asked = ("tournament show Cup", "patent list")
    before = [armies.say(question) for question in asked]
    (photo,) = armies.ask("photo list")["photos"]
    assert armies.run(f"run '{armies.ask('restore theirs.db')['script']}'").status == 0
    assert [armies.say(question) for question in asked] == before
    assert armies.ask("photo list")["photos"][0]["picture"] == photo["picture"]
    assert armies.run("verify").status == 0


def test_amendments_and_erasures_are_listed_apart(armies):
    armies.play("skirmish Ann Bob 3:2\nnote Wrong")
    shutil.copy(armies.path, "theirs.db")
    armies.play("amend 6 skirmish Ann Bob 4:1\nerase 7\nnote New")
    shutil.copy(armies.path, "ours.db")
    answer = armies.ask("restore theirs.db")
    assert answer["dropped"] == 1
    assert [one["entry"] for one in (*answer["amended"], *answer["erased"])] == [6, 7]
    armies.run(f"run '{answer['script']}'")
    assert [line.split()[0] for (line,) in told(armies, "command")[5:]] == [
        "skirmish",
        "note",
        "note",
    ]
    said = Table("ours.db").say("restore theirs.db")
    assert all(
        words in said for words in ("lacks 1 entry", "Amended here: #6", "Taken back here: #7")
    )
