"""An entry's --force excuses what the table overruled, and nothing that comes up later."""

import re

import pytest

from tests.driver import Table, rules_broken


@pytest.fixture
def forced(table):
    """Entry 3 places a box in the middle of a round."""
    table.play("player add Ann Bob\nround start --beer 5\nbox add Ann --at C3 --force")
    return table


def overruled(table):
    return table.ask("log")["entries"][-1]["overruled"]


def test_an_amended_entry_keeps_what_it_overruled(forced):
    then = overruled(forced)
    assert forced.ask("amend 3 --size 12")["ok"]
    assert overruled(forced) == then != []


def test_an_amended_entry_overrules_nothing_more(forced):
    assert "stack.limit" in rules_broken(forced.ask("amend 3 --boxes 9"))
    assert "add --force" in forced.say("amend 3 --boxes 9")


@pytest.mark.parametrize("how", ["--boxes 9 --force", "box add Ann --at C3 --boxes 9 --force"])
def test_force_given_again_overrules_more(forced, how):
    assert forced.ask(f"amend 3 {how}")["ok"]
    assert "stack.limit" in overruled(forced)


def test_a_change_to_the_past_does_not_widen_a_later_force(table):
    table.play(
        "player add Ann Bob\nbox add Ann --at C3\nround start --beer 5\nbox add Ann --at C3 --force"
    )
    assert table.ask("amend 2 --boxes 9 --force")["conflicts"] == [4]
    assert "stack.limit" in table.say("amend 2 --boxes 9 --force")


def test_an_exported_journal_overrules_nothing_more_unless_it_does_not_say_what(forced):
    journal = forced.run("export journal").out
    Table.start("same.db").play(journal)
    edited = re.sub(r',"names":\[.*?\]', "", journal).replace("--force", "--boxes 9 --force")
    copy = Table.start("copy.db")
    assert "stack.limit" in rules_broken(copy.run("--json run -", stdin=edited).answers[0])
    copy.play(re.sub(r',"overruled":\[.*?\]', "", edited))
    assert "stack.limit" in overruled(copy)
