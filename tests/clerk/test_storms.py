"""Storms off the map at the prompt, which reads their stage from the campaign."""

import pytest

from matchwar.clerk import Caller, Clerk
from matchwar.clerk.desk import Desk
from matchwar.wording.campaign.prompt import prompt
from tests.driver import shown


@pytest.fixture
def clerk(table):
    table.play("player add Ann Bob")
    with Clerk(table.path) as clerk:
        yield clerk


def typed(desk, *lines):
    """Type the lines, and give the commands logged and all that was shown."""
    replies = []
    for line in lines:
        replies += [*desk.take(line), *filter(None, [desk.refresh()])]
    return [one.data["command"] for one in replies if "command" in one.data], shown(replies)


def test_a_city_is_taken_to_its_citadel_by_numbers(clerk):
    desk = Desk(clerk, Caller())
    _commands, said = typed(desk, "storm Ann Bob walls --for Paris", "41 41")
    assert "[1] They left: it has fallen  [2] They went into the citadel  [3] They fight on" in said
    assert typed(desk, "2", "32")[0] == [
        "storm Ann Bob citadel-walls --for F3",
        "skirmish Ann Bob 3:2 --stage citadel-walls --for F3",
    ]
    assert prompt(desk.offers) == "Paris, citadel walls | Ann v Bob > "


def test_a_castle_offers_no_citadel_and_the_question_comes_again(table, clerk):
    desk = Desk(clerk, Caller(language="ru"))
    for line in ("Ann Bob 41 улицы --за Невер", "41"):
        assert "[1] Ушли: крепость взята  [2] Бой продолжается" in typed(desk, line)[1]
        typed(desk, "2")
    typed(desk, "50", "1")
    assert table.ask("cell show Nevers")["holder"] == "Ann"
    assert typed(desk, "32")[0] == ["skirmish Ann Bob 3:2 --stage field"]


def test_a_wiped_out_box_asks_whether_the_place_has_fallen(table, clerk):
    table.play("box add Bob --size 5")
    desk = Desk(clerk, Caller())
    _commands, said = typed(desk, "Ann Bob-1 32 inside")
    assert "Has the place fallen?  [1] It has fallen  [2] They fight on" in said
    assert "goes on" not in said
    assert typed(desk, "1")[0] == ["storm Ann Bob fallen"]


def test_two_desks_share_the_stage_and_a_counterattack_is_no_storm(table, clerk):
    ann, bob = Desk(clerk, Caller("Ann")), Desk(clerk, Caller("Bob"))
    typed(ann, "Ann Bob 32 walls")
    typed(bob, "front", "1", "41")
    assert typed(ann, "05")[0] == ["skirmish Ann Bob 0:5 --stage streets"]
    assert typed(bob, "Bob Ann 32", "32")[0] == ["skirmish Bob Ann 3:2"] * 2
    assert typed(ann, "32")[0] == ["skirmish Ann Bob 3:2 --stage walls"]
    assert len(table.ask("status")["storms"]) == 1


def test_a_storm_with_no_skirmish_yet_is_a_front(table, clerk):
    table.play("storm Ann Bob streets --for Nevers\nskirmish Bob Ann 3:2")
    commands, said = typed(Desk(clerk, Caller()), "front", "2", "32")
    assert "[2] Nevers, streets | Ann v Bob  (#2)" in said
    assert commands == ["skirmish Ann Bob 3:2 --stage streets --for D2"]
