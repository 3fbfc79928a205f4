"""The map as a picture."""

import shlex
from functools import partial
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

from matchwar.campaign import Campaign
from matchwar.pages.palette import colours
from matchwar.reports.war.map.map import MapShow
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


def test_png_paints_the_same_sheet_with_its_names(table):
    table.play(EVENING)
    table.play("export png now.png\nexport png then.PNG --at 3\nexport png ru.png --lang ru")
    now, then, russian = (Image.open(name) for name in ("now.png", "then.PNG", "ru.png"))
    *_corner, width, height = map(float, picture(table).get("viewBox").split())
    assert (now.format, max(now.size)) == ("PNG", 2560)
    assert now.width / now.height == pytest.approx(width / height, abs=0.01)
    assert now.tobytes() != then.tobytes()
    # Only the words differ, so they have been painted.
    assert now.tobytes() != russian.tobytes()
    assert "export png map.png" in table.run("export png -").text


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("svg map.png", "png map.png"),
        ("png map.SVG", "svg map.SVG"),
        ("html all.json", "json all.json"),
        ("json all.csv", "csv all"),
        ("csv page.htm", "html page.htm"),
        ("journal page.html", "html page.html"),
        ("cards deck.png", "png deck.png"),
    ],
)
def test_a_name_that_ends_like_another_export_is_refused_with_advice_that_works(
    table, typed, advice
):
    refused = table.run(f"export {typed}")
    assert refused.status == 2
    assert f"`matchwar export {advice}`" in refused.text
    assert not Path(typed.split()[1]).exists()
    table.play(f"export {advice}")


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


def test_long_names_side_by_side_do_not_collide():
    capitals = ("Paris", "Saint-Remy-en-Bouzemont-Saint-Genest", "<b onclick=x>", "Reims")
    lands = map(province, ("aa", "bb", "cc", "dd"), capitals, ("A1", "B1", "C1", "D1"))
    svg = picture(on_own_map('grid = "aa bb cc dd"\n' + "".join(lands)))
    assert "<b onclick=x>" in texts(svg)
    assert_labels_apart(svg)


def test_twelve_players_differ_and_an_oath_recolours_only_the_vassal():
    free = [{"name": str(number), "lord": None} for number in range(12)]
    sworn = [free[0], *(player | {"lord": "0"} for player in free[1:4]), *free[4:]]
    before, after = colours(free), colours(sworn)
    assert len(set(before.values())) == len(set(after.values())) == 12
    assert {name for name in before if before[name] != after[name]} == {"1", "2", "3"}


def test_png_is_not_painted_without_its_names(table, monkeypatch):
    paint = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", paint)
    assert table.ask("export png map.png")["error"]["code"] == "no-font"
    assert not Path("map.png").exists()
