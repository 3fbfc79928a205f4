"""Looking things up, and all that starts from a hero's page, by touch."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web import lookup_steps as steps
from tests.web.phones import assert_accessible, open_screen, tap, tap_all
from tests.web.test_cards import commands


def found(server, letters, language="en"):
    headers = {"X-Player": "Ann", "Accept-Language": language}
    page = server.http.get("/screen/lookup", params={"q": letters}, headers=headers).text
    return re.sub("<[^>]*>", " ", page.partition('id="found"')[2])


def test_one_box_finds_heroes_boxes_places_cards_and_rules(armies, phone):
    armies.play("cards define creature Wolf --level 4")
    page = phone("Ann")
    for letters, kind, told in [
        ("ann-", "box", "Bread"),
        ("pari", "cell", "Paris"),
        ("olf", "card", "Wolf"),
        ("bob", "player", "Goals"),
    ]:
        steps.look_up(page, letters)
        tap(page, f"#found-{kind} a")
        expect(page.locator("main")).to_contain_text(told)
    steps.open_hero(page, "rea")
    expect(page.locator("#life")).to_contain_text("bearing 6 kills")
    steps.look_up(page, "retreat")
    expect(page.locator("#found summary").first).to_contain_text("Retreat")
    assert_accessible(page)


def test_the_search_finds_what_the_prompt_finds(armies, server):
    armies.play("match add Ann Хлеб Корка\nmatch rename Корка Горбушка\nmatch epithet Хлеб Щедрый")
    for letters, language, wanted in [
        ("Хлеба", "ru", "Хлеб"),
        ("хлеп", "ru", "Хлеб"),
        ("корка", "ru", "Горбушка"),
        ("щедрый", "ru", "Хлеб"),
        ("Парижа", "ru", "Париж"),
        ("Реймз", "ru", "Реймс"),
        ("летун", "ru", "Летающий"),
        ("flyer", "en", "Flying"),
        ("coronaton", "en", "Crown"),
        # On a Latin keyboard this is "anj".
        ("фто", "en", "Anjou"),
    ]:
        assert wanted in found(server, letters, language), letters
    assert "Anjou" not in found(server, "фб")


def test_before_anything_is_typed_tonights_heroes_come_first(armies, phone):
    armies.play("match add Bob Oak:20 Ash\nduel Ash Crumb")
    open_screen(page := phone("Ann"), "lookup")
    expect(page.locator("#tonight b")).to_have_text(["Crumb", "Ash", "Oak", "Bread"])


def test_a_table_of_many_columns_becomes_labelled_values(armies, server):
    page = server.http.get("/screen/about?box=Ann-1", headers={"X-Player": "Ann"}).text
    assert "<dt>Heroes</dt><dd>Bread</dd>" in page


def test_the_roll_of_honour_is_paged(armies, phone):
    armies.play("match add Bob " + " ".join(f"H{kills}:{kills}" for kills in range(10, 40)))
    page = phone("Ann", language="ru")
    open_screen(page, "journal")
    tap(page, "#to-roll")
    expect(page.locator("#roll li")).to_have_count(25)
    assert_accessible(page)
    tap(page, "#page-after")
    expect(page.locator("#roll li").first).to_contain_text("26. H14")
    expect(page.locator("#page-after")).to_have_count(0)


def test_a_duel_a_grant_and_an_epithet_start_from_the_hero(armies, phone):
    armies.play("match add Bob Oak:20\nfix king Oak")
    page = phone("Ann")
    steps.open_hero(page, "Bread")
    tap_all(page, "#to-duel", ".hero-line:has-text('Crumb')", "#held-0")
    tap_all(page, "#to-duel", "[data-rival=Bob]", "#held-0", "#to-grant")
    assert_accessible(page)
    page.fill("#sieve", "nev")
    tap_all(page, ".land:visible", "#to-epithet")
    steps.type_in(page, "the Bold")
    tap(page, "#epithet .primary")
    assert commands(armies, 4) == [
        *("duel Bread Crumb", "duel Bread Bob"),
        *("grant Bread Nevers", "match epithet Bread 'the Bold'"),
    ]
    expect(page.locator(".title")).to_have_text("Bread the Bold")
    expect(page.locator(".figures b")).to_have_text(["8", "No. 2", "0"])
    expect(page.locator(".victims b")).to_have_text(["Crumb", "and 7 unnamed matches"])
    assert_accessible(page)
    tap(page, ".victims a")
    expect(page.locator("main .large .match")).to_have_class("match broken")
    assert "@" not in page.inner_text("body")


def test_a_hero_is_saved_as_a_picture_with_its_match_and_its_photograph(armies, phone):
    Image.new("RGB", (300, 200), "lime").save("bread.png")
    armies.play("photo add bread.png --about Bread")
    steps.open_hero(ann := phone("Ann"), "Bread")
    with ann.expect_download() as saving:
        ann.click("#save-hero")
    assert saving.value.suggested_filename == "Bread.png"
    colours = Image.open(saving.value.path()).convert("RGB").getcolors(2**24)
    assert sum(count for count, (red, green, _blue) in colours if green - red > 200) > 200_000
    counts = {f"#{bytes(colour).hex()}": count for count, colour in colours}
    head = ann.get_attribute(".large", "data-wears").split()[0].lower()
    assert counts[head] > 5000 < counts["#e9c98b"]


@pytest.mark.parametrize(
    ("script", "numbers"),
    [("match add Bob Bread", []), ("fix match Bread --dead\nmatch add Ann Bread", ["@1", "@3"])],
)
def test_a_heros_number_is_shown_only_if_its_owner_has_had_two_of_the_name(armies, script, numbers):
    armies.play(script)
    assert re.findall(r"@\d+", armies.say("kills") + armies.say("kills Crumb")) == numbers


def test_a_tab_stays_lit_in_the_screens_that_it_leads_to(armies, phone):
    page = phone("Ann")
    for screen, tab in (("lookup", "#journal"), ("prisoners", "#now"), ("dispute", "#now")):
        open_screen(page, screen)
        assert page.locator("nav [aria-current=page]").get_attribute("href") == tab
