"""Marches and retreats on the map, by touch."""

import re
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.driver import MARCH
from tests.web import fighting as fight
from tests.web.fighting import last_commands
from tests.web.map_steps import (
    drag,
    is_in_sight,
    lit,
    march,
    middle,
    on_map,
    point_of,
    spot_of,
    swipe,
    tap_cell,
    view,
)
from tests.web.phones import assert_accessible, bounce, catch_up, look, open_screen, settle, tap

_SMALLEST_NAME = """names => Math.min(...names
    .filter(name => name.getAttribute('display') === 'inline')
    .map(name => name.getAttribute('font-size') * name.getScreenCTM().a))"""
_OVER = """(names, [x, y]) => names.filter(name => {
    const { left, top, right, bottom } = name.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
}).map(name => name.textContent)"""


@pytest.fixture
def war(armies):
    armies.play("place Ann-1 B3\nplace Bob-1 D4\nround start --beer 2\nturn")
    return armies


def address(page):
    screen, _, query = page.url.partition("#")[2].partition("?")
    return screen, dict(parse_qsl(query))


def test_options_light_up_and_a_march_takes_two_taps(war, phone):
    page = on_map(phone)
    tap_cell(page, "B3")
    assert (
        lit(page, "march") == {one["cell"] for one in war.ask("options Ann-1")["marches"]} != set()
    )
    assert lit(page, "attack") == {"D4"}
    assert_accessible(page)
    tap_cell(page, "B3")
    assert not lit(page, "march")
    assert march(page, "B3", "C2") == 2
    assert last_commands(war, 1) == ["move Ann-1 C2"]

    march(page, "C2", "H5")
    expect(page.locator("#map-why")).to_contain_text("and Ann's box has 1. (players' text)")
    assert last_commands(war, 1) == ["move Ann-1 C2"]
    tap(page, "text=March there anyway")
    assert last_commands(war, 1) == ["move Ann-1 H5 --force"]


def test_a_drag_is_a_march_and_the_bar_counts_those_that_have_marched(war, phone):
    war.play("box add Ann --at A2 --force\nbox add Ann --at B4 --force")
    page = on_map(phone)
    assert lit(page, "waiting") == {"A2", "B3", "B4"}
    assert drag(page, "B3", "C3") == 1
    assert last_commands(war, 1) == ["move Ann-1 C3"]
    assert lit(page, "waiting") == {"A2", "B4"}
    expect(page.locator("#marched")).to_have_text("1 of 3 have marched")
    assert_accessible(page)
    tap(page, "#take-back")
    expect(page.locator("#marched")).to_have_text("0 of 3 have marched")


def test_a_march_of_no_cells_is_never_logged(war, phone):
    page, before = on_map(phone), war.state()
    x, y = point_of(page, "B3")
    swipe(page, ((x - 8, y), (x + 8, y)))
    settle(page)
    assert lit(page, "chosen") == {"B3"}
    page.evaluate("location.hash += '&cell=B3'")
    settle(page)
    assert not page.locator("#map-bar [data-tap]").count()
    tap_cell(page, "B3")
    assert war.state() == before


def test_a_tap_on_another_own_box_selects_it_and_a_drag_marches_onto_it(war, phone):
    war.play("box add Ann --at C3 --force\nbox add Ann --at A3 --force")
    page, before = on_map(phone), war.state()
    march(page, "B3", "C3")
    assert (lit(page, "chosen"), war.state()) == ({"C3"}, before)
    tap(page, "text=March the other box here")
    drag(page, "A3", "C3")
    expect(page.locator("#map-why")).to_contain_text("At most 2 boxes")
    drag(page, "C3", "A3")
    assert last_commands(war, 2) == ["move Ann-1 C3", "move Ann-2 A3"]


@pytest.mark.parametrize(
    ("language", "title", "marched"),
    [
        ("en", "Anna · Anjou · Bread", "Anna's box marches"),
        ("ru", "Anna · Анжу · Bread", "Коробок игрока Anna"),
    ],
)
def test_a_box_goes_by_its_player_place_and_heroes(war, phone, language, title, marched):
    war.play("box add Ann --at B3 --force\nplayer rename Ann Anna")
    page, seen = on_map(phone, "Anna", language=language), []
    tap_cell(page, "B3")
    expect(page.locator("#in-hand b")).to_have_text(title)
    tap(page, "#map-ways a")
    tap_cell(page, "B4")
    assert last_commands(war, 1) == ["move Ann-2 B4"]
    expect(page.locator("#answer")).to_contain_text(marched)
    march(page, "B3", "D4")
    fight.score(page, "4:1")
    for screen in ("fight", "map", "now", "journal"):
        open_screen(page, screen)
        seen.append(page.inner_text("body"))
    assert not re.search(r"(Ann|Bob)-\d", " ".join(seen))


def test_a_name_that_is_written_on_a_box_is_kept(war, phone):
    war.play("box add Ann --name Legion-13 --at A3 --force")
    page = on_map(phone)
    tap_cell(page, "A3")
    expect(page.locator("#in-hand b")).to_have_text("Legion-13 · Anjou")


def test_a_march_out_of_turn_asks_once_for_the_agreement(war, phone):
    war.play("box add Bob --at G2 --force")
    page = on_map(phone, "Bob")
    drag(page, "D4", "E4")
    assert last_commands(war, 1) == ["box add Bob --at G2 --force"]
    tap(page, "text=This is by agreement")
    drag(page, "G2", "G3")
    assert last_commands(war, 2) == ["move Bob-1 E4 --ahead", "move Bob-2 G3 --ahead"]
    expect(page.locator("#marched")).to_have_text("2 of 2 have marched")


def test_a_slide_from_a_box_that_is_not_ones_own_moves_the_map(war, phone):
    page, before = on_map(phone, "Bob"), war.state()
    tap(page, page.get_by_label("Zoom in"))
    first = view(page)
    drag(page, "B3", "C3")
    assert view(page) != first
    assert war.state() == before


def test_a_drag_with_no_connection_waits_and_a_bounce_is_one_march(war, server, phone):
    page = on_map(phone)
    page.context.set_offline(True)
    look(page, 1)
    swipe(page, (point_of(page, "B3"), point_of(page, "C3")))
    expect(page.locator("#unsent")).to_contain_text("A box to C3")
    page.context.set_offline(False)
    settle(page)
    tap_cell(page, "C3")
    bounce(page, "#chart", spot_of(page, "D3"))
    assert last_commands(war, 3) == ["turn", "move Ann-1 C3", "move Ann-1 D3"]
    assert not lit(page, "chosen")


def test_a_carried_box_pulls_the_map_along_at_its_edge(war, phone):
    page = on_map(phone)
    tap(page, page.get_by_label("Zoom in"))
    tap_cell(page, "B3")
    first, (x, y) = view(page), point_of(page, "B3")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(355, y, steps=2)
    page.wait_for_function(
        "x => document.querySelector('.chart-sheet').getScreenCTM().e < x - 40", arg=first["x"]
    )
    assert page.locator("#carried").bounding_box()["x"] == pytest.approx(355 - 21)


def test_an_enemy_opens_the_fight(war, phone):
    page = on_map(phone)
    via = war.ask("options Ann-1")["attacks"][0]["from"]
    drag(page, "B3", "D4")
    assert address(page) == ("fight", {"first": "@b1", "second": "@b2", "via": via})
    fight.score(page, "2:3")
    assert last_commands(war, 2) == [f"move Ann-1 {via}", "skirmish Ann-1 Bob-1 2:3"]


def test_a_retreat_is_announced_and_each_neighbour_is_lit_or_says_why_not(war, server, phone):
    bob = phone("Bob")
    war.play("box add Ann --at C4 --force\nmove Ann-1 D3\nskirmish Ann-1 Bob-1 3:2")
    catch_up(bob, server)
    expect(bob.locator("#turn-line")).to_have_text("You must retreat: Dijon")
    tap(bob, "#retreat-owed")
    assert (lit(bob, "retreat"), lit(bob, "barred")) == ({"E4", "D5"}, {"C4", "D3"})
    assert bob.locator(".badge-barred").all_text_contents() == ["\nan enemy\n"] * 2
    tap_cell(bob, "C4")
    expect(bob.locator("#map-why")).to_contain_text("Ann's box")
    assert_accessible(bob)
    assert tap_cell(bob, "E4") == 1
    assert last_commands(war, 1) == ["retreat Bob-1 E4"]
    expect(bob.locator("#retreat-owed")).to_have_count(0)


def test_the_citadel_is_a_labelled_choice_and_its_siege_and_prisoners_are_drawn(armies, phone):
    armies.play(
        "place Ann-1 D4\nplace Bob-1 D5\nskirmish Ann-1 Bob-1 4:1\nskirmish Ann-1 Bob-1 5:0"
    )
    bob, before = on_map(phone, "Bob"), armies.state()
    tap_cell(bob, "D5")
    assert armies.state() == before
    tap(bob, "text=Into the citadel")
    assert last_commands(armies, 1) == ["retreat Bob-1 D5:citadel"]
    armies.play("skirmish Ann-1 Bob-1 2:3")
    expect(bob.locator(".badge-prisoners")).to_have_text("2")
    assert bob.locator("#chart-play [id^=mw-glyph] [href='#mw-siege']").count() == 1


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_nothing_covers_the_map_or_the_box_in_hand(war, phone, size):
    war.play("box add Ann --at B5 --force")
    page = on_map(phone, size=size, language="ru")
    march(page, "B5", "H3")
    parts = [page.locator(one).bounding_box() for one in ("#map-top", "#chart", "#map-bar")]
    for at, one in enumerate(parts):
        for other in parts[:at]:
            gaps = (
                max(one[axis], other[axis]) - min(one[axis] + one[span], other[axis] + other[span])
                for axis, span in (("x", "width"), ("y", "height"))
            )
            assert max(gaps) >= -0.5
    assert page.locator("#map-why").is_visible()
    assert is_in_sight(page, "B5")
    assert page.eval_on_selector_all(".chart-names text", _OVER, point_of(page, "B5")) == []


def test_an_update_keeps_the_zoom_and_the_selection_and_the_ground(war, server, phone):
    page = on_map(phone)
    tap_cell(page, "B3")
    first, (x, y) = view(page), middle(page)
    swipe(page, ((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
    assert view(page)["scale"] == pytest.approx(first["scale"] * 2, rel=0.05)
    pinched = view(page)
    swipe(page, ((x, y), (x - 40, y)))
    panned = view(page)
    assert panned["x"] == pytest.approx(pinched["x"] - 40, abs=1)

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    assert server.send("fix box Bob-1 --at C2", by="Bob").status_code == 200
    catch_up(page, server)
    assert view(page) == panned
    assert (lit(page, "chosen"), lit(page, "attack")) == ({"B3"}, {"C2"})
    assert not any("ground" in url for url in asked)


def test_names_can_be_read_at_every_zoom_and_follow_a_new_map(war, server, phone, tmp_path):
    page = on_map(phone)
    scales = []
    for button in ("Zoom in", "Zoom out", "Zoom out"):
        tap(page, page.get_by_label(button))
        scales.append(view(page)["scale"])
        assert 11.9 < page.eval_on_selector_all(".chart-names text", _SMALLEST_NAME) < 40
    assert scales[0] > scales[1] > scales[2]
    page.mouse.move(*middle(page))
    page.mouse.wheel(0, -400)
    page.wait_for_timeout(200)
    assert view(page)["scale"] > scales[2]

    (tmp_path / "new.toml").write_text(MARCH.read_text().replace("Angers", "Saumur"))
    war.play("round end\nfix box Ann-1 --lift\nfix box Bob-1 --lift\nmap set new.toml")
    page.wait_for_selector(".chart-names :text('Saumur')")
