"""The map as a picture: a sheet to print and play on, and its history for the chronicle."""

from markupsafe import Markup

from matchwar.core.facts import Data
from matchwar.pages.map_ground import ground
from matchwar.pages.map_labels import fitted
from matchwar.pages.map_legend import legend, set_out
from matchwar.pages.map_pieces import Pieces, caption
from matchwar.pages.rendering import render
from matchwar.wording.sentences import _, name

_NARROWEST = 480
"""The legend needs this much, however small the map."""


def map_svg(data: Data, *, blank: bool = False) -> str:
    land, pieces = ground(data), None if blank else Pieces(data)
    width = max(land["width"], _NARROWEST)
    keys = legend(data, pieces.players if pieces else [], blank=blank)
    sheet = render(
        "map_sheet.jinja",
        title=_title(data),
        heading=fitted(_title(data).upper(), "duchy", 30, width),
        width=width,
        ground=land,
        pieces=pieces,
        legend=set_out(keys, width),
    )
    return f"{sheet}\n"


def map_history(data: Data, timeline: Data) -> Markup:
    pieces, frames = Pieces(data), timeline["frames"]
    # The legend stays put while the slider moves, so it does not say where the boxes are.
    players = [player | {"posts": []} for player in pieces.players]
    return render(
        "map_history.jinja",
        title=_title(data),
        ground=ground(data),
        pieces=pieces,
        history=pieces.history(frames),
        caption=caption(frames[-1]),
        legend=legend(data, players, blank=False),
    )


def _title(data: Data) -> str:
    return name(data["name"]) if data["name"] else _("The map")
