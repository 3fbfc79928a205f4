"""The journal, for reading."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.facts import to_json
from matchwar.core.rows import Named
from matchwar.ledger.journal import Record
from matchwar.war.armies.army_names import WHO

_MERGES = ("heroes-merged", "players-merged")


class JournalLine(Dated):
    entry: int
    by: str | None
    command: str
    note: str | None
    forced: bool
    overruled: list[str]
    erased: bool
    undone: bool
    revision: str | None
    was: str | None


def entries(
    campaign: Campaign,
    *,
    withdrawn: bool = False,
    about: str | None = None,
    last: int | None = None,
) -> list[JournalLine]:
    """List live entries in the order of play. A withdrawn one follows the number before it."""
    journal = campaign.journal
    with campaign.reading() as world:
        records, erased = journal.backwards(), set[int]()
        if withdrawn:
            records, erased = _among(records, journal.withdrawn()), journal.erased_numbers()
        if about:
            records = _about(campaign, records, WHO.of(world, about))
        authors = campaign.authors()
        return [
            _line(record, authors.get(record.author or 0), erased)
            for record in islice(records, last)
        ][::-1]


def _among(live: Iterable[Record], withdrawn: Iterable[Record]) -> Iterator[Record]:
    """Yield both kinds together, the latest first."""
    waiting = sorted(withdrawn, key=lambda record: record.number)
    for record in live:
        while waiting and waiting[-1].number > record.number:
            yield waiting.pop()
        yield record
    yield from reversed(waiting)


def _about(campaign: Campaign, records: Iterable[Record], subject: Named) -> Iterator[Record]:
    """Keep the entries about a subject, and about whatever has been merged into it."""
    ids = {subject.id}
    for record in records:
        refs = re.findall(rf'(?<=[":,])@{subject.tag}(\d+)(?=[":,])', to_json(record.entry))
        changes = [c for c in campaign.journal.changes(record.id) if c.table == subject.table]
        if ids & {*map(int, refs), *(change.id for change in changes)}:
            if record.live and any(fact.kind in _MERGES for fact in record.facts):
                ids.update(map(int, refs))
            yield record


def _line(record: Record, by: str | None, erased: set[int]) -> JournalLine:
    return {
        "entry": record.number,
        **dated(record.at),
        "by": by,
        "command": record.command,
        "note": record.entry.get("note"),
        "forced": bool(record.overruled),
        "overruled": record.overruled,
        "erased": not record.live,
        "undone": not record.live and record.number not in erased,
        "revision": record.revision,
        "was": record.was,
    }
