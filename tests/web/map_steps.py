"""Playing on the map with a finger. Every step returns the number of gestures that it took."""

from math import hypot

from matchwar.pages.map_outlines import CELL
from matchwar.war.map.geography import Position, coordinates
from tests.web.phones import look, settle, tap

_GEOMETRY = """() => {
    const {a: scale, e: x, f: y} = document.querySelector('.chart-sheet').getScreenCTM();
    return {scale, x, y};
}"""
# A browser gives a touch to any button that is within a fingertip of it.
_IS_CLEAR = """([x, y]) => [-16, 0, 16].every(dx => [-16, 0, 16].every(dy =>
    document.elementFromPoint(x + dx, y + dy)?.closest('#chart')))"""


def view(page):
    """The map's scale, and where its origin is on the screen."""
    page.wait_for_selector(".chart-sheet[style]", state="attached")
    return page.evaluate(_GEOMETRY)


def point_of(page, cell):
    (column, row), seen = coordinates(cell), view(page)
    step = CELL * seen["scale"]
    return seen["x"] + (column - 0.5) * step, seen["y"] + (row - 0.5) * step


def is_in_sight(page, cell):
    return page.evaluate(_IS_CLEAR, point_of(page, cell))


def middle(page):
    box = page.locator("#chart").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, *fingers):
    """Draws each finger from its first point to its second, all at once."""
    touch = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), *(("touchMove", step / 4) for step in range(1, 5))):
        points = [
            {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share, "id": number}
            for number, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.detach()


def pan_to(page, *cells):
    """Brings cells into sight with two fingers. Returns how many swipes that took."""
    for swipes in range(20):
        if all(is_in_sight(page, cell) for cell in cells):
            return swipes
        points = [point_of(page, cell) for cell in cells]
        (x, y), (to_x, to_y) = (
            middle(page),
            (sum(axis) / len(cells) for axis in zip(*points, strict=True)),
        )
        dx, dy = (max(-140, min(140, gap)) for gap in (x - to_x, y - to_y))
        # Side by side across the way, so that neither finger's step looks like a pinch.
        across = [(dy * side / hypot(dx, dy), -dx * side / hypot(dx, dy)) for side in (-70, 70)]
        swipe(page, *(((x + ax, y + ay), (x + ax + dx, y + ay + dy)) for ax, ay in across))
    raise AssertionError(f"{cells} cannot be seen")


def spot_of(page, cell):
    """Where a cell is in the map's window."""
    (x, y), window = point_of(page, cell), page.locator("#chart").bounding_box()
    return {"x": x - window["x"], "y": y - window["y"]}


def tap_cell(page, cell):
    swipes = pan_to(page, cell)
    tap(page, "#chart", position=spot_of(page, cell))
    return swipes + 1


def drag(page, origin, goal):
    """Carries a box, or draws a stroke."""
    swipes = pan_to(page, origin, goal)
    look(page, 0.6)
    swipe(page, (point_of(page, origin), point_of(page, goal)))
    settle(page)
    return swipes + 1


def on_map(phone, name="Ann", tool=None, **how):
    page = phone(name, **how)
    tap(page, "nav [href='#map']")
    if tool:
        tap(page, f"#tool-{tool}")
    view(page)
    return page


def lit(page, kind):
    """The cells that are lit in one way."""
    corners = page.eval_on_selector_all(
        f".lit-{kind}", "marks => marks.map(mark => [mark.x.baseVal.value, mark.y.baseVal.value])"
    )
    return {Position.at(x // CELL + 1, y // CELL + 1) for x, y in corners}


def deploy(page, *cells):
    return sum(tap_cell(page, cell) for cell in cells)


def march(page, origin, goal):
    """Also retreats, and marches up to an enemy, which opens the fight."""
    return tap_cell(page, origin) + tap_cell(page, goal)
