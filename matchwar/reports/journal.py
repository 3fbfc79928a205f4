"""The journal, for reading."""

import re

from matchwar.campaign import OPENING, Campaign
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
        if last and not (about or withdrawn):
            return [_line(record, set()) for record in reversed(journal.latest(last))]
        records = list(journal.live())
        if withdrawn:
            for record in journal.withdrawn():
                before = [i for i, other in enumerate(records) if other.number < record.number]
                records.insert(before[-1] + 1 if before else 0, record)
        records = [record for record in records if record.number != OPENING]
        if about:
            subject = WHO.of(world, about)
            records = [record for record in records if _concerns(campaign, record, subject)]
        erased = journal.erased_numbers()
        return [_line(record, erased) for record in records[-(last or 0) :]]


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
