"""The map as a picture, and its history under the slider."""

import re
import shlex
from itertools import combinations, product
from pathlib import Path
from xml.etree import ElementTree

import pytest

from matchwar.campaign import Campaign
from matchwar.pages.map import map_history
from matchwar.pages.palette import colours
from matchwar.reports.map import MapShow
from matchwar.reports.timeline import timeline
from tests.driver import ROOT, Table

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = ("<b onclick=x>", "\"&'", "<!--<script>")
EVENING = """
    player add Ann --home Anjou
    player add Bob --home Burgundy
    box add Ann --size 20 --at A1
    box add Bob --size 20 --at D5
    match name Bob-1 Crumb
    round start --beer 1
    turn Ann
    move Ann-1 B1
    move Ann-1 C1
    turn Bob
    move Bob-1 D4
"""


def picture(table, options=""):
    done = table.run(f"export svg map.svg {options}")
    assert done.status == 0, done.text
    return ElementTree.parse("map.svg").getroot()


def texts(svg):
    return [text.text for text in svg.iter(f"{SVG}text")]


def pieces(svg):
    """By their corners: the names of the boxes, and the glyphs that are drawn."""
    return {
        (int(use.get("x")) // 48 + 1, int(use.get("y")) // 48 + 1): (
            use.findtext(f"{SVG}title"),
            {part.get("href") for part in svg.find(f".//*[@id='{use.get('href')[1:]}']").iter()},
        )
        for use in svg.find(".//*[@id='mw-pieces']")
    }


def assert_labels_apart(svg):
    for group in (".//*[@class='mw-names']", ".//*[@id='mw-legend']"):
        sides = ("x", "y", "textLength", "font-size")
        labels = svg.iterfind(f"{group}/{SVG}text")
        boxes = [(text.text, *(float(text.get(side)) for side in sides)) for text in labels]
        for (one, x, y, width, size), (other, x2, y2, width2, size2) in combinations(boxes, 2):
            is_apart = x + width < x2 or x2 + width2 < x or y < y2 - size2 or y2 < y - size
            assert is_apart, (one, other)


def frames(table):
    with Campaign(table.path) as campaign:
        return timeline(campaign)["frames"]


def on_own_map(text):
    Path("own.toml").write_text(f'paris = "Paris"\nreims = "Reims"\n{text}', encoding="utf-8")
    return Table.start("own.db", "own.toml")


def province(code, capital, at=None):
    place = f'at = "{at}"\n' if at else ""
    return f'[provinces.{code}]\nname = "{code}"\nduchy = "D"\ncapital = "{capital}"\n{place}'


@pytest.fixture
def siege():
    table = Table.start("siege.db", None)
    table.play((ROOT / "examples" / "siege.txt").read_text("utf-8").partition("# A sortie")[0])
    return table


@pytest.mark.parametrize(("language", "spelling"), [("en", 0), ("ru", 1)])
def test_france_names_every_fortress_and_duchy_and_no_labels_collide(siege, language, spelling):
    svg = picture(siege, f"--lang {language}")
    with Campaign(siege.path) as campaign:
        cells = campaign.ask(MapShow())["cells"]
    capitals = {cell["cell"].spellings[spelling] for cell in cells if cell["cell"].spellings}
    duchies = {cell["duchy"].spellings[spelling].upper() for cell in cells}
    assert capitals | duchies | {"X", "24"} <= set(texts(svg))
    assert_labels_apart(svg)


def test_a_siege_shows_its_ring_its_fight_and_the_citadel(siege):
    names, glyphs = pieces(picture(siege))[19, 11]
    assert "Burgundy-1" in names
    assert {"#mw-siege", "#mw-keep", "#mw-box-2"} <= glyphs
    ((walls,),) = siege.sql("SELECT min(number) FROM journal WHERE command LIKE '% 4:1%'")
    assert "#mw-fight" in pieces(picture(siege, f"--at {walls}"))[19, 11][1]


def test_blank_is_the_same_before_and_after_the_game(table):
    before = ElementTree.tostring(picture(table, "--blank"))
    table.play(EVENING)
    assert ElementTree.tostring(picture(table, "--blank")) == before
    assert "Ann" in texts(picture(table))


def test_at_draws_the_past(table):
    table.play(EVENING)
    assert set(pieces(picture(table))) == {(3, 1), (4, 4)}
    assert set(pieces(picture(table, "--at 3"))) == {(1, 1)}


def test_hostile_names_stay_text(table):
    for name, at in zip(HOSTILE, ("A1", "D5", "H3"), strict=True):
        table.play(f"player add {shlex.quote(name)}\nbox add {shlex.quote(name)} --size 5")
        table.play(f"fix box {shlex.quote(name + '-1')} --at {at}")
    table.play("round start --beer 1\nturn\nturn\nturn")
    assert set(HOSTILE) <= set(texts(picture(table)))
    page = history(table)
    assert "<b onclick" not in page
    assert page.count("</script>") == page.count("<script") == 2


def test_long_names_side_by_side_do_not_collide():
    capitals = ("Paris", "Saint-Remy-en-Bouzemont-Saint-Genest", "<b onclick=x>", "Reims")
    lands = map(province, ("aa", "bb", "cc", "dd"), capitals, ("A1", "B1", "C1", "D1"))
    svg = picture(on_own_map('grid = "aa bb cc dd"\n' + "".join(lands)))
    assert "<b onclick=x>" in texts(svg)
    assert_labels_apart(svg)


def test_a_map_with_no_grid_lists_its_provinces_and_has_no_slider():
    table = on_own_map(province("Isle", "Paris") + province("Champagne", "Reims"))
    table.play("player add Ann\npatent give Isle Ann")
    page = history(table)
    assert "Isle <small>Paris, off the grid</small> <small>patent: Ann" in page
    assert "turn-slider" not in page


def test_twelve_players_differ_and_an_oath_recolours_only_the_vassal():
    free = [{"name": str(number), "lord": None} for number in range(12)]
    sworn = [free[0], *(player | {"lord": "0"} for player in free[1:4]), *free[4:]]
    before, after = colours(free), colours(sworn)
    assert len(set(before.values())) == len(set(after.values())) == 12
    assert {name for name in before if before[name] != after[name]} == {"1", "2", "3"}


@pytest.mark.parametrize("script", ["nevers.txt", "siege.txt"])
def test_the_frames_add_up_to_the_map_of_their_entries(script):
    table = Table.start("played.db", None)
    table.play((ROOT / "examples" / script).read_text("utf-8"))
    shown = {}
    with Campaign(table.path) as campaign:
        for frame in timeline(campaign)["frames"]:
            shown |= frame["cells"]
            for cell in campaign.ask(MapShow(), at=frame["entry"])["cells"]:
                state = shown.get(cell["cell"], {})
                for key in ("holder", "surrounded", "besieged"):
                    assert (state.get(key) or None) == (cell[key] or None)
                for key in ("boxes", "citadel"):
                    assert state.get(key, []) == [box["player"] for box in cell[key]]


def test_frames_follow_the_turns_and_count_under_todays_names(table):
    table.play(EVENING)
    table.play("player add Robert\nplayer merge Bob Robert\nfix match Crumb --dead")
    played = frames(table)
    assert [(frame["entry"], frame["round"], frame["turn"]) for frame in played] == [
        (6, 1, None),
        (7, 1, "Ann"),
        (10, 1, "Robert"),
        (14, 1, "Robert"),
    ]
    assert played[0]["patents"] == {"Ann": 1, "Robert": 1}
    assert [frame["fallen"]["Robert"] for frame in played] == [0, 0, 0, 1]


def test_free_play_has_a_frame_at_each_pause_and_every_ten_entries(table):
    table.play("\n".join(f"player add {a}{b}" for a, b in product("ABC", "xyzwv")))
    table.sql("UPDATE journal SET at = '2001-01-01T20:00:00' WHERE number < 4")
    assert [frame["entry"] for frame in frames(table)] == [3, 13, 15]


def history(table):
    with Campaign(table.path) as campaign:
        return str(map_history(campaign.ask(MapShow()), timeline(campaign)))


def test_the_slider_moves_the_boxes_and_is_hidden_without_scripts(table, browser):
    table.play(EVENING)
    plain = browser.new_page(java_script_enabled=False)
    live = browser.new_page(viewport={"width": 390, "height": 800})
    for page in (plain, live):
        page.set_content(history(table))
        assert re.fullmatch("Round 1, Bob to move.*#11", page.inner_text("#turn-caption"))
        assert page.get_attribute("#mw-pieces use >> nth=0", "x") == "96"
    assert not plain.is_visible("#turn-slider")
    live.fill("#turn-slider", "0")
    assert live.inner_text("#turn-caption").startswith("Round 1, deployment")
    assert live.get_attribute("#mw-pieces use >> nth=0", "x") == "0"
    assert live.evaluate("document.documentElement.scrollWidth") == 390
