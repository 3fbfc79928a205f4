"""A dispute is settled by tapping, and each answer quotes its rule."""

from playwright.sync_api import expect

from tests.web import lookup_steps as steps
from tests.web.phones import assert_accessible, open_screen, tap, tap_all
from tests.web.test_cards import commands


def sides(page):
    named = "sides => sides.map(one => [one.id.slice(3), one.dataset.state])"
    return dict(page.eval_on_selector_all("#compass a", named))


def test_a_retreat_is_asked_on_a_grid_with_no_map(armies, phone):
    page = phone("Ann")
    assert open_screen(page, "dispute") + tap_all(page, "#beaten :text('5:0')", "#to-west") == 4
    assert sides(page) == {"north": "aside", "west": "attacker", "east": "open", "south": "aside"}
    expect(page.locator(".rule").first).to_contain_text(
        armies.ask("rules retreat.line")["rules"][0]["text"]
    )
    assert_accessible(page)
    tap(page, "#to-east")
    assert sides(page) == {"north": "open", "west": "attacker", "east": "blocked", "south": "open"}
    tap_all(page, "#to-north", "#to-south")
    expect(page.locator("#ruling")).to_contain_text("There is nowhere to go")
    expect(page.locator("#rule-retreat\\.free p b")).to_have_text(["players' text", "our ruling"])


def test_a_box_on_the_map_fills_the_grid_in_as_the_judge_would(armies, phone):
    armies.play("place Ann-1 B3\nplace Bob-1 C3\nbox add Ann --at C2")
    page = phone("Bob", language="ru", dark=True)
    assert open_screen(page, "dispute") + tap_all(page, "#on-map a:has-text('Bob')") == 3
    cells = {"north": "C2", "west": "B3", "east": "D3", "south": "C4"}
    lit = {cells[way] for way, state in sides(page).items() if state == "open"}
    assert_accessible(page)
    armies.play("skirmish Ann-1 Bob-1 3:2")
    assert lit == set(armies.ask("options Bob-1")["retreats"]) != set()


def test_a_score_is_read_at_the_stage_of_ones_own_front(armies, phone):
    armies.play("storm Ann Bob walls")
    open_screen(page := phone("Bob"), "dispute")
    tap_all(page, "text=A score", "#asked-scores :text('3:2')")
    expect(page.locator("#ruling")).to_contain_text("The walls hold.")
    expect(page.locator(".rule summary").first).to_have_text("Siege: walls")
    assert_accessible(page)
    tap(page, "#stages :text-is('field')")
    expect(page.locator("#ruling")).to_contain_text("The defender must retreat.")


def test_a_crown_is_asked_of_a_hero_and_then_put_on(armies, phone):
    page = phone("Ann")
    assert steps.ask_crown(page, "Bread") == 3
    expect(page.locator("#crowning .unmet")).to_have_count(3)
    expect(page.locator(".rule").first).to_contain_text("players' text")
    assert_accessible(page)
    armies.play("take Ann Paris Reims")
    tap(page, "#present")
    expect(page.locator("#crowning h2")).to_have_text("Bread: it can be crowned")
    tap_all(page, "#crown", "[data-owed=crown]", "#crown")
    assert commands(armies, 2) == ["crown Bread --present", "crown Bread --finish"]
    expect(page.locator(".honours")).to_have_text("King of France")


def test_a_crown_is_asked_with_nothing_in_the_journal(table, phone):
    table.play("player add Ann")
    open_screen(page := phone("Ann"), "dispute")
    tap_all(page, "text=The crown", "#say-paris", "#say-present")
    expect(page.locator("#ruling")).to_have_text("Not legal.")
    expect(page.locator(".rule summary")).to_have_text(["Crown: reims"])
    assert_accessible(page)
    tap(page, "#say-reims")
    expect(page.locator("#ruling")).to_contain_text("Legal.")
