"""The board, as the watching link shows it."""

import pytest
import segno
from playwright.sync_api import expect

from tests.driver import ROOT
from tests.web.map_steps import is_in_sight, lit, point_of, view
from tests.web.phones import assert_accessible, catch_up

_STOP_EVERY_GLIDE_MIDWAY = """() => addEventListener("transitionrun", () => {
    for (const glide of document.getAnimations()) {
        glide.pause();
        glide.currentTime = glide.effect.getTiming().duration / 4;
    }
    document.body.dataset.midway = "";
}, {once: true})"""


def test_the_board_follows_play_and_has_nothing_to_press(table, server, phone):
    assert table.run(f"map set {ROOT}/matchwar/data/france.toml").status == 0
    table.play("player add Ann Bob\nbox add Ann --at Paris\nbox add Bob --at Reims")
    table.play("round start --beer 2\nturn")
    page = phone(size=(1920, 1080))
    whole = view(page)
    assert page.inner_text("h2") == "Round 1, Ann to move"
    assert page.locator("a:visible, button:visible, input:visible").count() == 0

    page.evaluate(_STOP_EVERY_GLIDE_MIDWAY)
    assert server.send("move Ann-1 N9", by="Ann").status_code == 200
    catch_up(page, server)
    page.wait_for_selector("body[data-midway]")
    column = page.locator(".chart-columns text:text-is('N')")
    ruled = column.evaluate("mark => mark.getScreenCTM().e")
    assert ruled == pytest.approx(point_of(page, "N9")[0], abs=1)
    page.evaluate("() => document.getAnimations().forEach(glide => glide.finish())")
    assert "Ann's box marches to Orleans" in page.locator("#board-entries li").first.inner_text()
    assert "N9" in lit(page, "action")
    assert view(page)["scale"] > whole["scale"]
    assert is_in_sight(page, "N9")
    (ann,) = (side for side in table.ask("standings")["sides"] if side["lord"] == "Ann")
    page.wait_for_selector(f".side:has-text('Ann'):has-text('{ann['cells']} cells')")
    assert_accessible(page)


def test_the_board_gives_out_only_the_watching_key(armies, server, phone):
    page = phone("Ann", language="ru", dark=True, size=(1920, 1080))
    page.goto(page.url.partition("#")[0] + "#board")
    page.wait_for_selector("text=Наведите камеру")
    drawn = page.locator("#board-code path").last.get_attribute("d")
    assert drawn in segno.make(server.links["watch_url"]).svg_inline(light="#fff")
    assert server.links["key"] not in page.content()
    assert page.locator("nav").is_hidden()
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.locator("nav").is_visible()
    assert_accessible(page)


def test_the_board_fills_a_phone_on_its_side(armies, phone):
    page = phone(size=(640, 360))
    assert page.locator("#screen").bounding_box()["width"] == 640


def test_the_board_follows_a_front_off_the_map_a_bracket_and_the_cards(armies, phone):
    page = phone(size=(1280, 720))
    for script, part, shown in [
        ("skirmish Ann Bob 4:1 --stage walls", ".flags strong", ["4", "1"]),
        ("note beer", "#scene-front h2", ["The walls are taken"]),
        (
            "tournament open Cup --host Ann\ntournament enter Bread Crumb\ntournament draw",
            ".to-fight span",
            ["Bread", "Crumb"],
        ),
        (
            "cards start Ann Bob\ncards deal Ann Hill:2\ncards deal Bob Fen:2\ncards attack Fen\n"
            "cards field Ann Elf:4\ncards field Bob Orc:4 Imp:1",
            ".playing-card span",
            ["Elf", "Orc", "Imp"],
        ),
        ("take Ann C3", ".scene", []),
    ]:
        armies.play(script)
        expect(page.locator(part)).to_have_text(shown)
        assert page.locator("a:visible, button:visible, summary:visible").count() == 0
