"""Tournaments and funerals, beyond the rule cases."""

import pytest

from tests.driver import Table


@pytest.fixture
def lists(armies):
    armies.play("""
        match add Ann A B C
        tournament open Joust --host Ann
        tournament enter Bread Crumb A B C
    """)
    return armies


def test_a_draw_is_stored_and_never_drawn_again(lists):
    drawn = lists.ask("tournament draw")
    assert sorted([*drawn["pairs"][0], *drawn["pairs"][1], drawn["bye"]]) == [
        "A",
        "B",
        "Bread",
        "C",
        "Crumb",
    ]
    for number in range(3):
        copy = Table.start(f"copy{number}.db")
        copy.play(lists.run("export journal").out)
        assert copy.state() == lists.state()


def test_a_walkover_and_a_bye_end_the_circle(lists):
    (first, second), bye = (drawn := lists.ask("tournament draw"))["pairs"], drawn["bye"]
    lists.play(f"tournament withdraw {first[0]}\nfix match {second[0]} --dead")
    shown = lists.ask("tournament show")
    assert (shown["circle"], set(shown["remaining"])) == (2, {first[1], second[1], bye})
    assert lists.say("tournament show").count("by walkover") == 2


def test_a_duel_says_which_pair_is_next(lists):
    first, second = lists.ask("tournament draw")["pairs"]
    said = lists.say(f"tournament duel {' '.join(first)}")
    assert any(f"Next: {one} v {other}." in said for one, other in (second, second[::-1]))
    assert "`tournament duel`" in lists.say(f"duel {' '.join(second)}")


def test_a_withdrawal_with_no_opponent_is_in_the_bracket(lists):
    lists.play("tournament duel A B\ntournament withdraw C")
    assert "C ----- withdrawn" in lists.say("tournament show")


def test_a_draw_among_unnamed_entrants_names_the_circle_that_it_is_for(lists):
    lists.play("tournament enter Bob --count 3\ntournament duel Bread Bob")
    assert "The draw for circle 2" in lists.say("tournament draw")


def test_a_double_death_in_the_final_leaves_no_champion(lists):
    lists.play("tournament withdraw A\ntournament withdraw B\ntournament withdraw C")
    assert "has no champion" in lists.say("tournament duel Bread Crumb --both")
    assert lists.ask("tournament show")["finished"]


def test_cancelling_returns_the_unnamed(lists):
    lists.play("tournament enter Bob --count 9\ntournament duel Bob Bob\ntournament cancel\nverify")
    assert (lists.ask("player show Bob")["reserve"], lists.ask("player show Bob")["fallen"]) == (
        8,
        1,
    )


def test_a_funeral_reads_out_kills_titles_and_killer(armies):
    armies.play("fix king Bread\nfix title Bread Burgundy --duchy\nduel Crumb Bread\nduel Ann Bob")
    assert armies.say("funeral").splitlines() == [
        "#10 A funeral is held for 2 matches.",
        "    Ann buries 1 match.",
        "    - Bread, King of France, Duke of Burgundy: 6 kills, broken by Crumb.",
        "    Bob buries 1 match.",
    ]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("more", ["", "tournament enter Bob\ntournament withdraw C"])
def test_nobody_has_a_second_bye_before_the_others(lists, more, seed):
    lists.play(more or "status")
    first = lists.ask(f"tournament draw --seed {seed}")
    lists.play("\n".join(f"tournament duel {one} {other}" for one, other in first["pairs"]))
    assert lists.ask(f"tournament draw --seed {seed}")["bye"] not in (first["bye"], None)


def test_pairs_with_unnamed_entrants_are_shown_until_they_fight(lists):
    lists.play("tournament enter Bob --count 3")
    first, *rest = pairs = lists.ask("tournament draw --seed 2")["pairs"]
    assert lists.ask("tournament show")["to_fight"] == pairs
    lists.play(f"tournament duel {first[1]} {first[0]}")
    assert lists.ask("tournament show")["to_fight"] == rest
    lists.play("tournament withdraw Bob --count 2")
    assert sum(pair.count("Bob") for pair in lists.ask("tournament show")["to_fight"]) <= 1
    lists.play("tournament cancel\nverify")
    assert lists.state()["pairs"] == []


def test_an_earlier_tournament_is_listed_and_shown_by_name(lists):
    lists.play("tournament cancel\ntournament open Rematch --host Bob")
    assert lists.ask("tournament list")["tournaments"] == ["Joust", "Rematch"]
    assert 'Bob holds the tournament "Rematch"' in lists.say("tournament list")
    assert lists.ask("tournament show jou")["state"] == "cancelled"
    assert lists.ask("tournament show")["name"] == "Rematch"
    assert "`tournament list`" in lists.say("tournament show Picnic")
