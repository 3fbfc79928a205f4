"""A hero's page, from which all that can be done with it starts."""

from markupsafe import Markup

from matchwar.reports.campaign.photos import photos_of
from matchwar.reports.war.armies.heroes import kill_record, ranking
from matchwar.reports.war.armies.roll import with_place_names
from matchwar.reports.war.map.gazetteer import spots_today
from matchwar.war.armies.army_names import HERO
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.war.armies import heroes


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        found = HERO.of(world, visit.query.get("hero", ""))
        record = kill_record(world, found)
        record["life"] = with_place_names(record["life"], spots_today(world))
        return render(
            "hero/hero.jinja",
            hero={**record, "rank": ranking(world)(found)},
            who=found.ref,
            photos=photos_of(world, found),
            colours=worn(world),
            may_write=visit.may_write,
            say=heroes,
        )
