"""The Table tab: what is owed, who leads, and a door to each thing that happens between fights."""

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.reports.campaign.standings import StandingsReport, standings_after
from matchwar.reports.war.prisoners.prisoners import lots
from matchwar.web import turns
from matchwar.web.colours import worn
from matchwar.web.evenings import played
from matchwar.web.rendering import render
from matchwar.web.screens.now.owed import owed
from matchwar.web.sharing import once_a_tick
from matchwar.web.visit import Visit


@once_a_tick
def standings(campaign: Campaign) -> StandingsReport:
    return standings_after(campaign, next(reversed(played(campaign)), None))


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        held = [(lot, lot["unnamed"] + len(lot["heroes"])) for lot in lots(world)]
        return render(
            "now/now.jinja",
            owed=list(owed(world)),
            standings=standings(visit.campaign),
            colours=worn(world),
            mine=sum(count for lot, count in held if lot["captor"] == visit.player),
            ours=sum(count for lot, count in held if lot["owner"] == visit.player),
            turn=turns.button(visit, world),
        )
