"""Playing on the map with a finger. Every step returns the number of taps that it took."""

from matchwar.pages.map_outlines import CELL
from matchwar.war.map.geography import coordinates
from tests.web.phones import tap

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
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        points = [
            {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share, "id": number}
            for number, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.detach()


def tap_cell(page, cell):
    """Pans to the cell if it is out of sight, and taps it."""
    for _swipe in range(20):
        if is_in_sight(page, cell):
            break
        (x, y), (to_x, to_y) = middle(page), point_of(page, cell)
        way = [max(-90, min(90, gap)) for gap in (x - to_x, y - to_y)]
        swipe(page, ((x, y), (x + way[0], y + way[1])))
    (x, y), window = point_of(page, cell), page.locator("#chart").bounding_box()
    tap(page, "#chart", position={"x": x - window["x"], "y": y - window["y"]})
    return 1


def lit(page, kind):
    """The squares that are lit in one way, as a set of (column, row)."""
    corners = page.eval_on_selector_all(
        f".lit-{kind}", "marks => marks.map(mark => [mark.x.baseVal.value, mark.y.baseVal.value])"
    )
    return {(x // CELL + 1, y // CELL + 1) for x, y in corners}


def deploy(page, *cells):
    return sum(tap_cell(page, cell) for cell in cells)


def march(page, origin, goal):
    """Also retreats, and marches up to an enemy, which opens the fight."""
    return tap_cell(page, origin) + tap_cell(page, goal)
