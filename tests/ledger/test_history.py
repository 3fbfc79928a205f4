"""Changing the past, beyond the rule cases."""

import pytest

from tests.driver import rules_broken
from tests.playing import TACTICS, Dice, assert_rebuilds


def test_an_amend_lists_the_later_entries_that_changed(armies):
    armies.play("skirmish Ann-1 Bob-1 32\nnote quiet\nduel Bread Crumb")
    answer = armies.ask("amend 6 --won Bread")
    assert (answer["entry"], answer["changed"]) == (6, [8])
    assert armies.ask("kills Bread")["kills"] == 8
    assert "[amended, was: skirmish Ann-1 Bob-1 3:2]" in armies.say("log")


def test_only_what_is_new_in_a_later_entry_is_told(armies):
    armies.play("skirmish Ann-1 Bob-1 32\nskirmish Ann-1 Bob-1 32 --won Bread")
    assert armies.say("amend 6 --won Bread").endswith("\n  #7 Mark Bread: 8 kills.\n")


def test_a_later_entry_about_an_erased_hero_is_a_conflict(armies):
    armies.play("duel Bread Bob-1\nduel Bread Crumb")
    before = armies.path.read_bytes()
    refused = armies.ask("erase 4")
    assert (rules_broken(refused), refused["conflicts"]) == ({"journal.unusable"}, [6, 7])
    assert "#7 duel Bread Crumb" in armies.say("erase 4")
    assert armies.path.read_bytes() == before


def test_only_the_rules_overruled_then_stay_overruled(armies):
    armies.play("note before\nduel Bread Crumb --force")
    assert rules_broken(armies.ask("amend 6 fix match Crumb --captor Ann")) == {"convention.fight"}


def test_an_amended_entry_keeps_its_heroes_its_note_and_its_date(armies):
    armies.play("match add Ann Crost --note typo --when 2007-06-09\nduel Crost Bob")
    armies.play("amend 6 match add Ann Rusk:1 Crust")
    amended, duel = armies.ask("log")["entries"][-2:]
    assert (amended["note"], amended["at"][:10]) == ("typo", "2007-06-09")
    assert duel["command"] == "duel Rusk Bob"


def test_a_hero_renamed_since_is_known_by_either_name(armies):
    armies.play("skirmish Ann-1 Bob-1 32\nmatch rename Bread Loaf")
    for name in ("Bread", "Loaf"):
        armies.play(f"amend 6 skirmish Ann-1 Bob-1 32 --won {name}")
        assert armies.ask("kills Loaf")["kills"] == 7


@pytest.mark.parametrize("seed", range(2))
def test_random_revisions_match_a_replay_and_are_undone_exactly(armies, seed):
    dice, revised = Dice(seed, armies), 0
    for _ in range(40):
        armies.ask(dice.choice(TACTICS)(dice))
    for _ in range(25):
        number, command = (
            dice.one("SELECT number FROM journal WHERE live"),
            dice.choice(TACTICS)(dice),
        )
        change = dice.choice(
            [f"erase {number}", f"amend {number} {command}", f"insert {number} {command}"]
        )
        before = armies.state()
        if armies.ask(change)["ok"]:
            revised, after = revised + 1, armies.state()
            armies.play("undo")
            assert armies.state() == before
            armies.play("redo")
            before = after
        assert armies.state() == before
    assert revised > 3
    assert armies.ask("verify")["ok"]


def test_two_heroes_become_one(armies):
    armies.play(
        "match add Ann Braed\nfix title Braed Maine\nduel Braed Crumb\nmatch merge Braed Bread"
    )
    record = armies.ask("kills Bread")
    assert (record["kills"], record["victims"], record["titles"]) == (7, ["Crumb"], ["Maine"])
    assert armies.ask("kills Crumb")["killed_by"] == "Bread"
    assert not armies.ask("kills @3")["ok"]
    assert_rebuilds(armies)


def test_two_players_become_one(armies):
    armies.play("""
        player add Anna
        box add Anna --size 10 --at C3
        patent give Maine Anna
        skirmish Anna Bob 32
        skirmish Ann Bob 32
        fix prisoners Ann Anna 1
        cards start Anna Bob
        player merge Anna Ann
    """)
    ann = armies.ask("player show Ann")
    assert (ann["patents"], ann["fallen"], ann["reserve"]) == (["Maine"], 4, 7)
    assert [lot["unnamed"] for lot in armies.ask("prisoners list")["lots"]] == [4]
    assert armies.ask("cell show C3")["holder"] == armies.ask("cards show")["turn"] == "Ann"
    assert armies.ask("player merge Bob Ann")["error"]["code"] == "not-the-same"
    assert_rebuilds(armies)


@pytest.mark.parametrize("lottery", ["tournament draw", "patent deal"])
def test_a_new_note_or_date_does_not_draw_the_lots_again(table, lottery):
    table.play(f"""
        player add Ann Bob
        match add Ann A B C D E F G H I J
        tournament open Cup --host Ann
        tournament enter A B C D E F G H I J
        {lottery}
    """)
    drawn = table.sql("SELECT decided FROM journal WHERE number = 5 AND live")
    table.play("amend 5 --note 'from a hat'\namend 5 --when yesterday")
    assert table.sql("SELECT decided FROM journal WHERE number = 5 AND live") == drawn
    table.play("amend 5 --seed 1")
    assert table.sql("SELECT decided FROM journal WHERE number = 5 AND live") != drawn


def test_a_note_on_an_import_does_not_read_the_file_again(table, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("name,owner,kills\nBread,Ann,7\n")
    table.play("player add Ann Bob\nimport roster roster.csv\nskirmish Ann Bob 32 --won Bread")
    roster.write_text("name,owner,kills\nNail,Ann,0\n")
    table.play("amend 2 --note 'from the notebook'")
    assert table.ask("kills Bread")["kills"] == 8


def test_a_conflict_gives_its_own_cause(table):
    table.play("""
        player add Ann
        match add Ann A B C D E
        tournament open Cup --host Ann
        tournament enter A B C D
        tournament draw
    """)
    assert rules_broken(table.ask("insert 5 tournament enter E")) == {"journal.unusable"}
    assert "The stored draw no longer fits" in table.say("insert 5 tournament enter E")


@pytest.mark.parametrize(
    ("merge", "about", "found"),
    [
        ("match merge Crumb Bread", "Bread", [2, 3, 4, 5]),
        ("player merge Bob Vic", "Vic", [1, 4, 5]),
    ],
)
def test_the_log_about_someone_includes_whoever_was_merged_in(table, merge, about, found):
    table.play(f"""
        player add Ann Bob Vic
        match add Ann Bread
        match add Ann Crumb
        duel Crumb Bob
        {merge}
    """)
    assert [line["entry"] for line in table.ask(f"log --about {about}")["entries"]] == found


def test_an_inserted_player_is_listed_where_the_turn_order_has_them(table):
    table.play("player add Ann Bob\ninsert 1 player add Cid")
    assert table.ask("player list")["players"] == ["Cid", "Ann", "Bob"]
