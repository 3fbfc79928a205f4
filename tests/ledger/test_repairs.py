"""What a repair offers, and what it tells the table to do."""

import pytest

from matchwar.clerk.answering import Clerk
from matchwar.clerk.caller import Caller
from matchwar.clerk.desk import Desk
from matchwar.core.access import Access
from tests.driver import Table

ARMIES = """
player add Ann Bob
box add Ann --boxes 2 --size 30
box add Bob --size 10
"""
THIN = """
skirmish Ann-1 Bob-1 1:4
skirmish Ann-1 Bob-1 4:0 --pairs 4
skirmish Ann-1 Bob-1 0:5
skirmish Ann-1 Bob-1 2:3
"""


@pytest.fixture
def armies(tmp_path):
    table = Table.start(tmp_path / "war.db")
    table.play(ARMIES)
    return table


def test_a_refusal_gives_every_reason_and_offers_a_recount_that_helps(armies):
    armies.play(THIN)
    before = armies.state()
    said = armies.say("amend 4 2:3")
    assert said.count("[skirmish.score") == 2
    assert "--recount" in said
    assert armies.state() == before
    assert armies.ask("amend 4 2:3 --пересчёт")["recounts"] == [
        {"entry": 8, "command": "fix box Bob-1 --unnamed 5"}
    ]
    armies.play("verify\nundo\nverify")
    assert armies.state() == before


def test_a_recount_that_would_not_be_enough_is_not_offered(armies):
    armies.play(THIN + "prisoners release Bob Ann --count 3")
    refusal = armies.ask("amend 4 5:0")
    assert refusal["conflicts"] == [6, 7, 8]
    assert not refusal["recount_helps"]


def test_a_recounted_journal_replays(armies, tmp_path):
    armies.play(THIN + "amend 4 2:3 --recount")
    copy = Table.start(tmp_path / "copy.db")
    copy.play(armies.run("export journal").out)
    assert copy.state() == armies.state()


def test_a_repair_says_what_to_do_with_the_pieces(armies):
    armies.play("skirmish Ann-1 Bob-1 3:2")
    assert [piece["message"] for piece in armies.ask("amend 4 2:3")["pieces"]][:2] == [
        "Ann hands back 2 prisoners to Bob.",
        "Bob takes 2 prisoners from Ann.",
    ]
    assert "Put 5 matches into Ann-1, to make 30." in armies.say("erase 4")


def test_a_retreat_that_was_made_is_not_asked_for_again(armies):
    armies.play("skirmish Ann-1 Bob-1 3:2 --from B2 --at C2")
    assert "must retreat" in armies.say("amend 4 4:1")
    (owed,) = [one for one in armies.ask("amend 4 3:2")["pieces"] if "options" in one]
    armies.play(f"retreat Bob-1 {owed['options'][0]}")
    assert "must retreat" not in armies.say("amend 4 4:1")
    assert "Put Bob-1 on C2" in armies.say("erase 5")


def test_a_hero_names_the_box_in_the_shell_and_at_the_prompt(armies):
    armies.play("match name Ann-2 Sled\nskirmish Ann-1 Bob-1 3:2")
    command = "skirmish Ann-2 Bob-1 4:1 --won Sled"
    assert armies.ask("amend 5 Sled 41 +Sled")["command"] == command
    assert "The marks on Sled should be 0, not 1." in armies.say("erase 5")
    armies.play("undo --last 2")
    with Clerk(armies.path) as clerk:
        desk = Desk(clerk, Caller(may=Access.READ | Access.WRITE))
        (reply,) = desk.take("amend --recount 5 ann2 41 +Sled")
        assert reply.data["command"] == command
        (reply,) = desk.take("amend 5 skirmish Ann-1 Bob-1 32 --recount")
        (reply,) = desk.take("flip 5 --recount")
        assert reply.data["command"] == "skirmish Ann-1 Bob-1 2:3"
