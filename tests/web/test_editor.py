"""The map editor, in a browser."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.driver import MARCH
from tests.web.drawn_sheet import invent, photograph
from tests.web.editor_steps import CELL, Hand, enter
from tests.web.phones import assert_accessible, tap

NAMES = [f"Shire {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
CITIES, SEED = 5, 0


def test_a_photographed_map_is_entered_in_150_gestures(table, server, phone):
    land = invent(SEED)
    corners = photograph(land, SEED, "sheet.jpg")
    hand = Hand(page := phone("Ann", joins=False))
    hand.press("[href='#editor']")
    hand.choose_file("sheet.jpg")
    hand.frame(corners)
    assert_accessible(page)
    for side in ("columns", "rows"):
        hand.press(f"[data-side={side}]")
        page.keyboard.type("24")
    hand.press("Straighten")
    page.wait_for_selector("[data-stage=paint]:not([aria-busy])")
    page.reload()
    hand.wait()
    enter(hand, land, NAMES)
    hand.take("road")
    for road in land.roads:
        hand.stroke(*road)
    for province, capital in enumerate(land.capitals):
        hand.take("city" if province < CITIES else "castle")
        hand.stroke(capital)
    for crown, capital in zip(("paris", "reims"), land.capitals, strict=False):
        hand.take(crown)
        hand.stroke(capital)
    assert hand.faults() == []
    hand.press("Save")
    page.wait_for_selector("#answer :text('20 provinces')")

    terrain = {at: "road" for road in land.roads for at in road}
    terrain |= {at: "city" if n < CITIES else "castle" for n, at in enumerate(land.capitals)}
    shown = table.ask("map show")
    assert {
        (cell["column"] - 1, cell["row"] - 1): (cell["province"], cell["terrain"])
        for cell in shown["cells"]
    } == {at: (NAMES[owner], terrain.get(at, "field")) for at, owner in land.owners.items()}
    saved = server.http.get("/api/sketch/campaign").json()
    crowns = [saved["sketch"]["provinces"][saved["sketch"][key]] for key in ("paris", "reims")]
    assert [plot["name"] for plot in crowns] == [["Shire A"], ["Shire B"]]
    assert server.http.get(f"/picture/{saved['picture']}").status_code == 200
    assert hand.gestures <= 150


def test_a_fill_stops_at_pencil_borders_and_the_picture_outlasts_a_mending(table, server, phone):
    land = invent(1)
    # With three pencils, many neighbours have one colour.
    corners = photograph(land, 1, "sheet.jpg", hues=3)
    hand = Hand(page := phone("Ann", joins=False, size=(1024, 768)))
    hand.open(None)
    hand.choose_file("sheet.jpg")
    hand.frame(corners)
    hand.press("Straighten")
    page.wait_for_selector("[data-stage=paint]:not([aria-busy])")
    hand.add("Reims")

    def filled():
        return {at for at, paint in hand.paints().items() if paint == 0}

    own = set()
    for province, capital in enumerate(land.capitals[:6]):
        own |= {at for at, owner in land.owners.items() if owner == province}
        hand.stroke(capital)
        # A name or a shadow may cut a province in two, which costs a second tap.
        for square in sorted(own - filled())[:1]:
            hand.stroke(square)
        assert len(filled() ^ own) <= 2
    before = filled()
    page.fill("#editor-reach input", "4")
    assert filled() > before

    hand.take("castle")
    at = hand.placing((1152, 1152))
    page.mouse.move(*at(24, 24))
    page.mouse.down()
    page.mouse.move(*at(capital[0] * 48 + 24, capital[1] * 48 + 24))
    page.mouse.up()
    hand.take("paris")
    page.focus("#editor-canvas")
    page.mouse.move(*at(capital[0] * 48 - 24, capital[1] * 48 + 24))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")

    def saved():
        hand.press("Save")
        page.wait_for_selector("#editor", state="detached")
        return server.http.get("/api/sketch/campaign").json()

    first = saved()
    table.play("player add Ann\nbox add Ann --at Reims")
    hand.open("campaign")
    assert first["picture"]
    assert saved() == first


def test_names_faults_undo_and_the_file(armies, phone):
    page = phone("Ann", language="ru", dark=True)
    assert not page.evaluate("performance.getEntries().some((e) => /editor/.test(e.name))")
    tap(page, "nav [href='#map']")
    tap(page, "#to-setup")
    tap(page, "[href='#editor']")
    hand = Hand(page)
    hand.open(None)
    assert_accessible(page)
    hand.press("Пустая сетка")
    hand.press("[data-do=add]")
    page.keyboard.type("пар")
    assert_accessible(page)
    hand.press("Париж")
    hand.stroke((0, 0), (3, 0))
    hand.add("<b>Reims")
    hand.stroke((0, 1), (3, 1))
    assert hand.faults()[:2] == [
        "Париж: нужен замок или город.",
        "<b>Reims: нужен замок или город.",
    ]
    assert_accessible(page)
    hand.press("Сохранить")
    page.wait_for_selector("#editor-faults[open]")
    assert_accessible(page)
    hand.press("Закрыть")
    hand.take("city")
    hand.stroke((1, 0))
    hand.take("reims")
    hand.stroke((2, 1))
    hand.press("[data-do=undo]")
    assert len(hand.faults()) == 2
    hand.press("[data-do=redo]")

    # A pinch that begins with the brush down paints nothing, and zooms in on the top left.
    hand.take("brush")
    before, (x, y) = hand.draft(), hand.placing((1152, 1152))(240, 240)
    hand.touch("touchStart", (x - 10, y))
    hand.touch("touchStart", (x - 10, y), (x + 10, y))
    hand.touch("touchMove", (x - 60, y), (x + 60, y))
    hand.touch("touchEnd")
    assert hand.draft() == before
    hand.stroke((12, 12))
    [(column, row)] = [at for at, paint in hand.paints().items() if paint == 1 and at[1] > 1]
    assert column < 9 and row < 9
    page.keyboard.press("Control+z")
    assert hand.draft() == before

    page.reload()
    hand.wait()
    assert hand.faults() == []
    hand.press("[data-do=menu]")
    with page.expect_download() as download:
        hand.press("Скачать TOML")
    download.value.save_as("ours.toml")
    text = Path("ours.toml").read_text("utf-8")
    assert 'capital = ["Paris", "Париж"]\nat = "B1"\ncity = true' in text
    armies.play("map set ours.toml")
    assert armies.ask("cell show C2")["province"] == "<b>Reims"


def test_a_refusal_is_shown_and_the_draft_is_kept(armies, phone):
    armies.play("patent give Nevers Ann")
    hand = Hand(page := phone("Ann", size=(1280, 720)))
    hand.open("campaign")
    assert_accessible(page)
    Path("notes.jpg").write_text("no picture")
    hand.press("[data-do=menu]")
    hand.choose_file("notes.jpg")
    page.wait_for_selector("#editor-news[open] :text('notes.jpg')")
    hand.press("Close")
    hand.press("Nevers")
    page.click("#editor-palette [aria-pressed=true]")
    page.fill("[name=province]", "Elsewhere")
    hand.press("Done")
    hand.press("Save")
    page.wait_for_selector("#editor-news[open] :text('no match for Nevers')")
    assert ["Elsewhere"] in [plot["name"] for plot in hand.draft()["provinces"]]


def test_an_old_draft_does_not_silently_overwrite_a_changed_map(armies, server, phone):
    def change_the_map(capital):
        Path("new.toml").write_text(MARCH.read_text("utf-8").replace("Angers", capital), "utf-8")
        armies.play("map set new.toml")

    def capitals():
        return server.http.get("/api/sketch/campaign").text

    hand = Hand(page := phone("Ann"))
    hand.open("campaign")
    change_the_map("Saumur")
    page.reload()
    hand.wait()
    hand.press("Save")
    page.wait_for_selector("#editor-warning[open] :text('has been changed since')")
    assert_accessible(page)
    assert "Saumur" in capitals()
    hand.press("Open the campaign's map")
    hand.wait()
    assert "Saumur" in str(hand.draft())

    change_the_map("Chinon")
    hand.press("Save")
    hand.press("Save anyway")
    page.wait_for_selector("#editor", state="detached")
    assert "Saumur" in capitals()


def test_play_does_not_outdate_a_draft_and_a_new_size_says_what_it_would_lose(armies, phone):
    hand = Hand(page := phone("Ann"))
    hand.open("france")
    armies.play("take Ann B2")
    hand.press("Save")
    page.wait_for_selector("#editor-warning[open] :text('Ann would lose 1 cell')")
    assert armies.ask("cell show B2")["holder"] == "Ann"
    hand.press("Save anyway")
    page.wait_for_selector("#answer :text('Left with no holder: 1 cell.')")


def test_an_unpainted_cell_is_hatched_and_the_picture_can_be_removed(armies, server, phone):
    Image.new("RGB", (800, 500), "#d9a58c").save("sheet.jpg")
    armies.play(f"map set '{MARCH}' --picture sheet.jpg")
    hand = Hand(page := phone("Ann"))
    hand.open("campaign")
    at = hand.placing((8 * CELL, 5 * CELL))

    def contrast(column, row):
        x, y = at((column + 0.5) * CELL, (row + 0.5) * CELL)
        shot = page.screenshot(clip={"x": x - 8, "y": y - 8, "width": 16, "height": 16})
        darkest, lightest = Image.open(BytesIO(shot)).convert("L").getextrema()
        return lightest - darkest

    assert contrast(7, 0) > 60
    assert contrast(4, 0) < 10

    hand.press("[data-do=menu]")
    hand.press("Do without it")
    hand.press("Save")
    page.wait_for_selector("#answer :text('no longer has a picture')")
    assert server.http.get("/api/sketch/campaign").json()["picture"] is None
