"""The journal, and what has been done to it."""

from collections.abc import Iterator
from itertools import groupby

from matchwar.campaign import Revision
from matchwar.ledger.operations import Operation
from matchwar.reports.journal import JournalLine
from matchwar.wording import verdicts
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.retyping import retyped
from matchwar.wording.sentences import _, clock, day, fill

MOST_CHANGED = 20

_OPERATIONS = {
    "log": N_("#{entry} {command:command}"),
    "erase": N_("the erasing of #{entry} {command:command}"),
    "amend": N_("the amending of #{entry} to {command:command}"),
    "insert": N_("the inserting of #{entry} {command:command}"),
}


def log(entries: list[JournalLine]) -> Iterator[Block]:
    if not entries:
        yield _("No entries.")
    for date, lines in groupby(entries, lambda line: day(line["at"])):
        yield date
        for line in lines:
            remarks = "".join(f"  [{remark}]" for remark in _remarks(line))
            command = retyped(line["command"])
            yield f"  #{line['entry']} {clock(line['at'])}".rstrip() + f" {command}{remarks}"


def _remarks(line: JournalLine) -> Iterator[str]:
    if line["erased"]:
        yield _("undone") if line["undone"] else _("erased")
    if line["by"]:
        yield fill(N_("by {by}"), line)
    if line["forced"]:
        yield fill(N_("overruled: {overruled:list}"), line)
    if line["was"]:
        yield fill(N_("amended, was: {was:command}"), line)
    elif line["revision"]:
        yield _("inserted")


def undone(operations: list[Operation]) -> Iterator[Block]:
    return (_("Undone: {what}", what=_operation(one)) for one in operations)


def redone(operations: list[Operation]) -> Iterator[Block]:
    return (_("Redone: {what}", what=_operation(one)) for one in operations)


def _operation(operation: Operation) -> str:
    return _(_OPERATIONS[operation.action], entry=operation.number, command=operation.command)


def revised(revision: Revision) -> Iterator[Block]:
    if revision.verdict:
        yield from verdicts.accepted(revision.verdict)
    else:
        yield _("Erased: #{entry} {command:command}", **revision._asdict())
    counts = {"later": revision.judged_again, "changed": len(revision.changed)}
    if revision.judged_again:
        yield _(
            "Judged again: {later:entries}, with {changed} changed. One `undo` takes it all back.",
            **counts,
        )
    for verdict in revision.changed[:MOST_CHANGED]:
        yield f"  #{verdict.entry} {' '.join(map(verdicts.sentence, verdict.facts))}"
