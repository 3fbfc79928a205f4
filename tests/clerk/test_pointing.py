"""Marching, attacking and asking by pointing at cells, at a desk."""

import pytest

from matchwar.clerk import Clerk
from matchwar.clerk.caller import PROMPT, Caller
from matchwar.clerk.desk import Desk
from matchwar.clerk.desk.completing import endings


@pytest.fixture
def desk(table):
    table.play("""
        player add Ann Bob
        box add Ann --at A3
        box add Ann --at A5
        box add Bob --at E3
        match add Ann-1 Bread
        round start --beer 6
        turn
    """)
    with Clerk(table.path) as clerk:
        yield Desk(clerk, Caller(may=PROMPT))


def logged(desk, line):
    return [reply.data.get("command") for reply in desk.take(line)]


def said(replies):
    return "\n".join(str(block) for reply in replies for block in reply.text)


MARCH_AND_FIGHT = ["move Ann-1 D3", "skirmish Ann-1 Bob-1 2:3"]


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ("a3-b3", ["move Ann-1 B3"]),
        ("A3-B3-C3", ["move Ann-1 B3 C3"]),
        ("а3-б3 а5-а4", ["move Ann-1 B3", "move Ann-2 A4"]),
        ("1.3-2.3", ["move Ann-1 B3"]),
        ("Bread-b3 Ann-2-a4", ["move Ann-1 B3", "move Ann-2 A4"]),
        ("a3-d3xe3 23", MARCH_AND_FIGHT),
        ("а3-д3хе3 2 3", MARCH_AND_FIGHT),
        ("a3-d3 d3xe3 23 a5-a4", [*MARCH_AND_FIGHT, "move Ann-2 A4"]),
        ("a3-d3чe3 23 +Bread", ["move Ann-1 D3", "skirmish Ann-1 Bob-1 2:3 --won Bread"]),
        ("e3-b3xa3 23 ahead", ["move Bob-1 B3 --ahead", "skirmish Bob-1 Ann-1 2:3 --ahead"]),
        ("a3-b3 --note a5-a4", ["move Ann-1 B3 --note a5-a4"]),
    ],
)
def test_the_journal_gets_full_commands(desk, line, commands):
    assert logged(desk, line) == commands


def test_an_attack_sets_the_front(desk):
    desk.take("a3-c3")
    desk.take("fix box Bob-1 --at D3")
    desk.take("c3xd3 23")
    assert logged(desk, "23") == ["skirmish Ann-1 Bob-1 2:3"]


@pytest.mark.parametrize("line", ["a3-d3xe3", "a3-d3xe4 32", "a3-b3 oops", "a3-d3xe3 32 oops"])
def test_a_line_that_cannot_be_read_marches_nobody(desk, table, line):
    assert [reply.status for reply in desk.take(line)] == [2]
    assert table.ask("box show Ann-1")["cell"] == "A3"


def test_the_box_that_marched_is_the_one_that_attacks(desk):
    desk.take("fix box Ann-2 --at D3")
    assert logged(desk, "a3-d3xe3 23") == MARCH_AND_FIGHT


def test_unlike_boxes_are_offered_by_number_and_the_line_goes_on(desk):
    desk.take("fix box Ann-2 --at A3")
    asked = desk.take("a3-d3xe3 23")
    assert asked[0].data["error"]["suggestions"] == ["Ann-1", "Ann-2"]
    assert "[1] Ann-1: uncounted, Bread" in said(asked)
    assert logged(desk, "2") == ["move Ann-2 D3", "skirmish Ann-2 Bob-1 2:3"]


def test_a_bare_cell_asks_about_its_box_or_else_itself(desk):
    assert desk.take("a3")[0].data["attacks"][0]["from"] == "D3"
    assert desk.take("б3")[0].data["terrain"] == "road"
    assert desk.take("Nevers")[0].data["cell"] == "D2"


def test_a_box_that_can_do_nothing_says_why(desk):
    assert "It is the turn of Ann" in said(desk.take("e3"))
    assert desk.take("options")[0].data["boxes"] == ["Ann-1", "Ann-2"]


def test_a_name_with_a_dash_is_still_a_name(desk):
    desk.take("box rename Ann-1 Guard-b3")
    desk.take("move Guard-b3 D3")
    assert logged(desk, "Guard-b3 Bob-1 23") == ["skirmish Guard-b3 Bob-1 2:3"]


def test_a_skirmish_from_afar_is_refused_with_the_line_that_works(desk):
    line = said(desk.take("Ann-1 Bob-1 23 +Bread")).split("`")[1]
    assert line == "a3-d3xe3 2:3 --won Bread"
    assert logged(desk, line) == ["move Ann-1 D3", "skirmish Ann-1 Bob-1 2:3 --won Bread"]


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("a3-e", []),
        ("a3-d", ["d3"]),
        ("а3-д", ["d3"]),
        ("a3-d3x", ["e3"]),
        ("a3x", []),
        ("move a3 D3", ["D3 "]),
    ],
)
def test_tab_offers_the_cells_that_would_do(desk, line, offers):
    found = [ending.text for ending in endings(desk, line)]
    assert [text for text in found if "3" in text] == offers
