"""The part of the map that play never changes. A page fetches it once."""

from markupsafe import Markup

from matchwar.pages.map_ground import ground
from matchwar.web.chart import chart
from matchwar.web.rendering import render
from matchwar.web.visit import Visit


def show(visit: Visit) -> Markup:
    drawn = chart(visit.campaign)
    return render("map/ground.jinja", ground=ground(drawn.report), map_picture=drawn.picture)
