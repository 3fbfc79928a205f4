"""What a repair offers, and what it tells the table to do."""

import pytest

from matchwar.clerk.answering import Clerk
from matchwar.clerk.caller import Caller
from matchwar.clerk.desk import Desk
from matchwar.core.phrases.access import Access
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


def pieces(table, repair):
    """The repair is made twice, so that its Russian is worded too."""
    russian = table.say(f"--lang ru {repair}")
    table.play("undo")
    told = [piece["message"] for piece in table.ask(repair)["pieces"]]
    assert not any(message in russian for message in told)
    return told


@pytest.mark.parametrize(
    ("opening", "repair"),
    [
        ("fix box Bob-1 --unnamed 15", "amend 6 fix box Bob-1 --unnamed 5"),
        ("fix box Bob-1 --unnamed 15", "amend 6 fix box Bob-1 --unnamed 2"),
        ("fix box Bob-1 --unnamed 5\nfix box Bob-1 --unnamed 15", "erase 7"),
    ],
)
def test_a_recount_keeps_a_box_on_the_map_for_the_entries_that_use_it(armies, opening, repair):
    armies.play(f"place Ann-1 B2\nplace Bob-1 C2\n{opening}\nskirmish Ann-1 Bob-1 3:2")
    armies.play("retreat Bob-1 D2\nskirmish Ann-1 Bob-1 1:4")
    before = armies.state()
    assert armies.ask(repair)["recount_helps"]
    recounts = [fix["command"] for fix in armies.ask(f"{repair} --recount")["recounts"]]
    assert recounts == ["fix box Bob-1 --unnamed 6", "fix box Bob-1 --unnamed 5"]
    assert armies.state()["skirmishes"] == before["skirmishes"]
    armies.play("verify\nundo")
    assert armies.state() == before


@pytest.mark.parametrize("repair", ["amend 7 5:0", "insert 7 skirmish Ann-1 Bob-1 5:0"])
def test_a_recount_keeps_a_box_that_the_repaired_entry_would_empty(armies, tmp_path, repair):
    armies.play("place Ann-1 B2\nplace Bob-1 C2\nfix box Bob-1 --unnamed 5")
    armies.play("skirmish Ann-1 Bob-1 0:5 --stage field\nmove Bob-1 D2")
    repair += " --stage field"
    assert armies.ask(repair)["recount_helps"]
    assert armies.ask(f"{repair} --recount")["recounts"][0]["command"].endswith("--unnamed 6")
    copy = Table.start(tmp_path / "copy.db")
    copy.play(armies.run("export journal").out)
    assert copy.state() == armies.state()


@pytest.mark.parametrize("force", ["Ann-1", "Bob-1"])
def test_a_match_named_by_a_repair_is_marked_and_stays_where_it_is(armies, force):
    armies.play("skirmish Ann-1 Bob-1 3:2")
    assert pieces(armies, f"amend 4 --named {force}:Sled") == ["Mark Sled: 1 kill."]


def test_a_repair_tells_the_reserves(armies):
    armies.play("skirmish Ann Bob 3:2")
    told = pieces(armies, "amend 4 4:1")
    assert "The reserve of Ann should have 4 unnamed matches, not 3." in told


def test_a_repair_tells_the_pinned_prisoners(armies):
    armies.play("place Ann-1 A4\nplace Ann-2 B5\nplace Bob-1 'Le Mans'\nmatch name Ann-1 Sled")
    armies.play("skirmish Ann-1 Bob-1 2:3 --won Sled")
    told = pieces(armies, "erase 5")
    assert told[:2] == [
        "A5 (Le Mans) should have 0 prisoners shut in, not 2.",
        "Sled goes from A5 (Le Mans) to the prison.",
    ]
    assert "Sled is to be held at A5 (Le Mans)." in pieces(armies, "insert 8 place Ann-2 B5")


def test_a_repair_tells_the_titles_and_the_crown(armies):
    armies.play("place Ann-1 Reims\nmatch name Ann-1 Sled\npatent give Ile-de-France Ann")
    armies.play("crown Sled\ncrown Sled --finish\nmatch name Bob Ash\ngrant Ash Maine")
    told = pieces(armies, "amend 10 grant Sled Maine")
    assert told == [
        "Ash is no longer Count of Maine.",
        "Sled is Count of Maine, with a royal charter.",
    ]
    armies.play("erase 10")
    assert pieces(armies, "erase 8") == ["Sled is no longer king."]


@pytest.mark.parametrize("patch", ["+Sled", "ann2", "32"])
def test_a_patch_to_no_entry_is_told_that_there_is_none(armies, patch):
    assert armies.ask(f"amend 9 {patch}")["error"]["code"] == "unknown-entry"
