"""Every hero that a force could field, for the Fight screen to search."""

from markupsafe import Markup

from matchwar.war.armies.army_names import FORCE
from matchwar.war.combat import appearing
from matchwar.web.rendering import render
from matchwar.web.visit import Visit


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        heroes = appearing.at_hand(world, FORCE.of(world, visit.query.get("force", "")))
    return render("fight/heroes.jinja", heroes=sorted(heroes, key=lambda hero: -hero.kills))
