"""A tournament, by touch."""

from playwright.sync_api import expect

from tests.web import lookup_steps as steps
from tests.web.phones import assert_accessible, open_screen, settle, tap, tap_all
from tests.web.test_cards import commands


def test_a_tournament_between_namesakes(armies, phone):
    armies.play("match add Bob Bread")
    page = phone("Ann")
    steps.open_tournament(page, "Spring Cup")
    steps.pick_entrants(page, Ann=["Bread"], Bob=["Bread"])
    assert_accessible(page)
    tap_all(page, "#enter", "#draw")
    assert_accessible(page)
    assert steps.win_joust(page, "Bob/Bread") == 1
    assert commands(armies, 4) == [
        "tournament open 'Spring Cup' --host Ann",
        "tournament enter Ann/Bread Bob/Bread",
        "tournament draw",
        "tournament duel Bob/Bread Ann/Bread",
    ]
    expect(page.locator("#ending")).to_have_text("Champion: Bread.")


def test_any_hero_can_be_entered_and_a_search_loses_no_tick(armies, phone):
    armies.play("match add Ann " + " ".join(f"H{kills}:{kills}" for kills in range(60)))
    steps.open_tournament(page := phone("Ann"), "Cup")
    expect(page.locator("#candidates button")).to_have_count(61)
    for name in ("H59", "H0"):
        page.fill("#sieve", name)
        tap(page, "#candidates button:visible")
    tap(page, "#enter")
    assert commands(armies, 1) == ["tournament enter H59 H0"]


def test_unnamed_entrants_go_through_the_circles_and_the_champion_earns_a_name(armies, phone):
    steps.open_tournament(page := phone("Bob"), "Melee")
    tap_all(page, *["#enter-1"] * 4, "#to-lists")
    tap(page, "#draw")
    steps.win_joust(page, "Bob")
    assert armies.ask("tournament show")["circle"] == 1
    steps.win_joust(page, "Bob")
    assert armies.ask("tournament show")["circle"] == 2
    steps.win_joust(page, "Bob")
    page.fill("#finish [required]", "Splinter")
    page.fill("#finish [data-after]", "2")
    tap(page, "#finish button")
    assert armies.ask("tournament show")["champion"] == "Splinter"
    assert armies.ask("kills Splinter")["kills"] == 2
    expect(page.locator(".bracket h4")).to_have_text(["Circle 1", "Circle 2"])


def test_a_withdrawal_is_a_tap_and_a_past_tournament_can_be_read(armies, phone):
    armies.play("""
        match add Ann Oak Ash Elm
        tournament open First --host Ann
        tournament enter Oak Crumb
        tournament duel Oak Crumb
        tournament open Second --host Bob
        tournament enter Bread Oak Ash Elm
    """)
    open_screen(page := phone("Ann", language="ru"), "now")
    tap_all(page, "[data-owed=tournament]", "[data-name=Elm] .withdraw")
    tap_all(page, "[data-name=Ash] a", "[data-name=Bread] a", steps.joust("Ann/Bread"))
    assert commands(armies, 2) == ["tournament withdraw Elm", "tournament duel Bread Ash"]
    tap(page, "#held a")
    expect(page.locator(".bracket span")).to_have_text(["Oak", "Crumb"])


def test_the_pair_that_slides_under_the_thumb_is_not_yet_seen(armies, phone):
    armies.play("match add Bob Oak Ash\ntournament open Cup --host Ann")
    armies.play("tournament enter Bread Crumb Oak Ash\ntournament draw")
    open_screen(page := phone("Ann"), "tournament")
    box = page.locator("#pairs .worn").first.bounding_box()
    # The first tap was long ago, and its answer has only just come.
    page.evaluate("() => { performance.now = () => window.time; window.time = 1e6; }")
    page.evaluate("() => document.addEventListener('outbox', () => { window.time = 2e6; })")
    for _touch in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        settle(page)
    assert len(armies.ask("tournament show")["remaining"]) == 3
