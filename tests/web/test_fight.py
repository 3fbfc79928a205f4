import shlex

import pytest
from playwright.sync_api import expect

from tests.web import fighting as do
from tests.web.fighting import last_commands
from tests.web.phones import assert_accessible, tap


@pytest.fixture
def field(armies):
    armies.play("place Ann-1 B3\nplace Bob-1 C3")
    return armies


@pytest.fixture
def fighter(phone):
    def on_fight_screen(name, **options):
        page = phone(name, **options)
        do.open_screen(page, "fight")
        return page

    return on_fight_screen


def test_a_field_battle_takes_three_taps_then_one_and_the_loser_retreats(field, fighter):
    ann, bob = fighter("Ann"), fighter("Bob")
    assert do.new_front(ann, "Ann-1", "Bob-1", "2:3") == 3
    assert [" ".join(text.split()) for text in ann.locator("[data-score]").all_inner_texts()] == [
        *("5:0 Ann-1", "4:1 Ann-1", "3:2 Ann-1", "2:3 Bob-1", "1:4 Bob-1", "0:5 Bob-1")
    ]
    assert do.score(ann, "3:2") == 1
    expect(bob.locator("[data-retreat]")).to_have_text(["C2", "D3", "C4"])
    assert_accessible(bob)
    do.mark_hero(bob, "Crumb", "fell")
    assert do.retreat(bob, "D3") == 1
    expect(ann.locator("[data-retreat]")).to_have_count(0)
    assert last_commands(field, 3) == [
        "skirmish Ann-1 Bob-1 2:3",
        "skirmish Ann-1 Bob-1 3:2",
        "retreat Bob-1 D3",
    ]


def test_a_siege_is_fought_from_the_walls_to_the_fall_of_the_citadel(table, fighter):
    table.play("""
        player add Ann Bob
        box add Ann --boxes 2 --size 30 --at C5
        box add Bob --size 20 --at Dijon
    """)
    ann = fighter("Ann")
    do.new_front(ann, "Ann-1", "Bob-1", "4:1")
    expect(ann.locator("#fight-ground")).to_have_text("D5 (Dijon), streets")
    assert do.join(ann, "Ann-2") == 1
    do.switch_pair(ann, "Ann-2", "Bob-1")
    do.score(ann, "4:1")
    do.retreat(ann, "D5:citadel")
    expect(ann.locator("#fight-ground")).to_contain_text("citadel walls")
    do.score(ann, "4:1")
    do.score(ann, "5:0")
    expect(ann.locator("[data-score] b")).to_have_text(["2:0", "1:1", "0:2"])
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


def test_heroes_are_marked_before_the_score_added_after_it_and_named(armies, fighter):
    ann = fighter("Ann", language="ru", dark=True)
    do.choose_front(ann, "Ann-1", "Bob-1")
    do.mark_hero(ann, "Bread", "fell")
    do.mark_hero(ann, "Bread", "won")
    assert_accessible(ann)
    do.score(ann, "4:1")
    do.score(ann, "3:2")
    expect(ann.locator("#fight-amend")).to_be_hidden()
    do.mark_hero(ann, "Crumb", "captured")
    do.add_to_last(ann)
    expect(ann.locator("#answer")).to_contain_text("Crumb")
    do.name_winner(ann, 0, "Жанна д'Арк")
    do.score(ann, "5:0")
    assert last_commands(armies, 3) == [
        "skirmish Ann-1 Bob-1 4:1 --won Bread",
        "skirmish Ann-1 Bob-1 3:2 --captured Crumb",
        "skirmish Ann-1 Bob-1 5:0 --named " + shlex.quote("Ann-1:Жанна д'Арк"),
    ]


def test_a_hero_breaks_a_hero(armies, fighter):
    ann = fighter("Ann")
    do.choose_front(ann, "Ann-1", "Bob-1")
    do.pair_heroes(ann, "Bread broke Crumb")
    assert_accessible(ann)
    do.score(ann, "4:1")
    assert last_commands(armies, 1) == ["skirmish Ann-1 Bob-1 4:1 --won Bread:Crumb"]


def test_a_draw_is_played_off_and_a_rout_answered(field, fighter):
    ann = fighter("Ann")
    do.choose_front(ann, "Ann-1", "Bob-1")
    assert do.score_with_doubles(ann, "2:2") == 2
    assert do.play_off(ann, "0:2") == 2
    do.score(ann, "0:5")
    assert do.counterattack(ann, "Bob-1", "2:3") == 2
    assert last_commands(field, 4) == [
        "skirmish Ann-1 Bob-1 2:2",
        "skirmish Ann-1 Bob-1 0:2 --playoff",
        "skirmish Ann-1 Bob-1 0:5",
        "skirmish Bob-1 Ann-1 2:3",
    ]


def test_two_players_and_a_stage_will_do_and_each_keeps_their_own_front(table, fighter):
    table.play("player add Ann Bob Vic")
    ann = fighter("Ann")
    do.choose_front(ann, "Ann", "Bob")
    assert do.choose_stage(ann, "walls") + do.score(ann, "4:1") == 2
    table.play("skirmish Vic Bob 3:2 --by Vic")
    expect(ann.locator("#fight-recent")).to_contain_text("Vic v Bob")
    do.score(ann, "3:2")
    assert last_commands(table, 3) == [
        "skirmish Ann Bob 4:1 --stage walls",
        "skirmish Vic Bob 3:2",
        "skirmish Ann Bob 3:2 --stage streets",
    ]


def test_an_enemy_further_off_is_marched_up_to_only_once(armies, fighter):
    armies.play("place Ann-1 A3\nplace Bob-1 D3")
    ann = fighter("Ann")
    tap(ann, '[data-attacker="Ann-1"]')
    assert_accessible(ann)
    tap(ann, '[data-defender="Bob-1"]')
    do.mark_hero(ann, "Crumb", "won")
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
        ("first=Ann-1&second=Bob-1&stage=moat", "moat"),
    ],
)
def test_a_wrong_address_is_explained(field, server, query, wrong):
    shown = server.http.get(f"/screen/fight?{query}", headers={"X-Player": "Ann"})
    assert shown.status_code == 200
    assert wrong in shown.text
    assert "data-score" not in shown.text


def test_a_new_front_is_under_the_thumb_and_a_long_name_is_whole(field, fighter):
    name = "Maximilian the Twice Burnt of Lower Burgundy"
    field.play(f"match add Ann-1 '{name}'")
    page = fighter("Ann")
    do.choose_front(page, "Ann-1", "Bob-1")
    assert page.locator('[data-attacker="Ann-1"]').bounding_box()["y"] > 640 * 2 / 3
    label = page.locator(f'[data-hero="{name}"] .idle span')
    assert label.evaluate("label => label.scrollWidth <= label.clientWidth")
