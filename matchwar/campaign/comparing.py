"""Two copies of a campaign, which may have gone their own ways and given out the same numbers."""

from collections import defaultdict
from typing import NamedTuple

from matchwar.ledger.journal import Journal, Record
from matchwar.ledger.operations import Operations


class Life(NamedTuple):
    """One entry in one copy, with all that has been done to it."""

    record: Record
    """Its live version, or else its last."""
    logged: str | None
    """When it was first written, to the millisecond. Format 1 did not keep that."""
    first: tuple[str, str]
    """Its date and its command, as they were then."""
    changes: list[tuple[object, ...]]


class Pair(NamedTuple):
    ours: Record
    theirs: Record


class Difference(NamedTuple):
    """What one copy has that another lacks."""

    entries: list[Life]
    """In the order of play."""
    amended: list[Pair]
    erased: list[Pair]
    """Those that are live in the other copy, and have been taken back in this."""
    disputed: list[Pair]
    """Those that the other copy has taken back, and this one has since changed."""

    def __bool__(self) -> bool:
        return bool(self.entries or self.amended or self.erased or self.disputed)


def lives(journal: Journal, operations: Operations) -> list[Life]:
    """Read every entry that has ever been logged, in the order of play."""
    changes = defaultdict[int, list[tuple[object, ...]]](list)
    logged: dict[int, str | None] = {}
    for one in operations.since(0):
        changes[one.number].append((one.action, one.made_at, one.command))
        if one.action in ("log", "insert"):
            logged.setdefault(one.number, one.made_at)
    firsts = journal.first_versions()
    records = sorted((*journal.backwards(), *journal.withdrawn()), key=lambda one: one.position)
    return [
        Life(one, logged.get(one.number), firsts[one.number], changes[one.number])
        for one in records
        if one.number
    ]


def difference(ours: list[Life], theirs: list[Life], *, share_history: bool) -> Difference:
    """Find what would be lost if theirs took the place of ours.

    A campaign that was rebuilt from a script does not `share_history`: it logged everything anew.
    """

    def identity(life: Life) -> tuple[str, str]:
        # An entry that a script has added again may be spelled otherwise, but keeps its moment.
        return (
            (life.logged, life.first[1].split()[0]) if share_history and life.logged else life.first
        )

    twins = defaultdict[tuple[str, str], list[Life]](list)
    for life in theirs:
        twins[identity(life)].append(life)
    found = Difference([], [], [], [])
    for life in ours:
        own = life.record
        twin = _taken(twins[identity(life)], life)
        if twin is None:
            found.entries.extend([life] * own.live)
        elif not life.changes[1:] or life.changes[-1] in twin.changes:
            continue
        elif own.live and not twin.record.live:
            is_behind = twin.changes[-1] in life.changes
            found.entries.extend([life] * is_behind)
            found.disputed.extend([Pair(own, twin.record)] * (not is_behind))
        elif twin.record.live and not own.live:
            found.erased.append(Pair(own, twin.record))
        elif own.live and own.command != twin.record.command:
            found.amended.append(Pair(own, twin.record))
    return found


def _taken(twins: list[Life], life: Life) -> Life | None:
    """Take out the likeliest of the entries that were logged at one moment."""
    if not twins:
        return None
    unlike = [(one.first != life.first, one.record.live != life.record.live) for one in twins]
    return twins.pop(unlike.index(min(unlike)))
