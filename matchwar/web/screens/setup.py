"""Setting up in the players' order: who plays, their homes, the patents, and the round."""

from markupsafe import Markup

from matchwar.core.house import house_rule
from matchwar.core.players import Player
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.war.armies.absence import at_war
from matchwar.war.armies.engagements import running_round
from matchwar.war.map.geography import Province
from matchwar.war.rounds.turns import seating
from matchwar.war.rows import Round
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.sentences import name

STEPS = ("players", "homes", "patents", "round")


def is_due(world: World) -> bool:
    """Say whether the war has yet to be set up."""
    return not world.last(Round) and not any(one.patent for one in world.find(Province))


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        step = visit.query.get("step")
        step = step if step in STEPS else STEPS[0 if is_due(world) else -1]
        players, provinces = at_war(world), world.find(Province)
        duchies = {one.duchy: name(one.its_duchy) for one in provinces}
        order = _order(visit, world, players)
        return render(
            f"setup/{step}.jinja",
            step=step,
            players=players,
            colours=worn(world),
            chooser=_chooser(visit, players),
            duchies=dict(sorted(duchies.items(), key=lambda duchy: fold(duchy[1]))),
            provinces=[{"patent": one.patent, "called": one.mention(world)} for one in provinces],
            order=order,
            is_as_joined=order == players,
            needs_beer=house_rule(world, "beer") == "on",
            running=running_round(world),
        )


def _chooser(visit: Visit, players: list[Player]) -> Player | None:
    """Find whose home is being chosen: the one named, or else the next who has none."""
    named = [one for one in players if one.ref == visit.query.get("player")]
    homeless = [one for one in players if not (one.home or one.lord)]
    homeless.sort(key=lambda one: one.name != visit.player)
    return next(iter(named or homeless), None)


def _order(visit: Visit, world: World, players: list[Player]) -> list[Player]:
    """Seat the players as the address says, or else as in the last round."""
    seats = {id: seat for seat, id in enumerate(seating(world, world.last(Round)))}
    asked = {ref: seat for seat, ref in enumerate(visit.query.get("order", "").split(","))}
    return sorted(players, key=lambda one: (asked.get(one.ref, len(asked)), seats[one.id]))
