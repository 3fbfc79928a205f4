"""What has been done lately, and by whom."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from matchwar.core.state.rows import Change
from matchwar.ledger.operations import Operation, OperationKind, Operations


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
    sender: str | None
    """The device that sent it, or else the name of the player who made it."""
    changes: list[Change]


def as_event(operations: Operations, made: Operation, authors: Mapping[int, str]) -> Event:
    by, changes = authors.get(made.author or 0), operations.changes(made)
    return Event(
        made.tick,
        made.action,
        made.number,
        made.command,
        by,
        datetime.fromisoformat(made.made_at) if made.made_at else None,
        frozenset((change.table, change.id) for change in changes),
        operations.sender(made) or by,
        changes,
    )


class Bookmark(NamedTuple):
    """A place in one file's history, by which another file in its place can be told."""

    tick: int
    made_at: str | None


def is_lost(operations: Operations, known: Bookmark) -> bool:
    """Say whether a history lacks a bookmark, and has no restore since to account for that."""
    if operations.tick >= known.tick and operations.made_at(known.tick) == known.made_at:
        return False
    return not any(made.action == "restore" for made in operations.since(known.tick))
