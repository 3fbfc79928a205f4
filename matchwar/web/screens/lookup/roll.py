"""The roll of honour, a page at a time."""

from markupsafe import Markup

from matchwar.core.players import players
from matchwar.reports.mentions import names
from matchwar.reports.war.armies.search import RollPage
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.war.armies.heroes import full_name


def show(visit: Visit) -> Markup:
    page, player = visit.page, visit.query.get("player") or None
    with visit.campaign.reading() as world:
        report, everyone = RollPage(page=page, player=player).asked_of(world), players(world)
        colours = worn(world)
    return render(
        "lookup/roll.jinja",
        roll=report,
        page=page,
        player=player,
        players=names(everyone),
        full_name=full_name,
        colours=colours,
    )
