"""Naming the fortress of a storm. The defender's own come first."""

from markupsafe import Markup

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import Whole
from matchwar.core.players import Player
from matchwar.core.spelling.folding import fold
from matchwar.reports.war.map.gazetteer import called
from matchwar.war.armies import forces
from matchwar.war.combat import storms
from matchwar.war.map.geography import Cell, Province
from matchwar.war.rows import CITADEL_STAGES, StormRecord
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.screens.fight.questions import storm_command
from matchwar.web.visit import Visit
from matchwar.wording.sentences import name


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        storm = world.get(StormRecord, Whole(1, 10**15).read(visit.query.get("storm", "")))
        if storm is None or storm.ending:
            raise Unusable("no-route")
        colours, offered = worn(world), []
        for at in (province.capital for province in world.find(Province)):
            holder = world.get(Player, world.the(Cell, at).holder)
            if storm.stage not in CITADEL_STAGES or storms.has_citadel(world, at):
                is_theirs = forces.allied(world, holder.id if holder else None, storm.defender)
                naming = storm_command(world, storm.replace(fortress=at), storms.next_stage(storm))
                wears = colours[holder.name] if holder else ""
                offered.append((not is_theirs, name(called(world, at)), wears, naming))
    offered.sort(key=lambda one: (one[0], fold(one[1])))
    return render("fight/fortress.jinja", fortresses=[one[1:] for one in offered])
