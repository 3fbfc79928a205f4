"""The tournament: opening it, entering, the pairs and the bracket, and those of the past."""

from typing import NamedTuple

from markupsafe import Markup

from matchwar.core.players import PLAYER, Player
from matchwar.core.world import World
from matchwar.reports.war.armies.heroes import by_kills
from matchwar.reports.war.tournaments.tournaments import tournament_report
from matchwar.war.armies.absence import at_war
from matchwar.war.armies.engagements import Contestant
from matchwar.war.map.geography import Province
from matchwar.war.rows import Entrant, Hero, HeroState, Tournament
from matchwar.war.tournaments import circles
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.sentences import name
from matchwar.wording.war.tournaments import brackets


class Jouster(NamedTuple):
    ref: str
    hero: Hero | None
    player: str
    unnamed: int = 0
    """How many, if it stands for all of a player's."""


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        running = circles.running(world)
        read = world.get(Tournament, visit.number("held")) if "held" in visit.query else None
        player = PLAYER.of(world, visit.query.get("player") or visit.player or "@p1")
        if running and "enter" in visit.query:
            template, values = "enter", _entering(world, player)
        elif running and read in (None, running):
            template, values = "running", _running(visit, world, running)
        elif "open" in visit.query or not world.last(Tournament):
            prizes = [one.mention(world) for one in world.find(Province, patent=player.id)]
            template, values = "open", {"prizes": sorted(prizes, key=name)}
        else:
            template, values = "past", {}
        shown = read or world.last(Tournament)
        return render(
            f"tournament/{template}.jinja",
            report=shown and tournament_report(world, shown),
            held=world.find(Tournament)[::-1],
            is_running=running is not None,
            player=player,
            players=at_war(world),
            colours=worn(world),
            say=brackets,
            **values,
        )


def _entering(world: World, player: Player) -> dict[str, object]:
    entered, free = set(circles.heroes_in(world)), (HeroState.FREE, HeroState.VOLUNTEER)
    own = (hero for hero in world.find(Hero, owner=player.id) if hero.state in free)
    unnamed = sum(entrant.unnamed for entrant in world.find(Entrant, player=player.id))
    return {"heroes": by_kills([hero for hero in own if hero not in entered]), "unnamed": unnamed}


def _running(visit: Visit, world: World, tournament: Tournament) -> dict[str, object]:
    entrants = [
        _jouster(world, circles.contestant(world, one), one.unnamed) for one in world.find(Entrant)
    ]
    left = sum(one.unnamed or 1 for one in entrants)
    drawn = circles.drawn_pairs(world, tournament)
    pairs = [[_jouster(world, who) for who in pair] for pair in drawn]
    tapped = [one for one in entrants if one.ref in visit.query.getlist("who")][:2]
    if tapped[1:]:
        pairs = [tapped]
    elif left == 2 and not pairs and tournament.begun:
        # The final needs no draw.
        pairs = [[entrants[0], entrants[-1]]]
    return {
        "entrants": entrants,
        "left": left,
        "pairs": pairs,
        "tapped": [one.ref for one in tapped],
        "has_begun": tournament.begun,
    }


def _jouster(world: World, who: Contestant, unnamed: int = 0) -> Jouster:
    if isinstance(who, Hero):
        return Jouster(who.ref, who, world.the(Player, who.owner).name)
    return Jouster(who.ref, None, who.name, unnamed)
