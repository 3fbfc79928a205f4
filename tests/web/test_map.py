"""The map, by touch."""

from urllib.parse import parse_qsl

import pytest

from matchwar.pages.map_outlines import CELL
from matchwar.war.map.geography import coordinates
from tests.driver import MARCH
from tests.web.map_steps import deploy, lit, march, middle, swipe, tap_cell, view
from tests.web.phones import assert_accessible, catch_up, tap

_SMALLEST_NAME = """names => Math.min(...names
    .filter(name => name.getAttribute('display') === 'inline')
    .map(name => name.getAttribute('font-size') * name.getScreenCTM().a))"""


@pytest.fixture
def war(armies):
    armies.play("place Ann-1 B3\nplace Bob-1 D4\nround start --beer 2\nturn")
    return armies


def on_map(phone, name="Ann", **how):
    page = phone(name, **how)
    tap(page, "nav [href='#map']")
    view(page)
    return page


def last(table, count=1):
    return [(entry["by"], entry["command"]) for entry in table.ask("log")["entries"][-count:]]


def address(page):
    screen, _, query = page.url.partition("#")[2].partition("?")
    return screen, dict(parse_qsl(query))


def test_a_box_is_deployed_with_one_tap_and_for_a_friend_too(armies, phone):
    armies.play("place Ann-1 B3\nplace Bob-1 D4\nround start --beer 2")
    page = on_map(phone, language="ru", dark=True)
    assert_accessible(page)
    assert deploy(page, "B3") == 1
    tap(page, "#map-panel a:text('Bob')")
    deploy(page, "D4")
    assert last(armies, 2) == [("Ann", "deploy Ann B3"), ("Ann", "deploy Bob D4")]


def test_options_light_up_and_a_march_takes_two_taps(war, server, phone):
    page = on_map(phone)
    tap_cell(page, "B3")
    marches = war.ask("options Ann-1")["marches"]
    assert lit(page, "march") == {coordinates(one["cell"]) for one in marches} != set()
    assert lit(page, "attack") == {coordinates("D4")}
    assert_accessible(page)
    tap_cell(page, "B3")
    assert not lit(page, "march")
    assert march(page, "B3", "C2") == 2
    assert last(war) == [("Ann", "move Ann-1 C2")]

    tap_cell(page, "C2")
    tap_cell(page, "H5")
    why = page.inner_text("#map-why")
    assert war.ask("check move Ann-1 H5")["violations"][0]["message"].partition(" See ")[0] == why
    assert last(war) == [("Ann", "move Ann-1 C2")]
    tap(page, "text=March there anyway")
    assert war.ask("log")["entries"][-1]["forced"]


def test_a_newcomer_is_led_to_the_patents_and_then_to_cells_that_a_thumb_can_hit(table, phone):
    table.play("player add Ann Bob\nround start --beer 2")
    page = on_map(phone, size=(360, 360))
    assert view(page)["scale"] * CELL < 30
    tap(page, "#to-patents")
    tap(page, "#form-patent-deal button")
    tap(page, "nav [href='#map']")
    assert view(page)["scale"] * CELL == pytest.approx(44)
    assert not page.locator("#to-patents").count()


def test_an_enemy_opens_the_fight_and_the_loser_retreats(war, server, phone):
    page = on_map(phone)
    via = war.ask("options Ann-1")["attacks"][0]["from"]
    march(page, "B3", "D4")
    assert address(page) == ("fight", {"first": "Ann-1", "second": "Bob-1", "via": via})
    war.play(f"move Ann-1 {via}")
    tap(page, "nav [href='#map']")
    march(page, via, "D4")
    assert address(page) == ("fight", {"first": "Ann-1", "second": "Bob-1"})

    war.play("skirmish Ann-1 Bob-1 3:2")
    way = war.ask("options Bob-1")["retreats"][0]
    tap(page, "nav [href='#map']")
    assert march(page, "D4", way) == 2
    assert last(war) == [("Ann", f"retreat Bob-1 {way}")]


def test_only_unlike_boxes_on_a_cell_are_offered_by_name(armies, phone):
    armies.play("place Ann-1 B3\nbox add Ann --at B3\nbox add Ann --boxes 2 --at C2")
    page = on_map(phone)
    tap_cell(page, "B3")
    offered = page.locator("#map-offered a")
    assert offered.all_inner_texts() == ["Ann-1 on B3: Bread", "Ann-2 on B3"]
    tap(page, offered.last)
    tap_cell(page, "B4")
    assert march(page, "C2", "C3") == 2
    assert last(armies, 2) == [("Ann", "move Ann-2 B4"), ("Ann", "move Ann-3 C3")]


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
    assert (lit(page, "chosen"), lit(page, "attack")) == ({(2, 3)}, {(3, 2)})
    assert not any("ground" in url for url in asked)


def test_names_can_be_read_at_every_zoom_and_follow_a_new_map(war, server, phone, tmp_path):
    page = on_map(phone)
    scales = []
    for button in ("Zoom in", "Zoom out", "The whole map"):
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
