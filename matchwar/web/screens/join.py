"""Saying who holds the phone."""

from markupsafe import Markup

from matchwar.core.players import players
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.visit import Visit


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        return render("frame/join.jinja", players=players(world), colours=worn(world))
