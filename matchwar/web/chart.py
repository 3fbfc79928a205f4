"""The map that the phones and the board share: a ground that is fetched once, and play over it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.core.house import HouseRule
from matchwar.core.players import Player, players
from matchwar.core.state.store import NOT_NONE
from matchwar.pages.map_outlines import CELL, Square
from matchwar.pages.map_pieces import Pieces, whose_turn
from matchwar.reports.mentions import name_by_id
from matchwar.reports.war.map.map import MapReport, MapShow
from matchwar.war.armies.engagements import running_round
from matchwar.war.map.geography import Cell, Position, Province, Realm
from matchwar.war.map.map_picture import map_picture
from matchwar.war.rows import Box, Fight
from matchwar.web.rendering import render
from matchwar.web.sharing import once_a_tick
from matchwar.wording.language import LANGUAGES, spoken
from matchwar.wording.sentences import name

_LAYERS = ("glyphs", "holdings", "pieces")


class Mark(NamedTuple):
    """A cell that is lit."""

    kind: str
    x: int
    y: int
    cost: int | None


class Chart(NamedTuple):
    """The state of play, laid out for chart.jinja."""

    report: MapReport
    pieces: Pieces
    layers: dict[str, Markup]
    """The glyphs, the holdings and the pieces, drawn."""
    ground: int
    """A number that changes whenever the ground would be drawn differently."""
    turn: str
    picture: str | None
    """The hash of the photograph of the players' sheet."""


@once_a_tick
def chart(campaign: Campaign) -> Chart:
    """Lay out the campaign as it stands, unless it looks as it last did in this language."""
    with campaign.reading():
        return _chart(campaign, _looks(campaign), spoken())


def _looks(campaign: Campaign) -> object:
    """Gather all that the picture depends on. Many entries change none of it."""
    with campaign.reading() as world:
        boxes = world.find(Box, position=NOT_NONE)
        return (
            *(tuple(world.find(kind)) for kind in (Cell, Province, Realm, Fight, HouseRule)),
            tuple((box.name, box.player, box.position) for box in boxes),
            tuple((player.id, player.name, player.lord) for player in players(world)),
            running_round(world),
            map_picture(world),
        )


@lru_cache(maxsize=len(LANGUAGES))
def _chart(campaign: Campaign, _looks: object, _language: str) -> Chart:
    with campaign.reading() as world:
        report, running = MapShow().answer(world), running_round(world)
        turn = name_by_id(world, Player, running.turn) if running else None
        picture = map_picture(world)
    heading = whose_turn(running.id if running else None, turn)
    pieces = Pieces(report)
    layers = {layer: render(f"map_{layer}.jinja", pieces=pieces) for layer in _LAYERS}
    return Chart(report, pieces, layers, _identity(report, picture), heading, picture)


def _identity(report: MapReport, picture: str | None) -> int:
    land = [
        (name(cell["cell"]), name(cell["province"]), name(cell["duchy"]), cell["terrain"])
        for cell in report["cells"]
    ]
    drawn = report["columns"], report["rows"], report["crown_cells"], land, picture
    return crc32(repr(drawn).encode())


def mark(kind: str, place: str, cost: int | None = None) -> Mark:
    (x, y), *_ = squares_of([place])
    return Mark(kind, x * CELL, y * CELL, cost)


def squares_of(places: Iterable[str]) -> list[Square]:
    """Find where places are drawn. A citadel is on its city's square."""
    return [(column - 1, row - 1) for column, row in (Position(place).xy for place in places)]
