"""The board, for a television. It follows the action: the map, a front, a bracket, the cards."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import islice

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.facts import PlaceName
from matchwar.core.pictures import Photo
from matchwar.core.world import World
from matchwar.elements.game.games import CardPlay
from matchwar.elements.rows import Game
from matchwar.index import entry_model
from matchwar.ledger.journal import Record
from matchwar.reports.campaign.photos import PhotoReport, photo_report
from matchwar.reports.elements.game.cards import CardsShow
from matchwar.reports.war.combat import facing
from matchwar.reports.war.tournaments.tournaments import TournamentShow
from matchwar.war.armies import forces
from matchwar.war.corrections.map_change import MapSet
from matchwar.war.map.geography import Position
from matchwar.war.tournaments.tournaments import InTournament, TournamentOpen
from matchwar.web import boxes
from matchwar.web.accounts import account
from matchwar.web.chart import chart, mark, squares_of
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.screens.cards.battle import last_deed
from matchwar.web.screens.fight import answer, ground
from matchwar.web.screens.now import standings
from matchwar.web.screens.now.owed import owed
from matchwar.web.visit import Visit
from matchwar.wording.elements.battle.units import effects_on
from matchwar.wording.elements.game.features import feature
from matchwar.wording.war.tournaments import brackets

_LAST = 9
_NEW = timedelta(seconds=20)
"""For how long a photograph is shown. photos.css takes it away as long after."""


def show(visit: Visit) -> Markup:
    campaign = visit.campaign
    with campaign.reading() as world:
        last = list(islice(campaign.journal.backwards(), _LAST))
        action = _action(last)
        return render(
            "board/board.jinja",
            chart=chart(campaign),
            scene=_scene(visit, world, last),
            photo=_new_photo(campaign, world),
            standings=standings(campaign),
            colours=worn(world),
            marks=[mark("action", cell) for cell in action],
            focus=squares_of(action),
            owed=list(owed(world)),
            entries=[account(campaign, world, record.number) for record in last],
            code=visit.watch_code,
        )


def _scene(visit: Visit, world: World, last: list[Record]) -> Markup | None:
    """Draw what the latest play was about, unless that is the map."""
    lately = facing.fought_lately(world, visit.campaign.journal)
    for record in last:
        model = entry_model(record.words)
        if issubclass(model, TournamentOpen | InTournament):
            report = TournamentShow().asked_of(world)
            return render("board/tournament.jinja", report=report, say=brackets)
        if issubclass(model, CardPlay) and world.last(Game):
            return render(
                "board/cards.jinja",
                table=CardsShow().asked_of(world),
                last=last_deed(visit.campaign),
                colours=worn(world),
                effects_on=effects_on,
                feature=feature,
            )
        if lately and lately[0].entry == record.number:
            is_on_map = lately[0].clash and lately[0].clash.position and not lately[0].storm
            return (
                None
                if is_on_map
                else _front(visit, world, facing.front_of(world, lately, lately[0]))
            )
        if model.passes_turn or model.changes_map:
            break
    return None


def _front(visit: Visit, world: World, front: facing.Facing) -> Markup:
    colours = worn(world)
    return render(
        "board/front.jinja",
        sides=[
            (boxes.banner(world, one), colours[forces.commander(world, one).name])
            for one in front[:2]
        ],
        ground=ground.of(world, front, None),
        last=answer.of(visit, world, front, colours),
    )


def _new_photo(campaign: Campaign, world: World) -> PhotoReport | None:
    photo = world.last(Photo)
    logged = campaign.last_event(photo.entry, "log") if photo else None
    if photo and logged and Viewpoint().is_within(_NEW, logged):
        return photo_report(world, photo)
    return None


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
