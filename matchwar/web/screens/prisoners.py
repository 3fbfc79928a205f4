"""The prisons, and the release, exchange and enlisting of those in one."""

from markupsafe import Markup

from matchwar.reports.war.armies.players import BoxList
from matchwar.reports.war.prisoners.prisoners import LotSummary, PrisonersList
from matchwar.web.rendering import render
from matchwar.web.visit import Visit

MOST_HEROES = 100
"""Those beyond are reached from their own pages."""


def show(visit: Visit) -> Markup:
    lots = visit.campaign.ask(PrisonersList())["lots"]
    captor, owner = visit.query.get("captor", ""), visit.query.get("owner", "")
    held = _in_prison(lots, captor, owner)
    if held is None:
        lots.sort(key=lambda lot: (lot["captor"] != visit.player, lot["owner"] != visit.player))
        return render("prisoners/prisoners.jinja", lots=lots)
    theirs, hero = _in_prison(lots, owner, captor), visit.query.get("hero")
    deed = visit.query.get("do") or ("exchange" if theirs else "release")
    held["heroes"].sort(key=lambda name: name != hero)
    return render(
        "prisoners/prison.jinja",
        held=held,
        theirs=theirs,
        hero=hero,
        deed=deed,
        boxes=visit.campaign.ask(BoxList(player=captor))["boxes"] if deed == "enlist" else [],
        most=MOST_HEROES,
    )


def _in_prison(lots: list[LotSummary], captor: str, owner: str) -> LotSummary | None:
    wanted = (captor, owner, None)
    return next(
        (lot for lot in lots if (lot["captor"], lot["owner"], lot["place"]) == wanted), None
    )
