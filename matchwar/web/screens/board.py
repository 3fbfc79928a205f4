"""The board, for a television: the map where the action is, the turn and the last entries."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import islice

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.facts import PlaceName
from matchwar.core.pictures import Photo
from matchwar.core.world import World
from matchwar.index import entry_model
from matchwar.ledger.journal import Record
from matchwar.reports.campaign.photos import PhotoReport, photo_report
from matchwar.reports.campaign.standings import Side, standings_after
from matchwar.reports.campaign.status import Status
from matchwar.war.corrections.map_change import MapSet
from matchwar.war.map.geography import Position
from matchwar.web.chart import chart, mark, squares_of
from matchwar.web.rendering import render
from matchwar.web.sharing import once_a_tick
from matchwar.web.visit import Visit
from matchwar.wording import verdicts
from matchwar.wording.campaign.status import owed
from matchwar.wording.retyping import retyped

_LAST = 9
_NEW = timedelta(seconds=20)
"""For how long a photograph is shown. photos.css takes it away as long after."""


@once_a_tick
def _sides(campaign: Campaign) -> list[Side]:
    """Count what each side has. The board shows no gains, so the journal is not read."""
    return standings_after(campaign, None)["sides"]


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        drawn, status = chart(visit.campaign), Status().answer(world)
        last = list(islice(visit.campaign.journal.backwards(), _LAST))
        photo, sides = _new_photo(visit.campaign, world), _sides(visit.campaign)
    action = _action(last)
    return render(
        "board/board.jinja",
        chart=drawn,
        photo=photo,
        sides=sides,
        liveries={player.name: player for player in drawn.pieces.players},
        marks=[mark("action", cell) for cell in action],
        focus=squares_of(action),
        owed=[sentence for sentence in owed(status) if not sentence.startswith(" ")],
        entries=[(record.number, _headline(record)) for record in last],
        code=visit.watch_code,
    )


def _new_photo(campaign: Campaign, world: World) -> PhotoReport | None:
    photo = world.last(Photo)
    logged = campaign.last_event(photo.entry, "log") if photo else None
    if photo and logged and Viewpoint().is_within(_NEW, logged):
        return photo_report(world, photo)
    return None


def _headline(record: Record) -> str:
    return verdicts.sentence(record.facts[0]) if record.facts else retyped(record.command)


def _action(last: list[Record]) -> list[str]:
    """List the cells of the turn's latest entry that tells of any."""
    for record in last:
        if entry_model(record.words).passes_turn or record.words == MapSet.words:
            break
        if cells := [cell for fact in record.facts for cell in _cells_in(fact.data)]:
            return list(dict.fromkeys(cells))
    return []


def _cells_in(value: object) -> Iterator[str]:
    if isinstance(value, PlaceName) and Position(value).on_grid:
        yield Position(value).cell
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _cells_in(item)
