"""The prisons, by touch."""

import pytest
from playwright.sync_api import expect

from tests.web.lookup_steps import captives, in_prison, lot, open_hero
from tests.web.phones import assert_accessible, tap, tap_all
from tests.web.test_cards import commands


@pytest.fixture
def prisons(armies):
    armies.play("""
        player add Cid
        fix prisoners Ann Bob 6
        fix prisoners Bob Ann 2
        fix prisoners Cid Ann 1
        fix match Bread --captor Bob
        fix match Crumb --captor Ann
    """)
    return armies


def test_a_hero_is_exchanged_for_another_in_five_taps(prisons, phone):
    page = phone("Ann")
    both = *captives("Ann", "Bob", "Crumb"), *captives("Bob", "Ann", "Bread")
    assert in_prison(page, *both, "#exchange") == 5
    assert commands(prisons, 1) == ["prisoners exchange Ann Bob --hero Crumb --hero Bread"]
    expect(page.locator(".acts button:enabled")).to_have_count(0)
    expect(page.locator(f"{lot('Ann', 'Bob')} .bundle i")).to_have_count(6)


def test_prisoners_are_handed_on_enlisted_and_released(prisons, phone):
    page = phone("Ann", language="ru", dark=True)
    in_prison(page, *captives("Ann", "Bob", unnamed=2), f"{lot('Ann', 'Bob')} .one-fewer")
    assert_accessible(page)
    tap_all(page, "#hand-on", "#keepers :text('Cid')")
    in_prison(
        page, *captives("Ann", "Bob", unnamed=2), "#enlist", "#volunteering [data-tap] >> nth=0"
    )
    open_hero(page, "Crumb")
    tap_all(page, "#to-prison", "#release")
    assert commands(prisons, 3) == [
        "prisoners hand Ann Bob --count 1 --to Cid",
        "prisoners enlist Ann Bob --count 2 --into Добровольцы --consent",
        "prisoners release Ann Bob --hero Crumb",
    ]


def test_a_whole_prison_is_freed_only_after_a_warning(prisons, phone):
    in_prison(page := phone("Ann"), f"{lot('Ann', 'Bob')} .everybody", "#release")
    expect(page.locator("#question")).to_contain_text("All of them will go free: 7 matches.")
    assert prisons.ask("prisoners list --captor Ann")["total"] == 7
    tap(page, "#go-ahead")
    assert prisons.ask("prisoners list --captor Ann")["total"] == 0


def test_a_tap_in_a_third_prison_begins_a_new_choice(prisons, phone):
    chosen = *captives("Ann", "Bob", "Crumb"), *captives("Cid", "Ann", unnamed=1)
    in_prison(phone("Ann"), *chosen, "#release")
    assert commands(prisons, 1) == ["prisoners release Cid Ann --count 1"]
