"""The map that the phones and the board share: a ground that is fetched once, and play over it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from zlib import crc32

from matchwar.campaign import Campaign
from matchwar.core.players import Player
from matchwar.core.state.store import NOT_NONE
from matchwar.core.world import World
from matchwar.pages.map_outlines import CELL, Square
from matchwar.pages.map_pieces import Pieces, whose_turn
from matchwar.reports.mentions import name_by_id
from matchwar.reports.war.map.map import MapReport, MapShow
from matchwar.war.armies.engagements import running_round
from matchwar.war.combat import storms
from matchwar.war.map.geography import Position
from matchwar.war.map.map_picture import map_picture
from matchwar.war.prisoners import pinning, shutting_in
from matchwar.war.rows import Box, Hero
from matchwar.web.sharing import once_a_tick
from matchwar.wording.sentences import name


class Mark(NamedTuple):
    """A cell that is lit, perhaps with a word or a number on it."""

    kind: str
    x: int
    y: int
    text: str


class Chart(NamedTuple):
    """The state of play, laid out for chart.jinja."""

    report: MapReport
    pieces: Pieces
    ground: int
    """A number that changes whenever the ground would be drawn differently."""
    turn: str
    picture: str | None
    """The hash of the photograph of the players' sheet."""
    badges: list[Mark]
    """Where boxes carry heroes, and how many prisoners are pinned or shut in."""


@once_a_tick
def chart(campaign: Campaign) -> Chart:
    """Lay out the campaign as it stands."""
    with campaign.reading() as world:
        return chart_of(world)


def chart_of(world: World) -> Chart:
    report, running, picture = MapShow().answer(world), running_round(world), map_picture(world)
    turn = name_by_id(world, Player, running.turn) if running else None
    heading = whose_turn(running.id if running else None, turn)
    ground = _identity(report, picture)
    return Chart(report, Pieces(report), ground, heading, picture, list(_badges(world)))


def _badges(world: World) -> Iterator[Mark]:
    carrying = world.store.counts(Hero, "box")
    posts = {box.position for box in world.find(Box, position=NOT_NONE) if box.id in carrying}
    yield from (mark("heroes", at) for at in sorted({at.cell for at in posts if at}))
    held = Counter[Position]()
    for at in pinning.places(world):
        held[at.cell] += pinning.head_count(world, at)
    for storm in storms.open_storms(world):
        if storm.fortress and storm.fortress.on_grid:
            held[storm.fortress] += shutting_in.head_count(world, storm)
    yield from (mark("prisoners", at, str(count)) for at, count in sorted((+held).items()))


def _identity(report: MapReport, picture: str | None) -> int:
    land = [
        (name(cell["cell"]), name(cell["province"]), name(cell["duchy"]), cell["terrain"])
        for cell in report["cells"]
    ]
    drawn = report["columns"], report["rows"], report["crown_cells"], land, picture
    return crc32(repr(drawn).encode())


def mark(kind: str, place: str, text: str = "") -> Mark:
    (x, y), *_ = squares_of([place])
    return Mark(kind, x * CELL, y * CELL, text)


def squares_of(places: Iterable[str]) -> list[Square]:
    """Find where places are drawn. A citadel is on its city's square."""
    return [(column - 1, row - 1) for column, row in (Position(place).xy for place in places)]
