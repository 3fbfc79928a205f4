"""What the command line tells of one player, box, place or card."""

from markupsafe import Markup

from matchwar.web.rendering import render
from matchwar.web.screens import lookup
from matchwar.web.visit import Visit

_TELLERS = {
    "player": ("player", "show"),
    "box": ("box", "show"),
    "cell": ("cell", "show"),
    "province": ("patent", "show"),
    "card": ("cards", "stats"),
}


def show(visit: Visit) -> Markup:
    for kind, words in _TELLERS.items():
        if name := visit.query.get(kind):
            return render("lookup/about.jinja", reply=visit.say(*words, "--", name))
    return lookup.show(visit)
