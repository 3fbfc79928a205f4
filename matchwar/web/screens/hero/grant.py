"""Granting a hero a county or a duchy."""

from markupsafe import Markup

from matchwar.core.players import Player
from matchwar.core.spelling.folding import fold
from matchwar.reports.mentions import name_by_id
from matchwar.war.armies.army_names import HERO
from matchwar.war.crowns.grants import Grant
from matchwar.war.map.geography import Province
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.sentences import name
from matchwar.wording.verdicts import reason


def show(visit: Visit) -> Markup:
    is_duchy = "duchy" in visit.query
    with visit.campaign.reading() as world:
        hero, provinces = HERO.of(world, visit.query.get("hero", "")), world.find(Province)
        lands: dict[str, tuple[str, str | None]] = {
            one.duchy if is_duchy else one.id: (name(one.its_duchy), None)
            if is_duchy
            else (name(one.mention(world)), name_by_id(world, Player, one.patent))
            for one in provinces
        }
        verdict = visit.campaign.check(Grant(hero=hero.ref, land=provinces[0].id))
        return render(
            "hero/grant.jinja",
            hero=hero,
            is_duchy=is_duchy,
            lands=sorted(lands.items(), key=lambda land: fold(land[1][0])),
            colours=worn(world),
            why=list(map(reason, verdict.violations)),
        )
