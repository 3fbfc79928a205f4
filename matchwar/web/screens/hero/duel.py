"""A duel outside any skirmish: whom a hero meets, and who breaks."""

from markupsafe import Markup

from matchwar.core.players import Player
from matchwar.war.armies.absence import at_war
from matchwar.war.armies.army_names import HERO, WHO
from matchwar.war.rows import Hero
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.screens.lookup import heroes_sought, letters_typed
from matchwar.web.visit import Visit


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        hero = HERO.of(world, visit.query.get("hero", ""))
        pair = [hero, *(WHO.of(world, ref) for ref in visit.query.getlist("rival")[:1])]
        return render(
            "hero/duel.jinja",
            hero=hero,
            pair=[
                (one, world.the(Player, one.owner).name if isinstance(one, Hero) else one.name)
                for one in pair
            ],
            letters=letters_typed(visit),
            rivals=[
                one
                for one in heroes_sought(visit, world)
                if one["state"] not in ("dead", "prisoner") and one["number"] != hero.id
            ],
            players=at_war(world),
            colours=worn(world),
        )
