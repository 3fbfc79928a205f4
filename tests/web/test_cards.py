"""The card game, played by touch."""

import pytest
from playwright.sync_api import expect

from tests.web import card_steps as steps
from tests.web.lookup_steps import chip
from tests.web.phones import assert_accessible, catch_up, open_screen, tap, tap_all

DECK = """
    player add Ann Bob
    cards define land Glacier --level 3
    cards define creature Witch --level 7 --class mage --ability lightning --ability raise-dead
    cards define creature Knight --level 6 --ability double-attack
    cards define creature Phoenix --level 5 --ability rebirth
    cards define creature Wolf --level 4
"""


def commands(table, last):
    return [entry["command"] for entry in table.ask("log --all")["entries"]][-last:]


@pytest.fixture
def battle(table):
    table.play(f"""{DECK}
        cards start Ann Bob
        cards deal Ann Volcano:4 Hill:1
        cards deal Bob Glacier Marsh:1
        cards attack Glacier
        cards field Ann Witch Knight
        cards field Bob Phoenix Wolf Wolf
    """)
    return table


def test_a_game_from_the_deal_to_the_revivals(table, phone):
    table.play(DECK)
    ann, bob = phone("Ann"), phone("Bob", language="ru", dark=True)

    steps.start_game(ann, "Ann", "Bob")
    steps.bring(ann, "Ann", new="Volcano:4")
    steps.bring(ann, "Ann", new="Hill:1")
    steps.bring(bob, "Bob", "Glacier", new="Marsh:1")
    steps.attack_land(ann, "Glacier")
    steps.bring(ann, "Ann", "Knight", "Witch", new="Page:1")
    steps.bring(bob, "Bob", "Wolf", new="Yeti:8")
    assert steps.strike(ann, "Knight", "Wolf", "61") == 4
    assert steps.lose(bob, "Page") == 2
    assert steps.lose(bob, "Yeti") == 2
    assert_accessible(bob)
    assert steps.end_battle(ann, "taken") == 1
    expect(ann.locator(".revival h3")).to_have_text("Ann: 6 points")
    expect(ann.locator(".revival .chip")).to_have_text(["Wolf 4", "Page 1"])
    assert_accessible(ann)
    steps.revive(ann, "Ann", "Wolf", "Page")

    assert commands(table, 12) == [
        "cards start Ann Bob",
        "cards deal Ann Volcano:4",
        "cards deal Ann Hill:1",
        "cards deal Bob Glacier Marsh:1",
        "cards attack Glacier",
        "cards field Ann Knight Witch Page:1",
        "cards field Bob Wolf Yeti:8",
        "cards melee Knight Wolf 6:1",
        "cards lost Ann Page",
        "cards lost Bob Yeti",
        "cards result taken",
        "cards revive Ann Wolf Page",
    ]


def test_each_unit_offers_only_its_own_abilities(battle, phone):
    page = phone("Ann")
    for unit, own in {"Witch": ["Lightning", "Raise-dead"], "Knight": ["Double-attack"]}.items():
        steps.play(page, steps.card(unit))
        expect(page.locator("#deeds a")).to_have_text(["Plain blow", *own, "Change places"])
    tap(page, steps.card("Wolf"))
    assert_accessible(page)


def test_a_strike_a_rebirth_and_spells(battle, phone):
    page = phone("Ann")

    steps.use_ability(page, "Knight", "Double-attack", ["Wolf-2", "Phoenix"], "6161")
    steps.play(page, steps.card("Phoenix"), *steps.dice("5"))
    steps.play(page, "#wait")
    steps.use_ability(page, "Witch", "Lightning", ["Wolf"], "1")
    steps.play(page, "#wait", steps.card("Witch"), "#deeds a:text-is('Raise-dead')")
    for target in ("#graves a:text-is('Wolf')", *steps.dice("2")):
        tap(page, target)

    assert commands(battle, 6) == [
        "cards melee Knight Wolf-2 6:1 Phoenix 6:1 --strike double-attack",
        "cards bonus Phoenix rebirth 5",
        "cards wait",
        "cards cast Witch lightning 1 Wolf",
        "cards wait",
        "cards cast Witch raise-dead 2 Wolf",
    ]


def test_the_judge_objects_before_the_dice_are_tapped(battle, phone):
    page = phone("Bob")
    steps.play(page, steps.card("Wolf"), steps.card("Knight"))
    (violation,) = battle.ask("check cards melee Wolf Knight 1:1")["violations"]
    expect(page.locator(".objection")).to_have_text(violation["message"].partition(" Let ")[0])


def test_a_target_that_dies_meanwhile_is_dropped(battle, phone):
    page = phone("Ann")
    steps.play(page, steps.card("Knight"), steps.card("Wolf-2"), *steps.dice("6"))
    battle.play("cards lost Bob Wolf-2")
    expect(page.locator("#deed")).to_contain_text("Tap the target.")


def test_declining_ignores_the_cards_that_were_ticked(battle, phone):
    battle.play("cards lost Bob Phoenix Wolf Wolf\ncards result taken")
    page = phone("Ann")
    steps.play(page, chip("Phoenix"), ".decline", "#go-ahead")
    assert commands(battle, 1) == ["cards revive Ann --none"]


def test_an_aimed_ability_leaves_both_dice_in_sight(battle, phone):
    page = phone("Ann")
    steps.use_ability(page, "Knight", "Double-attack", ["Wolf"], "")
    expect(page.locator("#deeds")).to_have_count(0)
    expect(page.locator("#die-1")).to_be_in_viewport(ratio=1)
    tap(page, steps.card("Wolf"))
    expect(page.locator("#deeds [aria-current]")).to_have_text("Double-attack")


def test_an_attack_that_would_lose_unspent_points_says_so_first(battle, phone):
    battle.play("cards lost Bob Wolf Wolf Phoenix\ncards result taken")
    page = phone("Bob")
    steps.attack_land(page, "Hill")
    expect(page.locator("#question")).to_contain_text("will be lost")
    assert commands(battle, 1) == ["cards result taken"]
    tap(page, "#go-ahead")
    assert commands(battle, 1) == ["cards attack Hill"]


def test_a_line_up_with_two_of_a_card_is_picked_in_one_visit(table, phone):
    table.play(f"{DECK}\ncards start Ann Bob\ncards deal Ann Hill:4\ncards deal Bob Glacier")
    table.play("cards attack Glacier")
    page = phone("Ann", language="ru")
    steps.pick(page, "Ann", "Wolf", "Knight", "Wolf")
    tap(page, ".picked:has-text('Knight')")
    page.fill("#sieve", "wit")
    expect(page.locator("#deck button:visible")).to_have_count(1)
    table.play("note elsewhere")
    assert_accessible(page)
    tap_all(page, "#deck button:visible", "#bring")
    assert commands(table, 1) == ["cards field Ann Wolf Wolf Witch"]


def test_a_dealt_land_is_not_offered_again(table, phone):
    table.play(f"{DECK}\ncards define land Fen --level 1\ncards start Ann Bob")
    table.play("cards deal Ann Glacier")
    steps.pick(page := phone("Bob"), "Bob")
    expect(page.locator("#deck span")).to_have_text(["Fen"])
    expect(page.locator("#bring")).to_be_disabled()
    tap(page, "#deck button")
    expect(page.locator("#deck button:visible")).to_have_count(0)


def test_both_players_see_the_sums_and_a_card_tells_its_record(battle, server, phone):
    ann, bob = phone("Ann"), phone("Bob")
    open_screen(bob, "cards")
    steps.strike(ann, "Knight", "Wolf", "61")
    catch_up(bob, server)
    for page in (ann, bob):
        expect(page.locator("#last-deed")).to_contain_text(
            "Knight: 6+6 = 12. Wolf: 4+1 = 5. A hit."
        )
    tap(bob, steps.card("Knight"))
    expect(bob.locator("#about-card")).to_contain_text("1 battle, 1 kill, 0 deaths")
    tap(bob, "#about-card")
    expect(bob.locator("#abilities")).to_contain_text("Attacks two enemies that stand near.")
    expect(bob.locator("#life")).to_contain_text("Knight kills Wolf.")
    assert_accessible(bob)


def test_contracts_and_leaving_the_game_need_no_form(battle, phone):
    battle.play("cards result held\ncards define land Fen --level 1")
    page, more = phone("Ann"), "#counter-{} [data-step='1']".format
    steps.play(page, "#to-trade", chip("Hill"), more("take"), more("take"))
    assert_accessible(page)
    tap_all(page, "#agree", "#to-trade", "text=Draw creatures", more("count"), "#agree")
    tap_all(page, "#to-trade", "text=Swap with", chip("Volcano"), chip("Fen"), "#agree")
    tap_all(page, "#abandon", "#go-ahead")
    assert commands(battle, 4) == [
        "cards trade Ann Bob --give-land Hill --take 2",
        "cards draw 1",
        "cards swap Ann --give-land Volcano --take-land Fen",
        "cards abandon",
    ]
