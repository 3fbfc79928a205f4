"""Erasing, amending and inserting entries."""

import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from matchwar.campaign import pieces, recounting, storms
from matchwar.campaign.authors import author_called
from matchwar.campaign.rewriting import (
    Rewrite,
    gist,
    identified_if_possible,
    judged_again,
    marked,
    stored_entry,
)
from matchwar.campaign.sides import Substitute
from matchwar.campaign.writer import OPENING, JournalWriter, Stamp, as_version, unsigned
from matchwar.core.errors import Unusable
from matchwar.core.facts import Fact
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Joined
from matchwar.core.phrases.names import NameOf
from matchwar.core.phrases.phrase import slots
from matchwar.core.state.rows import Change
from matchwar.core.state.store import Store
from matchwar.core.verdict import Refused, Verdict
from matchwar.core.world import World
from matchwar.ledger import audit
from matchwar.ledger.changes import backwards, net
from matchwar.ledger.journal import Record, Version
from matchwar.ledger.operations import Operation, OperationKind


class Revision(NamedTuple):
    """A change to the past."""

    action: OperationKind
    entry: int
    command: str
    verdict: Verdict | None
    """On the amended or inserted entry."""
    judged_again: int
    changed: list[Verdict]
    """The later entries that came out differently, each with the facts that are new."""
    recounts: Sequence[Verdict] = ()
    """The `fix box` entries that were put in."""
    pieces: Sequence[Fact] = ()
    """What to do at the table now."""
    adrift: Sequence[int] = ()
    """The later entries of a storm with no map whose stage no longer follows."""


def attempt(writer: JournalWriter, repair: Callable[[bool], Revision], recount: bool) -> Revision:
    """Make a repair, with or without a recount. A refusal says whether one would have helped."""
    try:
        with writer.file.transaction(write=True):
            return repair(recount)
    except Refused as refusal:
        if not recount and recounting.may_be_short(refusal):
            refusal.recount_helps = recounting.would_stand(writer, lambda: repair(True))
        raise


def erase(writer: JournalWriter, number: int, by: str | None, recount: bool) -> Revision:
    target, author = _target(writer, number).record, author_called(writer.state, by)
    rewrite = Rewrite(writer, target.position, without=number)
    erasing = Operation("erase", number, target.command, author=author)
    return _finished(writer, rewrite, erasing, None, recount)


def insert(writer: JournalWriter, before: int, entry: Entry, recount: bool) -> Revision:
    target, author = _target(writer, before).record, author_called(writer.state, entry.by)
    position = writer.journal.position_before(target.position)
    rewrite, entry = _gone_back(writer, unsigned(entry), target, without=None)
    stamp = writer.new_stamp(entry)._replace(at=entry.when or target.at, author=author)
    if recount:
        position = rewrite.recount_for(entry, stamp, position)
        stamp = stamp._replace(number=writer.new_stamp(entry).number)
    verdict, version = _judged(writer, rewrite, entry, stamp, position)
    rewrite.write(marked(version, "inserted", None))
    inserting = Operation("insert", stamp.number, verdict.command, author=author)
    return _finished(writer, rewrite, inserting, verdict, recount)


def amend(
    writer: JournalWriter,
    number: int,
    entry: Entry,
    overrule_more: bool,
    box: str | None,
    recount: bool,
) -> Revision:
    old, author = _target(writer, number), author_called(writer.state, entry.by)
    target = old.record
    entry = entry.model_copy(update={"note": entry.note or target.entry.get("note"), "by": None})
    substitute = Substitute.named(World(writer.state), box) if box else None
    if not substitute and _differs_only_in_note(entry, target):
        return _amend_note(writer, old, entry, author)
    rewrite, entry = _gone_back(writer, entry, target, without=number)
    if substitute:
        entry = substitute.put_in(World(writer.state), entry)
    # Later entries know the heroes and boxes that this one made by their ids.
    kept = {key: value for key, value in target.decided.items() if key == "ids"}
    if kept != target.decided:
        identified = identified_if_possible(entry, World(writer.state))
        if identified and gist(identified) == gist(stored_entry(target)):
            kept = target.decided  # A new date must not draw the lots again.
    excused = None if overrule_more else target.overruled
    settled = _words_in([target.entry, target.decided.get("names")])
    stamp = Stamp(number, entry.when or target.at, kept, target.author, excused, settled)
    position = target.position
    if recount:
        position = rewrite.recount_for(entry, stamp._replace(author=author), position)
    verdict, version = _judged(writer, rewrite, entry, stamp, position)
    rewrite.write(marked(version, "amended", target.command))
    amending = Operation("amend", number, verdict.command, author=author)
    return _finished(writer, rewrite, amending, verdict, recount)


def _words_in(stored: object) -> set[str]:
    """Gather every word of a stored entry that may be a name."""
    if isinstance(stored, dict | list | tuple):
        parts = stored.values() if isinstance(stored, dict) else stored
        return {name for part in parts for name in _words_in(part)}
    return set(stored.split(":")) if isinstance(stored, str) else set()


def _target(writer: JournalWriter, number: int) -> Version:
    if number == OPENING:
        raise Unusable("unknown-entry", number=number)
    return writer.journal.version(writer.live(number).id)


def _gone_back(
    writer: JournalWriter, entry: Entry, target: Record, without: int | None
) -> tuple[Rewrite, Entry]:
    """Go back to the target. A name means what it meant then, or failing that, today."""
    from matchwar.campaign.late_names import late_names, name_first

    today = World(writer.state)
    as_now = identified_if_possible(entry, today)
    names_today = _names_in(as_now, today) if as_now else {}
    late = late_names(writer, entry, target) if without else []
    rewrite = Rewrite(writer, min(r.position for r in (target, *(n.record for n in late))), without)
    name_first(writer, rewrite, late, target)
    then = World(writer.state)
    if not as_now or identified_if_possible(entry, then):
        return rewrite, entry
    try:
        as_now.identified(then)
    except Unusable as problem:
        if name := names_today.get(str(problem.facts.get("name"))):
            raise Unusable("not-yet", name=name, number=target.number) from None
    return rewrite, as_now


def _names_in(identified: Entry, world: World) -> dict[str, str]:
    """Map each ref in an entry to its name."""
    return {
        ref: (kind.part if isinstance(kind, Joined) else kind).spell(world, ref)
        for _slot, kind, value in identified.given()
        for word in (value if isinstance(value, tuple) else [value])
        if isinstance(kind, NameOf | Joined)
        for ref in re.findall(r"@\w+", str(word))
    }


def _judged(
    writer: JournalWriter, rewrite: Rewrite, entry: Entry, stamp: Stamp, position: float
) -> tuple[Verdict, Version]:
    world = writer.world(stamp)
    world.names_ahead = rewrite.names_ahead
    identified = entry.identified(world)
    verdict = replace(writer.judge(world, identified, stamp.excused), is_past=True)
    version = as_version(world, identified, verdict, position, stamp.author)
    return replace(verdict, entry=stamp.number), version


def _finished(
    writer: JournalWriter, rewrite: Rewrite, step: Operation, verdict: Verdict | None, recount: bool
) -> Revision:
    changed = rewrite.finish(step, recount)
    before = pieces.as_before(writer.state, rewrite.changes)
    return Revision(
        step.action,
        step.number,
        step.command,
        verdict,
        len(rewrite.later),
        changed,
        rewrite.recounts,
        pieces.to_do(before, step.number),
        storms.adrift(before, step.number),
    )


def _differs_only_in_note(entry: Entry, target: Record) -> bool:
    """Tell by the command's text, since what a name meant then would take a rewind to learn."""
    note = target.entry.get("note")
    if entry.note == note or entry.model_copy(update={"note": note}).as_typed() != target.command:
        return False
    from_files = set(type(entry).model_fields) - {slot.name for slot in slots(type(entry))}
    return all(getattr(entry, name) == getattr(stored_entry(target), name) for name in from_files)


def _amend_note(writer: JournalWriter, old: Version, entry: Entry, author: int | None) -> Revision:
    """Store the entry under a new note, and judge nothing: no rule depends on a note."""
    target = old.record
    stored = stored_entry(target).model_copy(update={"note": entry.note})
    record = target._replace(
        command=entry.as_typed(), entry=stored.model_dump(exclude_defaults=True)
    )
    answer = _answer_then(writer, target) if old.answer is None else old.answer
    new = Version(record, [_renoted(change, entry.note) for change in old.changes], answer)
    added = writer.journal.append(marked(new, "amended", target.command))
    writer.journal.exchange([target.id], [])
    changes = net(backwards(old.changes) + new.changes)
    writer.state.apply(changes)
    step = Operation("amend", target.number, record.command, [target.id], [added], author)
    writer.operations.add_step(step, changes)
    verdict = Verdict(record.command, facts=record.facts, answer=answer, entry=target.number)
    return Revision("amend", target.number, record.command, verdict, 0, [])


def _renoted(change: Change, note: str | None) -> Change:
    """A new row with a `note` column, such as a breach, holds a copy of its entry's note."""
    if change.before is None and change.after and "note" in change.after:
        return change._replace(after=change.after | {"note": note})
    return change


def _answer_then(writer: JournalWriter, target: Record) -> dict[str, object]:
    """Work out the answer to an entry from format 1, from the nearer end of the journal."""

    def answer(past: Store) -> dict[str, object]:
        with suppress(Refused):
            world = World(past, target.number, target.at, target.decided)
            return judged_again(world, target)[1].answer
        return {}

    journal, state = writer.journal, writer.state
    if target.position < journal.next_position() / 2:
        return answer(audit.folded(writer.file, journal, math.nextafter(target.position, -1)))
    since = net(change for old in journal.versions(target.position) for change in old.changes)
    state.apply(backwards(since))
    found = answer(state)
    state.apply(since)
    return found
