"""The map as a picture: a sheet to print and play on, and its history for the chronicle."""

from markupsafe import Markup

from matchwar.pages.map_ground import ground
from matchwar.pages.map_labels import fitted
from matchwar.pages.map_legend import legend, set_out
from matchwar.pages.map_pieces import Pieces, caption
from matchwar.pages.rendering import render
from matchwar.reports.map import MapReport
from matchwar.reports.timeline import Timeline
from matchwar.wording.sentences import _, name

_NARROWEST = 480
"""The legend needs this much, however small the map."""


def map_svg(report: MapReport, *, blank: bool = False) -> str:
    """Draw the map as an SVG file. A blank one has the ground alone."""
    land, pieces = ground(report), None if blank else Pieces(report)
    width = max(land.width, _NARROWEST)
    keys = legend(report, pieces.players if pieces else [], blank=blank)
    sheet = render(
        "map_sheet.jinja",
        title=_title(report),
        heading=fitted(_title(report).upper(), "duchy", 30, width),
        width=width,
        map_picture=None,
        ground=land,
        pieces=pieces,
        legend=set_out(keys, width),
    )
    return f"{sheet}\n"


def map_history(report: MapReport, timeline: Timeline, map_picture: str | None = None) -> Markup:
    """Draw the map for the chronicle, with a slider that goes back through the timeline.

    `map_picture` is the hash of a picture in the page's store, to lie under the boxes.
    """
    pieces, frames = Pieces(report), timeline["frames"]
    # The legend stays put while the slider moves, so it does not say where the boxes are.
    players = [player._replace(posts=[]) for player in pieces.players]
    return render(
        "map_history.jinja",
        title=_title(report),
        ground=ground(report),
        map_picture=map_picture,
        pieces=pieces,
        history=pieces.history(frames),
        caption=caption(frames[-1]),
        legend=legend(report, players, blank=False),
    )


def _title(report: MapReport) -> str:
    return name(report["name"]) if report["name"] else _("The map")
