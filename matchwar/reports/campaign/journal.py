"""The journal, for reading."""

from collections.abc import Iterable, Iterator
from itertools import islice

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.ledger.journal import Record
from matchwar.reports.campaign import subjects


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
    amended: bool = False,
    about: str | None = None,
    last: int | None = None,
) -> list[JournalLine]:
    """List live entries in the order of play. A withdrawn one follows the number before it.

    Only with `amended` does an entry say what it was before it was amended.
    """
    journal = campaign.journal
    with campaign.reading() as world:
        records, erased = journal.backwards(), set[int]()
        if withdrawn:
            records, erased = _among(records, journal.withdrawn()), journal.erased_numbers()
        if about:
            records = subjects.about(campaign, world, records, about)
        if not amended:
            records = (record._replace(was=None) for record in records)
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
