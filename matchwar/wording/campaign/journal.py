"""The journal, and what has been done to it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from matchwar.campaign import Revision
from matchwar.core.verdict import Verdict
from matchwar.ledger.operations import Operation
from matchwar.reports.campaign.journal import JournalLine
from matchwar.wording import verdicts
from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_, is_by_touch
from matchwar.wording.remedies import Hint, Message
from matchwar.wording.retyping import retyped
from matchwar.wording.sentences import _, clock, day, fill

MOST_CHANGED = 20

_ADVICE = {
    "must-retreat",
    "retreat-anywhere",
    "retreat-straight",
    "may-counterattack",
    "may-play-off",
    "moves-lost",
    "moves-left",
    "advanced",
    "held-back",
    "box-short",
    "box-destroyed",
    "prisoners-taken",
    "prisoners-pinned",
    "prisoners-freed",
    "prisoners-returned",
    "prisoners-carried",
    "patent-lacks",
}

_JUDGED_AGAIN = Message(
    N_("Judged again: {later:entries}, with [{changed}|none] changed."),
    Hint(N_("One `undo` takes it all back.")),
)
_ADRIFT = Message(
    N_("The stage no longer follows from the storm in {entries:list}."),
    Hint(N_("Amend with --stage, or erase.")),
)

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
        yield fill(N_("overruled: {overruled:rules}"), line)
    if line["was"]:
        yield fill(N_("amended, was: {was:command}"), line)
    elif line["revision"]:
        yield _("inserted")


def undone(operations: list[Operation]) -> Iterator[Block]:
    if is_by_touch():
        return iter([_("Your last change is undone.")])
    return (_("Undone: {what}", what=_operation(one)) for one in operations)


def redone(operations: list[Operation]) -> Iterator[Block]:
    return (_("Redone: {what}", what=_operation(one)) for one in operations)


def _operation(operation: Operation) -> str:
    return _(_OPERATIONS[operation.action], entry=operation.number, command=operation.command)


def revised(revision: Revision) -> Iterator[Block]:
    if revision.verdict:
        yield from verdicts.accepted(_as_history(revision.verdict))
    elif is_by_touch():
        yield _("An entry has been taken back.")
    else:
        yield _("Erased: #{entry} {command:command}", **revision._asdict())
    if revision.pieces:
        yield _("At the table now:")
        yield from (f"  {verdicts.sentence(fact)}" for fact in revision.pieces)
    counts = {"later": revision.judged_again, "changed": len(revision.changed)}
    if revision.judged_again:
        yield advised(_JUDGED_AGAIN, **counts)
    yield from filter(str.strip, map(_in_a_line, revision.changed[:MOST_CHANGED]))
    for fix in revision.recounts:
        put_in = _("Put in: #{entry} {command:command}", entry=fix.entry, command=fix.command)
        yield _in_a_line(fix) if is_by_touch() else put_in
    if revision.adrift and is_by_touch():
        yield _("Later skirmishes of this storm are now at the wrong stage. Take them back too.")
    elif revision.adrift:
        yield advised(_ADRIFT, entries=[f"#{number}" for number in revision.adrift])


def _as_history(verdict: Verdict) -> Verdict:
    """Leave out what an entry told the table to do, since play has moved on."""
    facts = [fact for fact in verdict.facts if fact.kind not in {*_ADVICE, "marked"}]
    return replace(verdict, facts=facts or verdict.facts[:1])


def _in_a_line(verdict: Verdict) -> str:
    news = [verdicts.sentence(fact) for fact in verdict.facts if fact.kind not in _ADVICE]
    if is_by_touch():
        return " ".join(news)
    return f"  #{verdict.entry} {' '.join(news) or retyped(verdict.command)}"
