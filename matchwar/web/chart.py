"""The map that the phones and the board share: a ground that is fetched once, and play over it."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from matchwar.campaign import Campaign
from matchwar.core.players import Player
from matchwar.pages.map_outlines import CELL, Square
from matchwar.pages.map_pieces import Pieces, whose_turn
from matchwar.reports.mentions import name_by_id
from matchwar.reports.war.map.map import MapReport, MapShow
from matchwar.war.armies.engagements import running_round
from matchwar.war.map.geography import Position
from matchwar.war.map.map_picture import map_picture
from matchwar.web.sharing import once_a_tick
from matchwar.wording.sentences import name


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
    ground: int
    """A number that changes whenever the ground would be drawn differently."""
    turn: str
    picture: str | None
    """The hash of the photograph of the players' sheet."""


@once_a_tick
def chart(campaign: Campaign) -> Chart:
    """Lay out the campaign as it stands."""
    with campaign.reading() as world:
        report, running = MapShow().answer(world), running_round(world)
        turn = name_by_id(world, Player, running.turn) if running else None
        picture = map_picture(world)
    heading = whose_turn(running.id if running else None, turn)
    return Chart(report, Pieces(report), _identity(report, picture), heading, picture)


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
