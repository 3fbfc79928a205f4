"""The chronicle's map: its steps, and how it is read on a phone."""

import shlex
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from matchwar.campaign import Campaign
from matchwar.reports.campaign.evenings.timeline import CLOSE_ROUNDS, timeline
from matchwar.reports.war.map.map import MapShow
from matchwar.reports.war.map.replay import CellState
from tests.driver import MARCH, ROOT, Table
from tests.pages.reading import page
from tests.pages.test_map_picture import HOSTILE, on_own_map, province

CONQUEST = """
    player add Ann --home Anjou
    player add Bob --home Burgundy
    box add Ann --size 20 --at C2
    box add Bob --size 20 --at D5
    box rename Ann-1 Vanguard
    round start --beer 1 --when "2007-06-09 20:00"
    turn Ann --when "2007-06-09 20:05"
    move Vanguard D2 --when "2007-06-09 20:10"
    turn Bob --when "2007-06-16 20:00"
    move Bob-1 D4 --when "2007-06-16 20:05"
"""
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
NAMES_IN_SIGHT = """(frame) => {
    const edge = frame.getBoundingClientRect();
    return [...frame.querySelectorAll("text")]
        .filter((text) => text.checkVisibility({visibilityProperty: true}))
        .map((text) => {
            const {left, right, top, bottom} = text.getBoundingClientRect();
            const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
            return {text: text.textContent, left, right, top, bottom, size};
        })
        .filter((box) => box.right > edge.left && box.left < edge.right)
        .filter((box) => box.bottom > edge.top && box.top < edge.bottom);
}"""


def history(table):
    with Campaign(table.path) as campaign:
        return timeline(campaign)


def opened(browser, table, options="", **settings):
    page(table, options)
    tab = browser.new_page(**PHONE | settings)
    tab.goto(Path("page.html").resolve().as_uri() + "#map")
    return tab


def assert_legible(tab):
    """Return the names and coordinates in sight, which are large enough and stand apart."""
    boxes = tab.locator("#mw-window").evaluate(NAMES_IN_SIGHT)
    assert min(box["size"] for box in boxes) >= 11
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) <= 0, (one, other)
    return {box["text"] for box in boxes}


@pytest.mark.parametrize("script", ["nevers.txt", "siege.txt"])
def test_the_steps_add_up_to_the_map_of_their_entries_and_end_with_todays(script):
    table = Table.start("played.db", None)
    table.play((ROOT / "examples" / script).read_text("utf-8"))
    told, shown = history(table), {}
    with Campaign(table.path) as campaign:
        for entry, cells in [*((step.entry, step.cells) for step in told.steps), (None, {})]:
            shown |= cells
            for cell in campaign.ask(MapShow(), at=entry)["cells"]:
                state = shown.get(cell["cell"], CellState())
                assert told.players.get(state.holder) == cell["holder"]
                assert (state.surrounded, state.besieged) == (cell["surrounded"], cell["besieged"])
                for posted, boxes in ((state.boxes, "boxes"), (state.citadel, "citadel")):
                    names = [told.boxes[one.box] for one in posted]
                    assert names == [box["name"] for box in cell[boxes]]


def test_a_ring_comes_with_a_neighbour_and_goes_with_an_oath():
    table = Table.start("played.db", None)
    table.play("player add Ann\nplayer add Bob\nbox add Bob --at Dijon")
    table.play("\n".join(f"box add Ann --at {cell}" for cell in ("R11", "S10", "T11")))
    rings = []
    for year, line in enumerate(["box add Ann --at S12", "player swear Bob Ann"], 2001):
        table.play(f"{line} --when {year}-01-01")
        shown = {at: state for step in history(table).steps for at, state in step.cells.items()}
        rings.append(shown["S11"].surrounded)
    assert rings == [True, False]


def test_a_siege_ends_when_a_new_map_moves_its_fortress(table):
    def is_besieged():
        shown = {at: state for step in history(table).steps for at, state in step.cells.items()}
        return shown["A1"].besieged

    table.play("player add Ann Bob\nbox add Ann --at A1\nbox add Bob --at A2\nbox add Bob --at B1")
    assert is_besieged()
    Path("moved.toml").write_text(MARCH.read_text("utf-8").replace('"A1"', '"B2"'), "utf-8")
    table.play("map set moved.toml --when 2007\nbox add Bob --at G3 --when 2008")
    assert not is_besieged()


def test_a_conquest_keeps_its_own_turn_and_day_under_todays_names(table):
    table.play(CONQUEST)
    table.play(
        "patent give Anjou Ann\nmatch name Bob-1 Crumb\nplayer add Anna\nplayer merge Ann Anna"
    )
    table.play("player add Robert\nplayer merge Bob Robert\nfix match Crumb --dead")
    told = history(table)
    (step,) = (step for step in told.steps if step.entry == 8)
    assert (step.at[:10], step.round, told.players[step.turn]) == ("2007-06-09", 1, "Anna")
    assert told.players[step.fortresses["D2"]] == "Anna"
    assert [tally.fallen["Robert"] for tally in told.tallies[-2:]] == [0, 1]
    assert told.tallies[-1].patents == {"Anna": 1, "Robert": 1}


def test_idle_turns_are_no_steps_and_a_distant_round_is_one(table):
    table.play(CONQUEST + "turn Ann\nturn Bob\nround end")
    assert [step.turn for step in history(table).steps if step.round] == [1, 2]
    table.play("round start --beer 1\nround end\n" * CLOSE_ROUNDS)
    (step,) = (step for step in history(table).steps if step.round == 1)
    assert step.is_whole_evening
    assert {"C2", "D2", "D4", "D5"} <= step.cells.keys()


def test_a_province_off_the_grid_is_listed_with_its_holder():
    lands = province("Isle", "Paris") + province("cc", "Reims", "A1")
    table = on_own_map(f'grid = "cc cc"\n{lands}')
    table.play("player add Ann\npatent give Isle Ann")
    html = page(table)
    assert "Isle <small>Paris, off the grid</small>" in html
    assert '<span data-part="provinces">Isle</span>' in html


def test_a_tap_tells_a_cell_and_the_steps_go_back_and_forward(table, browser):
    table.play(CONQUEST)
    table.play(f"box rename Vanguard {shlex.quote(HOSTILE[2])}")
    tab = opened(browser, table)
    caption, about = tab.locator("#turn-caption"), tab.locator("#mw-about")
    ann = tab.locator(".mw-estates li").first
    today = ann.inner_text()
    expect(caption).to_contain_text("16 Jun 2007 · Round 1, Bob to move")
    piece = tab.locator('#mw-pieces use[y="48"]').bounding_box()
    tab.touchscreen.tap(piece["x"] + piece["width"] / 2, piece["y"] + piece["height"] / 2)
    expect(about).to_contain_text("Nevers, castle")
    expect(about).to_contain_text(f"Held by: Ann Boxes: {HOSTILE[2]} (Ann)", use_inner_text=True)

    tab.tap("#step-back")
    expect(caption).to_contain_text("9 Jun 2007 · Round 1, Ann to move")
    expect(caption).to_contain_text("Ann now holds Nevers.")
    tab.tap("#step-back")
    expect(about).not_to_contain_text("Ann")
    expect(ann).not_to_contain_text("Nevers")
    expect(tab.locator('#mw-pieces use[x="96"]')).to_have_count(1)
    tab.tap("#step-on")
    tab.tap("#step-on")
    expect(ann).to_have_text(today, use_inner_text=True)
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize(
    ("language", "manned", "close_by"),
    [
        ("ru", {"Париж", "Реймс", "Невер"}, {"Реймс", "ИЛЬ-ДЕ-ФРАНС"}),
        ("en", {"Paris", "Reims", "Bourges"}, {"Reims", "ILE-DE-FRANCE"}),
    ],
)
def test_names_are_legible_and_apart_at_every_zoom(demo, browser, language, manned, close_by):
    tab = opened(browser, demo, f"--lang {language}")
    assert manned <= assert_legible(tab)
    tab.focus("#mw-window")
    for key in ["ArrowUp"] * 8 + ["ArrowRight"] * 2:
        tab.keyboard.press(key)
    expect(tab.locator("#mw-about")).to_contain_text("O6")
    seen = set()
    for _ in range(5):
        tab.keyboard.press("+")
        seen |= assert_legible(tab)
    assert close_by <= seen

    plain = opened(browser, demo, f"--lang {language}", java_script_enabled=False)
    plain.tap(".mw-enlarge summary")
    for name in manned:
        plain.locator(".chart-names").get_by_text(name, exact=True).scroll_into_view_if_needed()
        assert name in assert_legible(plain)
    assert all(name in plain.inner_text(".mw-estates") for name in manned)


def test_the_map_leaves_scrolling_to_the_page_until_it_is_zoomed(demo, browser):
    tab = opened(browser, demo, is_mobile=False)
    frame, sheet = tab.locator("#mw-window"), tab.locator(".chart-sheet")
    expect(frame).to_have_css("touch-action", "pan-y")
    frame.hover()
    whole, top = sheet.get_attribute("style"), tab.evaluate("scrollY")
    tab.mouse.wheel(0, 40)
    tab.wait_for_function("(top) => scrollY > top", arg=top)
    assert sheet.get_attribute("style") == whole
    tab.click("[data-zoom='1.5']")
    expect(frame).to_have_css("touch-action", "none")
    zoomed = sheet.get_attribute("style")
    frame.drag_to(frame, target_position={"x": 60, "y": 60})
    assert sheet.get_attribute("style") not in (whole, zoomed)
    frame.press("0")
    assert sheet.get_attribute("style") == whole


def test_the_remote_past_is_told_ten_rounds_a_step(table):
    table.play("player add Ann Bob")
    rounds = (
        f"round start --beer 1\ntake {who} C3\nround end" for who in ["Ann", "Bob", "Bob"] * 30
    )
    table.play("\n".join(rounds))
    with Campaign(table.path) as campaign:
        steps = timeline(campaign).steps
    assert [(step.first_round, step.round) for step in steps[:2]] == [(1, 10), (11, 20)]
    assert all(step.first_round == step.round for step in steps[3:])
