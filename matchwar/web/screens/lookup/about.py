"""What the command line tells of one box or place."""

from markupsafe import Markup

from matchwar.core.phrases.phrase import Phrase
from matchwar.reports.war.armies.players import BoxShow
from matchwar.reports.war.combat.fronts import CellShow
from matchwar.reports.war.territory.lands import PatentShow
from matchwar.web.rendering import render
from matchwar.web.screens import lookup
from matchwar.web.visit import Visit

_TELLERS: dict[str, type[Phrase]] = {
    "box": BoxShow,
    "cell": CellShow,
    "province": PatentShow,
}


def show(visit: Visit) -> Markup:
    for kind, query in _TELLERS.items():
        if name := visit.query.get(kind):
            return render("lookup/about.jinja", reply=visit.say(*query.words.split(), "--", name))
    return lookup.show(visit)
