"""The line at the top of every screen, which says whose turn it is."""

from markupsafe import Markup

from matchwar.core.players import Player
from matchwar.war.armies.engagements import running_round
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.visit import Visit


def line(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        running = running_round(world)
        turn = world.get(Player, running.turn) if running else None
        return render(
            "frame/turn.jinja",
            round=running and running.id,
            turn=turn and turn.name,
            me=visit.player,
            wears=worn(world).get(turn.name if turn else visit.player or "", ""),
        )
