"""The tournament: opening it, entering, the draw, and the winner of each pair."""

from markupsafe import Markup

from matchwar.reports.war.armies.search import PAGE
from matchwar.reports.war.tournaments.offers import TournamentOffers
from matchwar.web.rendering import render
from matchwar.web.screens.lookup import letters_typed
from matchwar.web.visit import Visit
from matchwar.wording.war.tournaments import brackets


def show(visit: Visit) -> Markup:
    letters, player = letters_typed(visit), visit.query.get("player") or None
    offers = visit.campaign.ask(TournamentOffers(letters=letters or None, player=player))
    latest = offers["latest"]
    heading = list(brackets.heading(latest)) if latest else []
    if latest is None or latest["finished"]:
        last = [*heading, brackets.ending(latest)] if latest else []
        host = player or visit.player
        return render("tournament/open.jinja", prizes=offers["prizes"], host=host, last=last)
    return render(
        "tournament/tournament.jinja",
        **offers,
        heading=heading,
        letters=letters,
        player=player,
        most=PAGE,
    )
