"""The one button that moves the round on: it starts it, ends deployment, or ends a turn."""

from typing import Literal, NamedTuple

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.index import entry_model
from matchwar.war.armies import forces
from matchwar.war.armies.absence import at_war
from matchwar.war.armies.engagements import running_round
from matchwar.war.rounds.turns import has_turn
from matchwar.war.rows import Box, Round
from matchwar.web.colours import worn
from matchwar.web.screens import setup
from matchwar.web.visit import Visit
from matchwar.wording.sentences import _


class TurnButton(NamedTuple):
    kind: Literal["setup", "turn"]
    label: str
    warning: str = ""
    wears: str = ""


def button(visit: Visit, world: World) -> TurnButton:
    running = running_round(world)
    if running is None:
        return TurnButton(
            "setup", _("Set up the war") if setup.is_due(world) else _("Start a round")
        )
    if running.turn is None:
        late = _undeployed(visit, world, running)
        warning = _("This ends everybody's deployment.[ Not deployed yet: {late}.|]", late=late)
        return TurnButton("turn", _("First turn"), warning)
    player = world.the(Player, running.turn).name
    whose = _("End my turn") if player == visit.player else _("End {player}'s turn", player=player)
    return TurnButton("turn", whose, wears=worn(world)[player])


def _undeployed(visit: Visit, world: World, running: Round) -> list[str]:
    """List the players who have placed or moved no box since the round began."""
    named: set[str] = set()
    for record in visit.campaign.journal.backwards():
        if record.number == running.entry:
            break
        if (model := entry_model(record.words)).changes_map:
            named |= {ref for _field, ref in model.refs(record.entry)}
    boxes = [box for box in world.find(Box) if box.position]
    ready = {box.player for box in boxes if {box.ref, forces.commander(world, box).ref} & named}
    return [one.name for one in at_war(world) if one.id not in ready and has_turn(world, one)]
