"""Runs of changes: reading them, taking them back, and adding them up."""

import json
from collections.abc import Iterable, Sequence

from matchwar.core.state.rows import Change


def decoded(text: str) -> list[Change]:
    return [Change(*change) for change in json.loads(text)]


def backwards(changes: Sequence[Change]) -> list[Change]:
    """List the changes that take these back."""
    return [change.reversed() for change in reversed(changes)]


def net(changes: Iterable[Change]) -> list[Change]:
    """Add a run up to one change for each row that ends up different."""
    rows: dict[tuple[str, object], Change] = {}
    for change in changes:
        table, id, before, after = change
        if first := rows.get((table, id)):
            before = first.before and (before or {}) | first.before
            change = Change(table, id, before, after and (first.after or {}) | after)
        rows[table, id] = change
    return [_trimmed(change) for change in rows.values() if change.before != change.after]


def _trimmed(change: Change) -> Change:
    table, id, before, after = change
    if before and after:
        names = [name for name, value in after.items() if value != before[name]]
        return Change(table, id, {n: before[n] for n in names}, {n: after[n] for n in names})
    return change
