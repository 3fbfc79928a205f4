"""The journal, for reading."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from matchwar.campaign import Campaign
from matchwar.core.facts import Data, to_json
from matchwar.core.rows import Named
from matchwar.ledger.journal import Record
from matchwar.war.words import WHO


def entries(
    campaign: Campaign,
    *,
    withdrawn: bool = False,
    about: str | None = None,
    last: int | None = None,
) -> list[Data]:
    """Live entries in the order of play. Withdrawn ones follow the entry numbered before them."""
    journal = campaign.journal
    with campaign.reading() as world:
        records, erased = journal.backwards(), set[int]()
        if withdrawn:
            records, erased = _among(records, journal.withdrawn()), journal.erased_numbers()
        if about:
            subject = WHO.of(world, about)
            records = (record for record in records if _concerns(campaign, record, subject))
        return [_line(record, erased) for record in islice(records, last)][::-1]


def _among(live: Iterable[Record], withdrawn: Iterable[Record]) -> Iterator[Record]:
    """Both kinds together, the latest first."""
    waiting = sorted(withdrawn, key=lambda record: record.number)
    for record in live:
        while waiting and waiting[-1].number > record.number:
            yield waiting.pop()
        yield record
    yield from reversed(waiting)


def _concerns(campaign: Campaign, record: Record, subject: Named) -> bool:
    if re.search(rf'[":,]{subject.ref}[":,]', to_json(record.entry)):
        return True
    changes = campaign.journal.changes(record.id)
    return any((change.table, change.id) == (subject.table, subject.id) for change in changes)


def _line(record: Record, erased: set[int]) -> Data:
    return {
        "entry": record.number,
        "at": record.at,
        "command": record.command,
        "note": record.entry.get("note"),
        "forced": bool(record.overruled),
        "overruled": record.overruled,
        "erased": not record.live,
        "undone": not record.live and record.number not in erased,
        "revision": record.revision,
        "was": record.was,
    }
