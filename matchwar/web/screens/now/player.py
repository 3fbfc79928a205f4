"""A player's page: what their side has, and what they still lack."""

from markupsafe import Markup

from matchwar.core.players import PLAYER
from matchwar.reports.war.territory.goals import goals_of
from matchwar.war.map.geography import Province
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.screens.now import standings
from matchwar.web.visit import Visit
from matchwar.wording.war.territory.goals import for_the_crown


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        player = PLAYER.of(world, visit.query.get("player", ""))
        sides, goals = standings(visit.campaign)["sides"], goals_of(world, player)
        return render(
            "now/player.jinja",
            player=player,
            colours=worn(world),
            side=next(
                (one for one in sides if player.name in (one["lord"], *one["vassals"])), None
            ),
            provinces=[one.mention(world) for one in world.find(Province, patent=player.id)],
            goals=goals["provinces"],
            crown=[for_the_crown(goals)],
        )
