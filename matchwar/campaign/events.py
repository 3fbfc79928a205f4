"""What has been done lately, and by whom."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from matchwar.campaign.writer import JournalWriter
from matchwar.ledger.journal import Record
from matchwar.ledger.operations import OperationKind, Operations


class Event(NamedTuple):
    """One change to a campaign, for somebody who is catching up."""

    tick: int
    action: OperationKind
    number: int
    """The entry that it is about, or 0 for a repair, a restore or a destroyed photograph."""
    command: str
    by: str | None
    """Today's name of the player who made the change."""
    made_at: datetime | None
    touched: frozenset[tuple[str, object]]
    """The table and id of each row that it changed. A restore lists none, and may change any."""


def since(operations: Operations, tick: int, authors: Mapping[int, str]) -> list[Event]:
    """List the changes made after a tick, in order."""
    return [
        Event(
            made.tick,
            made.action,
            made.number,
            made.command,
            authors.get(made.author or 0),
            datetime.fromisoformat(made.made_at) if made.made_at else None,
            frozenset((change.table, change.id) for change in operations.changes(made)),
        )
        for made in operations.since(tick)
    ]


def logged_within(
    writer: JournalWriter, span: timedelta, authors: Mapping[int, str]
) -> list[tuple[Record, str | None]]:
    """List the last few entries logged so lately that still stand, with their authors."""
    earliest = datetime.now(UTC) - span
    return [
        (record, authors.get(record.author or 0))
        for number, made_at in writer.operations.last_logged()
        if datetime.fromisoformat(made_at) > earliest
        and (record := writer.journal.numbered(number))
    ]
