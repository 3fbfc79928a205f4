"""Who logged what, and mending it."""

from markupsafe import Markup

from matchwar.campaign.rewriting import stored_entry
from matchwar.core.kinds import Whole
from matchwar.reports.journal import entries
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.web.rendering import render
from matchwar.web.visit import Visit

SHOWN = 15
MOST_SHOWN = 500


def show(visit: Visit) -> Markup:
    last = Whole(1, MOST_SHOWN).read(visit.query.get("last", SHOWN))
    with visit.campaign.reading():
        lines = entries(visit.campaign, last=last)[::-1]
        reversed_scores = {line["entry"]: _reversed(visit, line["entry"]) for line in lines}
    more = min(last * 3, MOST_SHOWN) if len(lines) == last < MOST_SHOWN else None
    return render("journal.jinja", lines=lines, reversed_scores=reversed_scores, more=more)


def _reversed(visit: Visit, number: int) -> str | None:
    record = visit.campaign.journal.numbered(number)
    entry = stored_entry(record) if record and record.words == Skirmish.words else None
    return entry.score[::-1] if isinstance(entry, Skirmish) else None
