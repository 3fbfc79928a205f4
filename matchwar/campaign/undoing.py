"""Undo and redo: of the latest steps, or of one player's own.

The steps are a stack. Taking back what lies deeper rewrites the past as `erase` does, and that is
a new step on top, so a plain undo always finds the journal exactly as its step left it.
"""

from collections.abc import Iterable
from typing import Literal

from matchwar.campaign.authors import author_called, players_today
from matchwar.campaign.rewriting import Rewrite
from matchwar.campaign.writer import JournalWriter
from matchwar.core.errors import Unusable
from matchwar.ledger.changes import backwards
from matchwar.ledger.journal import Version
from matchwar.ledger.operations import Operation, OperationKind

Direction = Literal["undo", "redo"]

_OPPOSITE: dict[OperationKind, OperationKind] = {
    "log": "erase",
    "insert": "erase",
    "erase": "insert",
    "amend": "amend",
}


def walk(
    writer: JournalWriter, direction: Direction, count: int, by: str | None
) -> list[Operation]:
    """Undo or redo the latest steps, or one player's own. Only the second can be refused."""
    if by is not None:
        return _walk_own(writer, direction, count, by)
    operations = writer.operations
    steps = operations.undoable(count) if direction == "undo" else operations.redoable(count)
    if len(steps) < count:
        raise _too_few(direction, len(steps))
    for step in steps:
        _walk(writer, step, direction, None)
    return [_as_told(writer, step) for step in steps]


def _walk_own(writer: JournalWriter, direction: Direction, count: int, by: str) -> list[Operation]:
    author = author_called(writer.state, by)
    today = players_today(writer.state, writer.journal)
    ids = [id for id, player in today.items() if player.id == author]
    find = writer.operations.standing if direction == "undo" else writer.operations.taken_back
    walked: list[Operation] = []
    while len(walked) < count:
        origin = _reverse_first(writer, find(ids), direction, author)
        if origin is None:
            raise _too_few(direction, len(walked))
        walked.append(origin)
    return walked


def _too_few(direction: Direction, available: int) -> Unusable:
    return Unusable(
        "nothing-to-undo" if direction == "undo" else "nothing-to-redo", available=available
    )


def _walk(writer: JournalWriter, step: Operation, direction: Direction, author: int | None) -> None:
    changes, removed, added = writer.operations.changes(step), step.removed, step.added
    if direction == "undo":
        changes, removed, added = backwards(changes), added, removed
        writer.operations.mark(step, "done", "undone")
    else:
        writer.operations.mark(step, "undone", "done")
    writer.state.apply(changes)
    writer.journal.exchange(removed, added)
    # To undo an undo is to redo what it was about.
    action: OperationKind = "undo" if (direction == "undo") != (step.action == "undo") else "redo"
    origin = step.origin or step.id
    writer.operations.note(
        Operation(action, step.number, step.command, author=author, origin=origin, step=step.id)
    )


def _as_told(writer: JournalWriter, step: Operation) -> Operation:
    """Name a step that reached into the past for what it did to its entry."""
    if step.origin is None:
        return step
    action = writer.operations.get(step.origin).action
    return step._replace(action=_OPPOSITE[action] if step.action == "undo" else action)


def _reverse_first(
    writer: JournalWriter, candidates: Iterable[Operation], direction: Direction, author: int | None
) -> Operation | None:
    """Reverse the first that nobody has overtaken, and return the operation that it is about."""
    for last in candidates:
        origin = writer.operations.get(last.origin) if last.origin else last
        if _walk_to(writer, origin, direction, author):
            return origin
        then, since = _entry_around(writer, last)
        now = writer.journal.numbered(origin.number)
        # Nobody else's erasing or amending is taken back, but one's own entry goes, amended or not.
        if bool(now) != bool(since) or (then and now and since and now.entry != since.record.entry):
            continue
        place = now or (then and then.record)
        assert place
        rewrite = Rewrite(writer, place.position, without=origin.number)
        if then:
            rewrite.replay(then, place.position)
        rewrite.finish(
            Operation(direction, origin.number, origin.command, author=author, origin=origin.id)
        )
        return origin
    return None


def _walk_to(
    writer: JournalWriter, origin: Operation, direction: Direction, author: int | None
) -> bool:
    """Walk one step, if the next in either direction is about this operation. Nothing is judged."""
    operations = writer.operations
    ways: dict[Direction, list[Operation]] = {
        "undo": operations.undoable(1),
        "redo": operations.redoable(1),
    }
    for way, steps in ways.items():
        if steps and (steps[0].origin or steps[0].id) == origin.id:
            _walk(writer, steps[0], way, author)
            if (direction, way) == ("redo", "undo"):
                # Or a plain redo would take the entry away again.
                operations.abandon_redo()
            return True
    return False


def _entry_around(writer: JournalWriter, operation: Operation) -> list[Version | None]:
    """Find the operation's own entry as it was before the operation, and after it."""
    step = writer.operations.get(operation.step) if operation.step else operation
    ids = writer.journal.version_ids(step.number)
    around = [
        next(map(writer.journal.version, ids.intersection(side)), None)
        for side in (step.removed, step.added)
    ]
    return around if (operation.action == "undo") == (step.action == "undo") else around[::-1]
