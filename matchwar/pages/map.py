"""The map as a sheet, to print and play on or to send."""

from matchwar.core.errors import Unusable
from matchwar.pages.map_ground import ground
from matchwar.pages.map_labels import fitted
from matchwar.pages.map_legend import legend, set_out
from matchwar.pages.map_pieces import Pieces
from matchwar.pages.rendering import render
from matchwar.reports.war.map.map import MapReport
from matchwar.wording.sentences import _, name

_NARROWEST = 480
"""The legend needs this much, however small the map."""
_PNG_SIDE = 2560
"""The longest that messengers leave unshrunk, in pixels."""


def map_svg(report: MapReport, *, blank: bool = False) -> str:
    """Draw the map as an SVG file. A blank one has the ground alone."""
    land, pieces = ground(report), None if blank else Pieces(report)
    width = max(land.width, _NARROWEST)
    keys = legend(report, pieces.players if pieces else [], blank=blank)
    sheet = render(
        "drawing/sheet.jinja",
        title=title(report),
        heading=fitted(title(report).upper(), "duchy", 30, width),
        width=width,
        map_picture=None,
        ground=land,
        pieces=pieces,
        legend=set_out(keys, width),
    )
    return f"{sheet}\n"


def as_png(svg: str) -> bytes:
    """Paint the map's sheet in the computer's own fonts. Raises Unusable if it has none."""
    from resvg_py import svg_to_bytes

    if svg_to_bytes(render("drawing/font_trial.jinja", text="Я")) == svg_to_bytes(
        render("drawing/font_trial.jinja", text="")
    ):
        raise Unusable("no-font")
    return svg_to_bytes(svg, width=_PNG_SIDE, height=_PNG_SIDE)


def title(report: MapReport) -> str:
    return name(report["name"]) if report["name"] else _("The map")
