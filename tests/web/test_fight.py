"""The Fight screen, by touch."""

import re
import shlex

import pytest
from playwright.sync_api import expect

from tests.web import fighting as do
from tests.web.fighting import last_commands
from tests.web.map_steps import tap_cell
from tests.web.phones import assert_accessible, catch_up, settle, tap, tap_all


@pytest.fixture
def field(armies):
    armies.play("place Ann-1 B3\nplace Bob-1 C3")
    return armies


def test_a_field_battle_takes_three_taps_then_one_and_the_loser_retreats(field, phone):
    field.play("player add Cid\nskirmish Ann Cid 3:2")
    ann, bob = phone("Ann"), phone("Bob")
    assert do.new_front(ann, "Ann-1", "Bob-1", "2:3") == 3
    assert [" ".join(text.split()) for text in ann.locator("[data-score]").all_inner_texts()] == [
        *("5:0 Ann", "4:1 Ann", "3:2 Ann", "2:3 Bob", "1:4 Bob", "0:5 Bob")
    ]
    assert do.score(ann, "3:2") == 1
    expect(bob.locator("#asked h2")).to_have_text("Where does Bob's box retreat?")
    assert_accessible(bob)
    assert do.answer(bob, "Show it on the map") + tap_cell(bob, "D3") == 2
    expect(ann.locator("#asked[data-kind=retreat]")).to_have_count(0)
    assert last_commands(field, 3) == [
        "skirmish Ann-1 Bob-1 2:3",
        "skirmish Ann-1 Bob-1 3:2",
        "retreat Bob-1 D3",
    ]


def test_a_siege_is_fought_from_the_walls_to_the_fall_of_the_citadel(table, phone):
    table.play("""
        player add Ann Bob
        box add Ann --boxes 2 --size 30 --at C5
        box add Bob --size 20 --at Dijon
    """)
    ann = phone("Ann")
    do.new_front(ann, "Ann-1", "Bob-1", "4:1")
    expect(ann.locator("#place, #stage")).to_have_text(["Dijon", "the streets"])
    do.from_menu(ann, "Bring in Ann's box")
    do.from_menu(ann, "Ann, 30 matches v Bob, 16 matches")
    do.score(ann, "4:1")
    do.answer(ann, "Into the citadel")
    expect(ann.locator("#stage")).to_have_text("the citadel's walls")
    do.score(ann, "4:1")
    do.score(ann, "5:0")
    assert do.scores_lit(ann) == ["2:0", "1:1", "0:2"]
    do.score(ann, "2:0")
    assert last_commands(table, 7) == [
        "skirmish Ann-1 Bob-1 4:1",
        "join Ann-2 D5",
        "skirmish Ann-2 Bob-1 4:1",
        "retreat Bob-1 D5:citadel",
        "skirmish Ann-2 Bob-1 4:1",
        "skirmish Ann-2 Bob-1 5:0",
        "skirmish Ann-2 Bob-1 2:0",
    ]
    assert table.ask("box show Bob-1")["strength"] == 0


def test_a_hero_breaks_a_hero_in_four_taps_and_both_opponents_get_the_answer(armies, phone):
    ann, bob = phone("Ann"), phone("Bob", language="ru", dark=True)
    do.choose_front(ann, "Ann-1", "Bob-1")
    marking = do.field_hero(ann, 0, "Bread") + do.field_hero(ann, 1, "Crumb") + do.mark(ann, 0, 0)
    assert_accessible(ann)
    assert marking + do.score(ann, "4:1") == 4
    assert last_commands(armies, 1) == ["skirmish Ann-1 Bob-1 4:1 --won Bread:Crumb"]
    chores = ["A mark for Bread", "Crumb falls", "1 match taken prisoner"]
    expect(ann.locator("#outcome li b")).to_have_text(chores)
    expect(bob.locator("#outcome li:visible")).to_have_count(3)
    assert_accessible(bob)
    tap(bob, "#outcome")
    expect(bob.locator("#lanes")).to_be_visible()


def test_a_skirmish_is_told_duel_by_duel_with_no_network_and_outlives_a_reload(armies, phone):
    ann = phone("Ann")
    do.choose_front(ann, "Ann", "Bob")
    ann.context.set_offline(True)
    count = do.mark(ann, 0, 0) + do.mark(ann, 1, 1) + do.mark(ann, 2, 0)
    assert do.scores_lit(ann) == ["4:1", "3:2", "2:3"]
    ann.context.set_offline(False)
    ann.reload()
    settle(ann)
    count += do.mark(ann, 3, "both") + do.mark(ann, 4, 0)
    assert do.scores_lit(ann) == ["3:1"]
    assert count + do.score(ann, "3:1") == 6
    assert last_commands(armies, 1) == ["skirmish Ann Bob 3:1"]
    assert len(do.scores_lit(ann)) == 6


def test_a_heros_lane_is_asked_about_only_if_the_score_does_not_decide_it(armies, phone):
    ann = phone("Ann")
    do.choose_front(ann, "Ann", "Bob")
    do.field_hero(ann, 0, "Bread")
    do.score(ann, "5:0")
    do.field_hero(ann, 0, "Bread")
    do.score(ann, "3:2")
    assert_accessible(ann)
    tap(ann, "#held-1")
    assert last_commands(armies, 2) == [
        "skirmish Ann Bob 5:0 --won Bread",
        "skirmish Ann Bob 3:2 --fell Bread",
    ]


def test_two_heroes_who_never_met_are_moved_apart(armies, phone):
    ann = phone("Ann")
    do.choose_front(ann, "Ann", "Bob")
    do.field_hero(ann, 0, "Bread")
    do.field_hero(ann, 1, "Crumb")
    tap_all(ann, f"{do.half(0, 1)} .end", f"{do.half(3, 1)} .held")
    do.mark(ann, 0, 0)
    do.mark(ann, 3, 0)
    do.score(ann, "4:1")
    assert last_commands(armies, 1) == ["skirmish Ann Bob 4:1 --won Bread --fell Crumb"]


def test_a_hero_is_named_there_and_then_with_its_marks(armies, phone):
    ann = phone("Ann", language="ru", dark=True)
    do.choose_front(ann, "Ann-1", "Bob-1")
    do.name_hero(ann, 0, "Жанна д'Арк", 3)
    expect(ann.locator(f"{do.half(0, 0)} b")).to_have_text("Жанна д'Арк")
    do.score(ann, "5:0")
    assert armies.ask("kills " + shlex.quote("Жанна д'Арк"))["kills"] == 4


def test_a_last_stand_of_two_pairs_is_said_in_a_tap(armies, phone):
    ann = phone("Ann")
    do.choose_front(ann, "Ann", "Bob")
    tap(ann, f"{do.half(2, 0)} .end")
    assert do.scores_lit(ann) == ["2:0", "1:1", "0:2"]
    do.score(ann, "2:0")
    assert last_commands(armies, 1) == ["skirmish Ann Bob 2:0 --pairs 2"]


def test_a_draw_is_played_off_and_a_rout_answered(field, phone):
    ann = phone("Ann")
    do.choose_front(ann, "Ann-1", "Bob-1")
    assert do.mark(ann, 0, "both") + do.score(ann, "2:2") == 2
    assert do.answer(ann, "Play it off") + do.score(ann, "0:2") == 2
    do.score(ann, "0:5")
    assert do.answer(ann, re.compile("^Counterattack")) + do.score(ann, "2:3") == 2
    assert last_commands(field, 4) == [
        "skirmish Ann-1 Bob-1 2:2",
        "skirmish Ann-1 Bob-1 0:2 --playoff",
        "skirmish Ann-1 Bob-1 0:5",
        "skirmish Bob-1 Ann-1 2:3",
    ]


def test_a_storm_off_the_map_is_the_same_on_both_opponents_phones(table, server, phone):
    table.play("player add Ann Bob Vic")
    ann, bob = phone("Ann"), phone("Bob")
    do.choose_front(ann, "Ann", "Bob")
    tap_all(ann, "#begin-storm", "#name-fortress", "#fortresses :text('Dijon')")
    do.score(ann, "4:1")
    table.play("skirmish Vic Bob 3:2 --by Vic")
    do.score(ann, "4:1")
    catch_up(bob, server)
    for page in (ann, bob):
        expect(page.locator("#place, #stage")).to_have_text(["Dijon", "the streets"])
        expect(page.locator("#asked h2")).to_have_text("What of the defenders?")
    do.answer(bob, "They went into the citadel")
    expect(ann.locator("#stage")).to_have_text("the citadel's walls")
    do.from_menu(ann, "It has fallen")
    expect(bob.locator("#last b")).to_contain_text("Dijon")
    expect(bob.locator("#last b")).not_to_contain_text("D5")
    assert table.ask("status")["storms"] == []


def test_one_who_logged_for_others_follows_their_front(armies, phone):
    armies.play("player add Cid\nskirmish Ann Bob 3:2 --by Cid\nstorm Ann Bob walls --by Ann")
    expect(phone("Cid").locator("#stage")).to_have_text("the walls")


def test_an_enemy_further_off_is_marched_up_to_only_once(armies, phone):
    armies.play("place Ann-1 A3\nplace Bob-1 D3")
    ann = phone("Ann")
    tap_all(ann, '[data-attacker="Ann"]', '[data-attacker="Ann-1"]')
    assert_accessible(ann)
    do.choose_front(ann, "Ann-1", "Bob-1")
    do.field_hero(ann, 1, "Crumb")
    do.mark(ann, 0, 1)
    do.score(ann, "2:3")
    do.score(ann, "1:4")
    assert last_commands(armies, 3) == [
        "move Ann-1 C3",
        "skirmish Ann-1 Bob-1 2:3 --won Crumb",
        "skirmish Ann-1 Bob-1 1:4",
    ]


@pytest.mark.parametrize(
    ("query", "wrong"),
    [
        ("first=Zed", "Zed"),
        ("first=Ann-1&second=Zed", "Zed"),
        ("first=Ann-1&second=Bob-1&via=Z99", "Z99"),
        ("first=Ann-1&second=Bob-1&storm=moat", "moat"),
    ],
)
def test_a_wrong_address_is_explained(field, server, query, wrong):
    shown = server.http.get(f"/screen/fight?{query}", headers={"X-Player": "Ann"})
    assert shown.status_code == 200
    assert wrong in shown.text
    assert 'id="scores"' not in shown.text


def test_twenty_heroes_and_long_names_push_nothing_off_the_screen(armies, phone):
    name = "Maximilian the Burnt"
    armies.play(f"match add Ann-1 '{name}:9' " + " ".join(f"Knight{n}" for n in range(20)))
    armies.play("player rename Bob 'Bartholomew the Younger of Burgundy'")
    page = phone("Ann")
    do.choose_front(page, "Ann", "Bartholomew the Younger of Burgundy")
    assert page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")
    expect(page.locator("#scores")).to_be_in_viewport(ratio=1)
    is_whole = "one => one.scrollWidth <= one.clientWidth && one.scrollHeight <= one.clientHeight"
    chips = page.locator("#bench .hero-chip:visible").all()
    assert chips[0].inner_text() == name
    assert all(chip.evaluate(is_whole) for chip in chips)
    assert do.field_hero(page, 0, "Knight3") == 2
    assert do.heroes_in_lanes(page) == ["Knight3"]
