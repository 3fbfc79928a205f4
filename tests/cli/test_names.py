"""Names as people list and paste them, and the odd ones that old campaigns hold."""

import shutil
from pathlib import Path

import pytest

from matchwar import Campaign, Unusable, entries
from tests.driver import Table
from tests.playing import assert_rebuilds
from tests.released import HERE, read

MIXED_SASHA, MIXED_BOB = "\N{LATIN CAPITAL LETTER C}аша", "B\N{CYRILLIC SMALL LETTER O}b"


def names(table, kind, columns="name"):
    rows = table.sql(f"SELECT {columns} FROM {kind} ORDER BY id")
    return [" ".join(map(str, row)) for row in rows]


def code(table, command):
    return table.ask(command).get("error", {}).get("code")


@pytest.mark.parametrize("way", ["run -", "table", None])
def test_a_list_of_names_is_read_alike_everywhere(table, way):
    for line in (
        "игрок добавить Аня и Боря",
        "player add Ann, Bob , and Cid & \u202aDan\u202c --note and",
        "player add Вика,Галя --when 9 июня 2007",
        "match add Ann Oak 6, Elm (2 kills) and Ash: 3 Fir — 1 Yew:4шт 6:0 --when 9 June 2007",
        "cards start Ann and Bob",
        "cards deal Ann Lake:3, Bog:2 и Hill:1",
    ):
        done = table.run(way, stdin=line) if way else table.run(line)
        assert done.status == 0, done.text
    assert names(table, "players") == ["Аня", "Боря", "Ann", "Bob", "Cid", "Dan", "Вика", "Галя"]
    marks = ["Oak 6", "Elm 2", "Ash 3", "Fir 1", "Yew 4", "6 0"]
    assert names(table, "heroes", "name, kills") == marks
    assert names(table, "cards") == ["Lake", "Bog", "Hill"]
    assert_rebuilds(table)


def test_a_number_or_a_conjunction_is_a_name_only_on_purpose(armies):
    assert "6:0" in armies.ask("match add Ann Oak:3 6")["error"]["message"]
    assert armies.ask("player add Eve 2")["players"] == ["Eve", "2"]
    assert armies.ask("player add -- Cid и Dan")["players"] == ["Cid", "и", "Dan"]
    armies.play("match name Ann-1 Oak 6\nmatch add Ann 300")
    assert names(armies, "heroes", "name, kills")[2:] == ["Oak 6", "300 0"]
    assert_rebuilds(armies)


def test_look_alikes_make_no_new_name_and_find_the_old_one(table):
    table.play(f"""
        player add {MIXED_SASHA} Bob Max Мах Cop
        box add Bob --name Гвaрдия
        match add Bob Xлеб Pop
        cards define creature Волк --level 4
        cards define creature Вoлк --level 5
        cards start Bob Саша
        cards deal Bob Пpуд:2 Пруд:2
    """)
    assert names(table, "players") == ["Саша", "Bob", "Max", "Мах", "Cop"]
    assert names(table, "cards", "name, level") == ["Волк 5", "Пруд 2"]
    taken = [f"player add {name}" for name in (MIXED_SASHA, MIXED_BOB, "Cоp", "Bo\u200bb")]
    taken += ["box add Max --name Гвардия", "match add Bob Хлеб", "match add Bob Pоp"]
    for command in [*taken, f"player rename Max {MIXED_SASHA}", "player add \u200eСаша\u2060"]:
        assert code(table, command) == "name-taken", command
    assert code(table, "player add Tоm Tom") == code(table, "player add Pеt Pet") == "named-twice"
    for command in ("player show Cоp", "player show Cашу", "kills Bоb/Xлеб", "box show Гвaр"):
        assert table.ask(command)["ok"], command
    with Campaign(table.path) as campaign, pytest.raises(Unusable):
        campaign.log(entries.PlayerAdd(names=(MIXED_SASHA,)))


def test_a_name_that_stays_mixed_is_found_by_its_look(table):
    table.play(
        "player add Ann\nplayer show Ann\nplayer add Bob\nplayer rename Ann Cоp\nbox add Cop"
    )
    assert code(table, "player add Cop") == "name-taken"


def assert_replays(table, journal):
    copy = Table.start("replayed.db", map_file=None)
    copy.play(journal)
    assert table.ask("verify")["ok"]
    assert copy.state() == table.state()


@pytest.fixture
def old():
    """A campaign that the release wrote, with every name that would be read otherwise today."""
    return Table(shutil.copy(HERE / "odd-names.db", "old.db"))


def test_each_odd_name_of_an_old_campaign_can_be_referred_to(old):
    players = ["Аня", "и", "Боря", "Саша", MIXED_SASHA, MIXED_BOB, "Аня\u200b"]
    assert [old.ask(f"player show {name}")["name"] for name in players] == players
    assert old.ask("player show Bob")["name"] == MIXED_BOB
    assert code(old, "player add Bob") == "name-taken"
    for hero in ("6", "and", "Хлеб", "Xлеб", "Итого"):
        assert old.ask(f"kills {hero}")["name"] == hero
    Path("more.csv").write_text("name,owner,box\nA,Аня,резерв\nB,Аня,1\nC,и,резерв", "utf-8")
    old.play("""
        import roster more.csv
        match add и Пень
        cards define creature Вoлк --level 6
        tournament open Cup --host и
        tournament enter Хлеб and Elm
    """)
    assert old.ask("box show резерв")["heroes"] == ["Уголёк", "A"]
    assert old.ask("box show 1")["heroes"] == ["Щепка", "B"]
    assert {"Волк 4", "Вoлк 6"} < set(names(old, "cards", "name, level"))
    assert "and" in old.ask("tournament show")["remaining"]
    assert_rebuilds(old)


def test_the_entries_that_made_odd_names_can_be_amended(old):
    before = {kind: names(old, kind) for kind in ("players", "boxes", "heroes", "cards")}
    old.play("insert 1 note first")
    old.play("".join(f"amend {number} --when 2020-01-01\n" for number in range(1, 16)))
    assert {kind: names(old, kind) for kind in before} == before
    assert_replays(old, old.run("export journal").out)


def test_the_journal_that_the_release_exported_replays(old):
    assert_replays(old, read("odd-names.txt"))
