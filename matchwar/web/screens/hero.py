"""A hero's life, and whether it can be crowned."""

from typing import NamedTuple

from markupsafe import Markup

from matchwar.core.verdict import Verdict
from matchwar.index import Rule
from matchwar.reports.campaign.photos import photos_of
from matchwar.reports.war.armies.heroes import kill_record
from matchwar.reports.war.armies.search import PAGE
from matchwar.war.armies.army_names import HERO
from matchwar.war.crowns.crowns import Coronation
from matchwar.web.rendering import render
from matchwar.web.screens.roll import page_asked
from matchwar.web.visit import Visit
from matchwar.wording.verdicts import reason
from matchwar.wording.war.armies.heroes import full_name, honours, tell_deed, whereabouts


class Crowning(NamedTuple):
    """What `check crown` says of the next step to the throne."""

    is_begun: bool
    findings: list[tuple[bool, str]]
    is_legal: bool
    can_be_forced: bool


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        found = HERO.of(world, visit.query.get("hero", ""))
        record = kill_record(world, found)
        photos = photos_of(world, found)
    page = page_asked(visit)
    earlier = record["life"][::-1][(page - 1) * PAGE :]
    return render(
        "lookup/hero.jinja",
        hero=record,
        who=found.ref,
        photos=photos,
        may_write=visit.may_write,
        title=full_name(record),
        honours=honours(record),
        whereabouts=whereabouts(record),
        crowning=None if found.is_dead or record["is_king"] else _crowning(visit, found.ref),
        life=[(deed, tell_deed(deed)) for deed in earlier[:PAGE]],
        page=page,
        has_more=len(earlier) > PAGE,
    )


def _crowning(visit: Visit, ref: str) -> Crowning:
    def check(*, finish: bool) -> Verdict:
        return visit.campaign.check(Coronation(hero=ref, finish=finish))

    verdict = check(finish=False)
    if is_begun := any(found.rule is Rule.CROWN_ALREADY for found in verdict.violations):
        verdict = check(finish=True)
    findings = dict.fromkeys([*verdict.checklist, *verdict.violations])
    told = [(finding.met, reason(finding)) for finding in findings]
    return Crowning(is_begun, told, verdict.ok, verdict.can_be_forced)
