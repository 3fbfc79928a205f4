"""The Map screen, whose tools log as much detail as the table cares to give.

All that is chosen and not yet logged is in its address, and so outlasts others' entries.
"""

from markupsafe import Markup

from matchwar.core.players import PLAYER
from matchwar.core.world import World
from matchwar.war.armies.engagements import phase
from matchwar.war.combat.retreats import owed_by, owing
from matchwar.war.rows import Phase
from matchwar.web.screens.map import deploying, drafts, hand, marches, retreats
from matchwar.web.screens.map.frame import Frame
from matchwar.web.visit import Visit

_DRAFTS = {"lands": drafts.lands, "table": drafts.as_on_the_table, "patents": drafts.patents}


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        who = visit.query.get("player") or visit.player
        player = PLAYER.of(world, who) if who and visit.may_write else None
        tool = visit.query.get("tool") or _likely_tool(visit, world)
        if player and tool in _DRAFTS:
            return _DRAFTS[tool](Frame(visit, world, player, tool), player)
        frame = Frame(visit, world, player, "marches")
        if player and phase(world) is Phase.DEPLOY:
            return deploying.show(frame, player)
        box = hand.held(frame) or owing(world, player)
        return retreats.show(frame, box) if box and owed_by(world, box) else marches.show(frame)


def _likely_tool(visit: Visit, world: World) -> str:
    """With no box on the map, only lands can change hands."""
    is_bare = phase(world) is Phase.TURNS and not hand.on_map(world)
    return "lands" if is_bare and "box" not in visit.query else "marches"
