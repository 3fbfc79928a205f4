"""Who logged what, and mending it."""

from itertools import islice

from markupsafe import Markup

from matchwar.campaign.rewriting import stored_entry
from matchwar.core.phrases.kinds import Whole
from matchwar.ledger.journal import Record
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.retyping import retyped
from matchwar.wording.verdicts import sentence

SHOWN = 15
MOST_SHOWN = 500
MOST_SENTENCES = 8


def show(visit: Visit) -> Markup:
    last = Whole(1, MOST_SHOWN).read(visit.query.get("last", SHOWN))
    with visit.campaign.reading():
        records = list(islice(visit.campaign.journal.backwards(), last))
        authors = visit.campaign.authors()
        entries = [_told(record, authors.get(record.author or 0)) for record in records]
    more = min(last * 3, MOST_SHOWN) if len(entries) == last < MOST_SHOWN else None
    return render("journal/journal.jinja", entries=entries, more=more, tick=visit.campaign.tick)


def _told(record: Record, by: str | None) -> Markup:
    """Tell an entry in the words that answered it."""
    command = retyped(record.command)
    entry = stored_entry(record) if record.words == Skirmish.words else None
    return render(
        "journal/entry.jinja",
        number=record.number,
        by=by,
        sentences=tuple(map(sentence, record.facts[:MOST_SENTENCES])) or (command,),
        note=record.entry.get("note"),
        is_amended=record.revision == "amended",
        is_overruled=bool(record.overruled),
        command=command,
        reversed_score=entry.score[::-1] if isinstance(entry, Skirmish) else None,
    )
