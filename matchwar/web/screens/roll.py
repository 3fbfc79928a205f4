"""The roll of honour, a page at a time."""

from markupsafe import Markup

from matchwar.core.players import players
from matchwar.reports.mentions import names
from matchwar.reports.war.armies.search import RollPage
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.war.armies.heroes import full_name


def show(visit: Visit) -> Markup:
    page, player = page_asked(visit), visit.query.get("player") or None
    with visit.campaign.reading() as world:
        report, everyone = RollPage(page=page, player=player).asked_of(world), players(world)
    return render(
        "lookup/roll.jinja",
        roll=report,
        page=page,
        player=player,
        players=names(everyone),
        full_name=full_name,
    )


def page_asked(visit: Visit) -> int:
    typed = visit.query.get("page", "")[:6]
    return max(1, int(typed)) if typed.isdecimal() else 1
