"""Looking things up, prisoners, tournaments and coronations, by touch."""

import pytest
from playwright.sync_api import expect

from tests.web import lookup_steps as steps
from tests.web.phones import assert_accessible, open_screen, tap
from tests.web.test_cards import commands


@pytest.fixture
def prisons(armies):
    armies.play("""
        fix prisoners Ann Bob 6
        fix prisoners Bob Ann 2
        fix match Bread --captor Bob
    """)
    return armies


def test_one_box_finds_heroes_boxes_places_cards_and_rules(armies, phone):
    armies.play("cards define creature Wolf --level 4")
    page = phone("Ann")
    for letters, told in [("ann-", "Bread"), ("pari", "Paris"), ("olf", "Wolf")]:
        steps.look_up(page, letters)
        tap(page, page.locator("#found .row a").first)
        expect(page.locator("#about")).to_contain_text(told)
    steps.open_hero(page, "rea")
    expect(page.locator("#life")).to_contain_text("bearing 6 kills")
    steps.look_up(page, "retreat")
    expect(page.locator("#found summary").first).to_contain_text("retreat")
    assert_accessible(page)


def test_a_table_of_many_columns_becomes_labelled_values(armies, server):
    page = server.http.get("/screen/about?box=Ann-1", headers={"X-Player": "Ann"}).text
    assert "<dt>Heroes</dt><dd>Bread</dd>" in page


def test_the_roll_of_honour_is_paged(armies, phone):
    armies.play("match add Bob " + " ".join(f"H{kills}:{kills}" for kills in range(10, 40)))
    page = phone("Ann", language="ru")
    open_screen(page, "lookup")
    tap(page, "#to-roll")
    expect(page.locator("#roll li")).to_have_count(25)
    assert_accessible(page)
    tap(page, "#page-after")
    expect(page.locator("#roll li").first).to_contain_text("26. H14")
    expect(page.locator("#page-after")).to_have_count(0)


def test_prisoners_are_exchanged_enlisted_and_released(prisons, phone):
    page = phone("Ann")
    steps.open_prison(page, "Ann", "Bob", "exchange")
    assert_accessible(page)

    steps.exchange_prisoners(page, "Ann", "Bob", ["Ann/Bread"], give=3, take=2)
    steps.enlist_prisoners(page, "Ann", "Bob", into="Turncoats", count=2)
    steps.release_prisoners(page, "Ann", "Bob")

    assert commands(prisons, 3) == [
        "prisoners exchange Ann Bob --give 3 --take 2 --hero Bread",
        "prisoners enlist Ann Bob --count 2 --into Turncoats --consent",
        "prisoners release Ann Bob",
    ]
    expect(page.locator("#screen")).to_contain_text("Nobody is held prisoner.")


def test_a_tournament_between_namesakes(armies, phone):
    armies.play("match add Bob Bread")
    page = phone("Ann")

    steps.open_tournament(page, "Spring Cup")
    assert_accessible(page)
    steps.enter_heroes(page, "Ann/Bread", "Bob/Bread")
    steps.draw_pairs(page)
    assert_accessible(page)
    assert steps.win_joust(page, "Bob/Bread") == 1

    assert commands(armies, 4) == [
        "tournament open 'Spring Cup' --host Ann",
        "tournament enter Ann/Bread Bob/Bread",
        "tournament draw",
        "tournament duel Bob/Bread Ann/Bread",
    ]
    expect(page.locator("#last-tournament")).to_contain_text("Champion: Bread.")


def test_an_unnamed_champion_earns_a_name(armies, phone):
    armies.play("tournament open Melee --host Ann")
    page = phone("Ann")
    open_screen(page, "tournament")
    tap(page, "#screen a:text-is('Bob')")
    steps.send_form(page, "#enter-unnamed", count=2)
    steps.draw_pairs(page)
    steps.win_joust(page, "Bob")
    steps.send_form(page, "#finish", name="Splinter")
    assert armies.ask("tournament show")["champion"] == "Splinter"


def test_a_coronation(armies, phone):
    page = phone("Ann")
    steps.open_hero(page, "Bread")
    expect(page.locator("#crowning .unmet")).to_have_count(3)
    assert_accessible(page)
    armies.play("fix cell Paris Ann\nfix cell Paris:citadel Ann\nfix box Ann-1 --at Reims")
    armies.run("fix cell Reims:citadel Ann")
    expect(page.locator("#crowning h3")).to_have_text("It can be crowned")

    steps.crown(page, "Bread")
    steps.crown(page, "Bread")

    assert commands(armies, 2) == ["crown Bread", "crown Bread --finish"]
    expect(page.locator(".honours")).to_have_text("King of France")


def test_a_tab_stays_lit_in_the_screens_that_it_leads_to(armies, phone):
    page = phone("Ann")
    for screen, tab in (("lookup", "#journal"), ("prisoners", "#now"), ("tournament", "#now")):
        open_screen(page, screen)
        assert page.locator("nav [aria-current=page]").get_attribute("href") == tab


def test_places_are_found_by_sound_only_when_there_is_enough_of_it(armies, server):
    def found(letters):
        asking = {"params": {"q": letters}, "headers": {"X-Player": "Ann"}}
        return server.http.get("/screen/lookup", **asking).text

    # On a Latin keyboard these are "anj" and "a,".
    assert "Anjou" in found("фто")
    assert "Anjou" not in found("фб")
