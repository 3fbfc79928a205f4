"""A match earns its name by winning, and names that are nearly the same are noticed."""

from pathlib import Path

import pytest

from tests.driver import Table


@pytest.fixture
def fought(table):
    table.play("player add Ann Bob\nskirmish Ann Bob 32")
    return table


def assert_rebuilds(table):
    assert table.ask("verify")["ok"]
    copy = Table.start("copy.db")
    copy.play(table.run("export journal").out)
    assert copy.state() == table.state()


def at_the_prompt(table, lines):
    return table.run("table", stdin=lines).text


@pytest.mark.parametrize(("marks", "kills"), [("", 1), (":1", 1), (":4", 4)])
@pytest.mark.parametrize("line", ["amend 2 --won Avenger", "amend 2 +Avenger", "+Avenger"])
def test_a_hero_named_since_can_be_added_to_the_skirmish(fought, marks, kills, line):
    fought.play(f"match name Ann Avenger{marks}\nnote later")
    before = fought.state()
    at_the_prompt(fought, line)
    assert fought.ask("kills Avenger")["kills"] == kills
    assert [deed["kind"] for deed in fought.ask("kills Avenger")["life"]] == ["enrolled", "won"]
    assert_rebuilds(fought)
    fought.play("undo")
    assert fought.state() == before


@pytest.mark.parametrize("order", [(2, 3), (3, 2)])
def test_the_marks_at_naming_cover_several_wins(fought, order):
    fought.play("skirmish Ann Bob 41\nmatch name Ann Avenger:2")
    fought.play("\n".join(f"amend {number} --won Avenger" for number in order))
    assert fought.ask("kills Avenger")["kills"] == 2
    assert_rebuilds(fought)


def test_a_later_namesake_leaves_the_fallen_hero_alone(fought):
    fought.play("match name Bob Ash\nskirmish Ann Bob 32 --fell Ash\nmatch name Bob Ash")
    fought.play("amend 4 41")
    assert [hero["state"] for hero in fought.ask("kills")["heroes"]] == ["dead", "free"]


def test_a_killer_is_added_to_a_hero_who_fell(fought):
    fought.play("match name Bob Ash\nskirmish Ann Bob 32 --fell Ash\nmatch name Ann Avenger")
    assert fought.ask("amend 4 --won Avenger:ash")["command"].endswith("3:2 --won Avenger:Ash")
    assert fought.ask("kills Ash")["killed_by"] == "Avenger"


def test_what_came_later_is_called_by_its_name(fought):
    fought.play("box add Ann")
    assert "Ann-1 was added only after entry 2" in fought.say("amend 2 skirmish Ann-1 Bob 32")


@pytest.mark.parametrize("line", ["+Avenger", "Ann Bob 23 +Avenger"])
def test_the_prompt_offers_to_name_a_winner_and_one_undo_takes_it_back(fought, line):
    before = fought.state()
    assert "[1] Ann  [2] Bob" in at_the_prompt(fought, f"{line}\n2")
    hero = fought.ask("kills Avenger")
    assert (hero["owner"], hero["kills"]) == ("Bob", 1)
    assert_rebuilds(fought)
    at_the_prompt(fought, "u")
    assert fought.state() == before


@pytest.mark.parametrize(
    ("language", "advice"), [("en", "Mark Avenger: 1 kill."), ("ru", "отметку: Avenger, 1 победа.")]
)
def test_a_new_winner_is_told_with_its_one_mark(fought, language, advice):
    said = fought.run(f"--lang {language} table", stdin="+Avenger\n1").text
    assert advice in said
    assert " 0 " not in said


def test_two_new_winners_are_asked_about_in_turn(fought):
    fought.play("match name Bob Ash\nskirmish Ann Bob 32 --fell Ash")
    at_the_prompt(fought, "+Avenger:Ash +Crumb\n1\n2")
    assert fought.ask("kills Avenger")["victims"] == ["Ash"]
    assert fought.ask("kills Crumb")["state"] == "prisoner"


@pytest.mark.parametrize(
    ("command", "merge"),
    [
        ("match add Саша Гвозь", "match merge Гвозь Гвоздь"),
        ("match name Саша Гвзодь", "match merge Гвзодь Гвоздь"),
        ("player add Сашка", "player merge Сашка Саша"),
        ("player add Маша", None),
        ("match add Саша 'Отряд 12' 'Хлеб II'", None),
        ("box add Саша --name Гвозди", None),
    ],
)
def test_a_likeness_is_pointed_out_with_the_merge(table, command, merge):
    table.play("player add Саша\nmatch add Саша Гвоздь 'Отряд 11' 'Хлеб I'")
    said = table.say(command)
    assert said.split("`")[1:2] == ([merge] if merge else [])
    assert not merge or table.run(merge).status == 0


def test_merged_heroes_have_one_life(fought):
    fought.play("""
        match add Ann Nail:9
        duel Nail Bob
        match add Ann Nial
        duel Nial Bob
        duel Nial Bob
        match merge Nial Nail
    """)
    life = [(deed["kind"], deed["kills"]) for deed in fought.ask("kills Nail")["life"]]
    assert life == [("enrolled", 9), ("won", 10), ("won", 11), ("won", 12), ("merged", 12)]


def test_players_who_both_have_an_oak_are_told_the_way_out(fought):
    fought.play("player add Anna\nmatch add Ann Oak:2\nmatch add Anna Oak:1")
    fought.play(fought.say("player merge Anna Ann").split("`")[1])
    fought.play("player merge Anna Ann")
    assert fought.ask("kills Oak")["kills"] == 3


def test_a_merged_player_has_one_name_in_a_heros_life(fought):
    fought.play("player add Anna\nmatch add Bob Oak\nskirmish Bob Anna 32 --won Oak")
    fought.play("player merge Anna Ann")
    assert "Anna" not in fought.say("kills Oak")


def test_the_chronicle_tells_a_merged_hero_by_one_name(fought):
    fought.play("match add Ann Nail Nial\nduel Nial Bob\nmatch merge Nial Nail\nexport html c.html")
    page = Path("c.html").read_text(encoding="utf-8")
    # The search still knows the old name.
    shown = page.replace(' data-also="Nial"', "").splitlines()
    assert "Nail breaks" in page
    assert all("same match as" in line for line in shown if "Nial" in line)
