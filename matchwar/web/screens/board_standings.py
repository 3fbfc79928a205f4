"""The board's standings. They are slow to count, so the board fetches them apart from the rest."""

from markupsafe import Markup

from matchwar.web.chart import chart
from matchwar.web.rendering import render
from matchwar.web.tally import tally
from matchwar.web.visit import Visit


def show(visit: Visit) -> Markup:
    campaign = visit.campaign
    liveries = {player.name: player for player in chart(campaign).pieces.players}
    sides = tally(campaign)["sides"]
    return render("board_standings.jinja", sides=sides, liveries=liveries)
