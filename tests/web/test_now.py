from PIL import Image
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
    expect(ann.locator("#now-owed")).to_have_text("Put your boxes on the map")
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
    expect(bob.locator("#now-owed")).to_contain_text("Bob's box must retreat from C3 to D3.")
    expect(bob.locator("#now-goals")).to_contain_text("Nevers: still lacks")
    expect(bob.locator("#now-standings h4")).to_have_text(["Ann", "Bob"])
    tap(bob, "#now-front-C3")
    do.answer(bob, "Show it on the map")
    tap_cell(bob, "D3")
    assert last_commands(armies, 1) == ["retreat Bob-1 D3"]


def test_a_coronation_is_finished_in_free_play(armies, phone):
    armies.play("crown Bread --force")
    ann = phone("Ann")
    open_screen(ann, "now")
    assert do.finish_coronation(ann) == 1
    assert last_commands(armies, 1) == ["crown Bread --finish"]
    expect(ann.locator("#now-standings")).to_contain_text("King Bread")


def test_the_recap_is_copied_for_a_chat(armies, phone):
    armies.play("skirmish Ann-1 Bob-1 5:0")
    ann = phone("Ann")
    open_screen(ann, "now")
    tap(ann, "#to-recap")
    assert_accessible(ann)
    tap(ann, "#copy")
    expect(ann.locator("#copying")).to_contain_text("Copied")
    ann.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    ann.keyboard.press("ControlOrMeta+v")
    assert ann.input_value("textarea").splitlines() == armies.say("recap").splitlines()


def test_a_hero_is_saved_as_a_picture_with_its_photograph(armies, phone):
    Image.new("RGB", (300, 200), "blue").save("bread.png")
    armies.play("photo add bread.png --about Bread")
    ann = phone("Ann")
    ann.evaluate("location.hash = 'hero?hero=Bread'")
    with ann.expect_download() as saving:
        ann.click("#save-hero")
    assert saving.value.suggested_filename == "Bread.png"
    colours = Image.open(saving.value.path()).convert("RGB").getcolors(2**24)
    assert sum(count for count, (red, _green, blue) in colours if blue - red > 200) > 200_000


def test_the_standings_show_the_evenings_gains(armies, phone):
    armies.play("take Bob B2\npatent give Maine Ann")
    open_screen(page := phone("Ann"), "now")
    page.wait_for_selector(":text('1 (+1)')")
