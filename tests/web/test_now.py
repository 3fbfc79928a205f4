from playwright.sync_api import expect

from tests.web import fighting as do
from tests.web.fighting import last_commands
from tests.web.map_steps import tap_cell
from tests.web.phones import assert_accessible, open_screen, tap


def test_a_round_is_started_its_turns_passed_and_the_round_ended(armies, phone):
    ann, bob = phone("Ann"), phone("Bob", language="ru", dark=True)
    for page in (ann, bob):
        open_screen(page, "now")
    assert_accessible(ann)
    do.start_round(ann, "4,5")
    open_screen(ann, "now")
    expect(ann.locator("#owed")).to_have_text("Put your boxes on the map")
    assert do.begin_turns(ann) == 2
    expect(ann.locator("#turn")).to_have_text("End my turn")
    expect(bob.locator("#turn")).to_have_text("Конец хода: Ann")
    bob.hover("#turn")
    bob.mouse.down()  # A tapped button stays pressed for a moment, and must be legible then too.
    assert_accessible(bob)
    bob.mouse.move(0, 0)
    bob.mouse.up()
    assert do.end_turn(ann) == 1
    expect(bob.locator("#turn-line")).to_contain_text("Ваш ход")
    expect(bob.locator("#turn")).to_have_text("Конец хода")
    do.end_round(bob)
    assert last_commands(armies, 4) == ["round start --beer 4.5", "turn", "turn", "round end"]


def test_what_is_owed_leads_to_its_front(armies, phone):
    armies.play("place Ann-1 B3\nplace Bob-1 C3\nskirmish Ann-1 Bob-1 5:0")
    bob = phone("Bob")
    open_screen(bob, "now")
    expect(bob.locator("#owed b")).to_have_text("Bob's box must retreat")
    expect(bob.locator(".side span > b:not(.patents b)")).to_have_text(["Ann", "Bob"])
    tap(bob, ".side:has-text('Bob')")
    expect(bob.locator("#goals")).to_contain_text("Nevers lacks")
    assert_accessible(bob)
    open_screen(bob, "now")
    tap(bob, "[data-owed=retreat]")
    tap_cell(bob, "D3")
    assert last_commands(armies, 1) == ["retreat Bob-1 D3"]


def test_the_recap_is_copied_for_a_chat(armies, phone):
    armies.play("skirmish Ann-1 Bob-1 5:0")
    ann = phone("Ann")
    open_screen(ann, "journal")
    tap(ann, "#to-recap")
    assert_accessible(ann)
    tap(ann, "#copy")
    expect(ann.locator("#copying")).to_contain_text("Copied")
    ann.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    ann.keyboard.press("ControlOrMeta+v")
    assert ann.input_value("textarea").splitlines() == armies.say("recap").splitlines()


def test_the_standings_show_the_evenings_gains(armies, phone):
    armies.play("take Bob B2\npatent give Maine Ann")
    open_screen(page := phone("Ann"), "now")
    expect(page.locator(".side:has-text('Ann') .patents > *")).to_have_text(["+1", "1", "prov."])


def test_four_sides_a_coronation_and_every_door_fit_a_small_phone(armies, phone):
    armies.play("player add Cid Dee\nround start --beer 1\nturn Ann\ncrown Bread --force")
    open_screen(page := phone("Ann", language="ru"), "now")
    expect(page.locator("[data-owed=crown]")).to_be_visible()
    assert page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")
