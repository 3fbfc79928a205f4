"""What a player reads, and what a script can rely on."""

import csv
import shlex
from pathlib import Path

import pytest

from tests.driver import Table, matchwar

ODD_NAMES = [
    "[bold]x",
    "O'Neil",
    "#1",
    "=1+1",
    "[red]",
    "{name}",
    'say "hi"',
    "-5",
    "a\\b",
    "$",
    "--json",
]


def test_the_third_command_logs_a_skirmish():
    assert matchwar("init").status == 0
    assert matchwar("player", "add", "Ann", "Bob").status == 0
    assert matchwar("skirmish", "Ann", "Bob", "32").out.startswith("#2 Ann beats Bob 3:2.")


def test_the_nearest_campaign_above_is_used(tmp_path, monkeypatch):
    assert "matchwar init" in matchwar().out
    matchwar("init")
    (tmp_path / "below").mkdir()
    monkeypatch.chdir(tmp_path / "below")
    assert matchwar("player", "add", "Ann").status == 0
    assert Table(tmp_path / "matchwar.db").ask("player list")["players"] == ["Ann"]


def test_a_skirmish_says_who_won_and_what_to_do(armies):
    assert armies.say("skirmish Ann-1 Bob-1 3:1 --won Bread --stage field").splitlines() == [
        "#6 Ann-1 beats Bob-1 3:1.",
        "    1 double death assumed. Mark Bread: 7 kills. Ann takes 1 prisoner.",
        "    Bob-1 must retreat to any free neighbour.",
    ]


def test_even_a_crowded_skirmish_gets_four_lines(armies):
    armies.play("match add Ann-1 Alpha Bravo Charlie Delta\nmatch add Bob-1 Echo Foxtrot Golf")
    heroes = "--won Alpha:Echo --won Bravo:Foxtrot --won Bread:Golf --captured Crumb:Delta"
    answer = armies.say(f"skirmish Ann-1 Bob-1 3:1 {heroes} --both Charlie --stage field --lang ru")
    assert len(answer.splitlines()) <= 4
    assert "Golf погибает" in answer


@pytest.mark.parametrize(
    ("count", "words"), [(1, "1 пленный"), (2, "2 пленных"), (21, "21 пленный"), (11, "11 пленных")]
)
def test_russian_plurals(armies, count, words):
    armies.play(f"fix prisoners Ann Bob {count}")
    assert f"Всего: {words}." in armies.say("prisoners list --lang ru")


@pytest.mark.parametrize("variable", ["MATCHWAR_LANG", "LC_ALL"])
def test_the_language_comes_from_the_environment(armies, monkeypatch, variable):
    monkeypatch.setenv(variable, "ru_RU.UTF-8")
    assert "Пленных нет" in armies.say("prisoners list")
    assert "Nobody" in armies.say("prisoners list --lang en")


def test_a_refusal_lists_every_rule_with_its_source(armies):
    armies.play("skirmish Ann-1 Bob-1 3:2 --captured Crumb")
    refusal = armies.run("--json skirmish Ann-1 Bob-1 4:2 --won Crumb")
    found = {v["rule"]: (v["source"], v["overridable"]) for v in refusal.answers[0]["violations"]}
    assert refusal.status == 1
    assert found == {
        "skirmish.score": ("text", False),
        "convention.fight": ("text", True),
        "skirmish.lineup": ("ruling", False),
    }
    assert "`prisoners release Ann Bob --hero Crumb`" in armies.say("duel Crumb Bread")


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("skirmish Ann-1 Bob-1 6:0", "bad-score"),
        ("skirmish Ann-1 Bob-1", "missing-argument"),
        ("skirmish Ann-1 Bob-1 32 extra", "extra-argument"),
        ("skirmish Ann-1 Bob-1 32 --wun Bread", "unknown-option"),
        ("skirmish Ann-1 Bob-1 32 --won", "option-value"),
        ("skirmish Ann-1 Bob-1 32 --stage moat", "bad-choice"),
        ("skirmsh Ann-1 Bob-1 32", "unknown-command"),
        ("round", "unfinished-command"),
        ("box add Ann --boxes 1000000000", "bad-number"),
        ("fix prisoners Ann Bob -5", "negative-number"),
        ("player add Ann-1", "name-taken"),
        ("player add Cid cid", "named-twice"),
        ("player add \x1b[31m", "bad-name"),
        ("note hello --when 31.02.2025", "bad-date"),
        ("box transfer Ann-1 Ann", "option-needed"),
        ("check status", "not-an-entry"),
        ("undo --last 6", "nothing-to-undo"),
        ("run missing.txt", "cannot-read"),
        ("init", "file-exists"),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(armies, command, code):
    before = armies.path.read_bytes()
    assert armies.ask(command)["error"]["code"] == code
    for language in ("en", "ru"):
        said = armies.run(f"--lang {language} {command}")
        assert (said.status, said.out, said.err.count("\n")) == (2, "", 1)
        assert "\x1b" not in said.err
    assert armies.path.read_bytes() == before


def test_an_unknown_name_suggests_near_ones(armies):
    assert armies.ask("kills Braed")["error"]["suggestions"] == ["Bread"]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_stays_as_typed(armies, name):
    quoted = shlex.quote(name)
    assert armies.ask(f"match add --note {quoted} -- Ann-1 {quoted}")["ok"]
    assert armies.ask(f"kills -- {quoted}")["name"] == name
    assert name in armies.say("kills")
    copy = Table.start("copy.db")
    copy.play(armies.run("export journal").out)
    assert copy.state() == armies.state()
    armies.play("export csv out")
    with Path("out/heroes.csv").open(encoding="utf-8-sig", newline="") as file:
        exported = list(csv.DictReader(file))[-1]["name"]
    assert exported == (f"'{name}" if name[0] in "=-" else name)


def test_a_life_is_told_in_order(armies):
    armies.play("""
        skirmish Ann-1 Bob-1 2:3 --captured Bread --when 2007-06-09
        prisoners enlist Bob Ann --into Legion --hero Bread --consent --when 2007-06-09
        duel Crumb Bread --when 10.06.2007
    """)
    assert armies.say("kills Bread").splitlines()[2:] == [
        "  #4 Enters the records in the service of Ann, bearing 6 kills from before.",
        "9 Jun 2007",
        "  #6 Breaks a match of Bob in the skirmish Ann-1 v Bob-1: 7 kills.",
        "  #6 Is taken prisoner by Bob.",
        "  #7 Volunteers to serve Bob, in Legion.",
        "10 Jun 2007",
        "  #8 Falls to Crumb (Bob) in a duel.",
    ]


def test_the_roll_of_honour_is_filtered(armies):
    armies.play("match add Ann Crust:9\nduel Bread Crumb")

    def names(options):
        return [hero["name"] for hero in armies.ask(f"kills {options}")["heroes"]]

    assert names("") == ["Crust", "Bread", "Crumb"]
    assert names("--player Ann --living") == ["Crust", "Bread"]
    assert names("--fallen") == ["Crumb"]


def test_the_calculator_follows_the_campaigns_house_rules(table):
    question = "ask melee 4,archer 4,block 4:3"
    assert table.ask(question)["hit"]
    table.play("house ranged-ignore-block off")
    assert not table.ask(question)["hit"]
    assert matchwar("--json", *question.split()).answers[0]["hit"]


def test_a_note_that_mentions_force_is_not_taken_for_it(armies):
    assert "cannot overrule" not in armies.say("skirmish Ann Ann 32 --note 'try --force later'")
    assert "cannot overrule" in armies.say("skirmish Ann Ann 32 --force")


def test_what_is_affordable_comes_with_a_warning_once_the_revivals_are_spent(table):
    table.play("""
        player add Ann Bob
        cards start Ann Bob
        cards deal Ann Hill:5
        cards deal Bob Marsh:5
        cards attack Marsh
        cards lost Ann Rat:1 Rat Rat
        cards lost Bob Ogre:10
        cards result held
    """)
    assert table.ask("cards revive Ann")["may_revive"]
    table.play("cards revive Ann Rat Rat")
    assert "Rat (1).\nBut Ann may revive no more" in table.say("cards revive Ann")
