"""The line at the top of every screen, which says whose turn it is, and the news."""

from markupsafe import Markup

from matchwar.core.players import PLAYER, Player
from matchwar.reports.war.map.gazetteer import called
from matchwar.war.armies.engagements import running_round
from matchwar.war.combat.retreats import owing
from matchwar.web import news
from matchwar.web.accounts import account
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.visit import Visit


def line(visit: Visit, *, is_board: bool) -> Markup:
    with visit.campaign.reading() as world:
        if "amending" in visit.query:
            told = account(visit.campaign, world, visit.number("amending"))
            return render("frame/amending.jinja", told=told)
        running = running_round(world)
        turn = world.get(Player, running.turn) if running else None
        me = PLAYER.of(world, visit.player) if visit.player else None
        box = owing(world, me)
        return news.cried(visit.campaign, world, is_board=is_board) + render(
            "frame/turn.jinja",
            round=running and running.id,
            turn=turn and turn.name,
            me=visit.player,
            retreat=box and box.position and (box.ref, called(world, box.position)),
            wears=worn(world).get(turn.name if turn else visit.player or "", ""),
        )
