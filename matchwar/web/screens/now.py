"""The Now screen: whose turn it is, what is owed, a player's goals and the standings."""

from markupsafe import Markup

from matchwar.core.players import PLAYER
from matchwar.core.world import World
from matchwar.reports.campaign.standings import standings
from matchwar.reports.campaign.status import Status
from matchwar.reports.war.territory.goals import goals_of
from matchwar.war.armies.absence import at_war
from matchwar.war.armies.army_names import HERO
from matchwar.war.crowns.crowns import Coronation
from matchwar.war.rows import Crown
from matchwar.web import turns
from matchwar.web.rendering import render
from matchwar.web.sharing import once_a_tick
from matchwar.web.visit import Visit
from matchwar.wording.blocks import Grid
from matchwar.wording.campaign.standings import standings as standings_view
from matchwar.wording.campaign.status import owed
from matchwar.wording.war.territory.goals import goals as goals_view

_standings = once_a_tick(standings)


def show(visit: Visit) -> Markup:
    """Show where play stands, with the goals of this player or of the one that `goals` names."""
    aspirant = visit.query.get("goals") or visit.player
    with visit.campaign.reading() as world:
        table = list(standings_view(_standings(visit.campaign)))
        status = Status().answer(world)
        return render(
            "now/now.jinja",
            status=status,
            turn=turns.button(visit, world),
            player=visit.player,
            owed=[sentence.strip() for sentence in owed(status)],
            candidates=_ready_for_crown(world),
            players=[one.name for one in at_war(world)],
            aspirant=aspirant,
            goals=list(goals_view(goals_of(world, PLAYER.of(world, aspirant)))) if aspirant else [],
            sides=next((block for block in table if isinstance(block, Grid)), None),
            remarks=[block for block in table if not isinstance(block, Grid)],
        )


def _ready_for_crown(world: World) -> list[str]:
    """List the candidates whose coronation may be finished now."""
    refs = (f"@{crown.hero}" for crown in world.find(Crown, crowned=False))
    return [
        HERO.spell(world, ref) for ref in refs if Coronation(hero=ref, finish=True).is_legal(world)
    ]
