"""Going back to a place in the journal, and judging all that came after it again."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from matchwar import index
from matchwar.campaign import recounting
from matchwar.campaign.writer import JournalWriter, Stamp, as_version
from matchwar.core.errors import Unusable
from matchwar.core.facts import to_json
from matchwar.core.phrases.entry import Entry
from matchwar.core.spelling.folding import fold
from matchwar.core.state.rows import Change
from matchwar.core.verdict import Refused, Verdict, Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.ledger.changes import backwards, net
from matchwar.ledger.journal import Record, Version
from matchwar.ledger.operations import Operation
from matchwar.war.corrections.map_fixes import FixBox
from matchwar.war.rows import Box


def rewind(writer: JournalWriter, number: int) -> None:
    """Take a snapshot back to just before an entry."""
    with writer.file.redrafting():
        later = Rewrite(writer, writer.live(number).position).later
        writer.journal.exchange((version.record.id for version in later), ())


class Rewrite:
    """One change to the past. Making it takes the state back, and `finish` brings it forward.

    An entry that comes out as it did before keeps its stored version.
    """

    def __init__(self, writer: JournalWriter, start: float, without: int | None = None) -> None:
        """Go back to just before a position. The entry numbered `without` will not be replayed."""
        self._writer = writer
        rewound = writer.journal.versions(start)
        self.later = [version for version in rewound if version.record.number != without]
        self.names_ahead = {n for old in self.later for n in old.record.decided.get("names", ())}
        self._old_ids = {version.record.id for version in rewound}
        self._new_ids: set[int] = set()
        self._position = -math.inf
        self.recounts: list[Verdict] = []
        """The `fix box` entries that a recount has put in."""
        self._changes = net(backwards([change for old in rewound for change in old.changes]))
        writer.state.apply(self._changes)

    def write(self, version: Version, like: Version | None = None) -> None:
        """Make a version the next in play. It is stored unless it only repeats `like`."""
        if like and version.repeats(like):
            self._new_ids.add(like.record.id)
        else:
            self._new_ids.add(self._writer.journal.append(version))
        self._writer.state.apply(version.changes)
        self._changes += version.changes
        self._position = version.record.position

    @property
    def changes(self) -> list[Change]:
        """The difference that has been made to the state so far."""
        return net(self._changes)

    def finish(self, operation: Operation, recount: bool = False) -> list[Verdict]:
        """Replay the later entries, and record one undo step. Raises Refused with the conflicts.

        Returns the entries that came out differently, each with the facts that are new.
        """
        changed: list[Verdict] = []
        conflicts: list[Verdict] = []
        for old in self._writer.track(self.later):
            try:
                verdict = self._replay_in_place(old, recount, operation.author)
            except Refused as refusal:
                conflicts += refusal.verdicts
                continue
            if verdict.facts != old.record.facts:
                news = [fact for fact in verdict.facts if fact not in old.record.facts]
                changed.append(replace(verdict, facts=news or verdict.facts[:1]))
        if conflicts:
            raise Refused(*conflicts)
        removed, added = (
            sorted(self._old_ids - self._new_ids),
            sorted(self._new_ids - self._old_ids),
        )
        self._writer.journal.exchange(removed, added)
        step = operation._replace(removed=removed, added=added)
        self._writer.operations.add_step(step, self.changes)
        return changed

    def recount_for(
        self, entry: Entry, stamp: Stamp, position: float, old: Version | None = None
    ) -> float:
        """Put a `fix box` in for each box that is short for the entry which comes next.

        `old` is the entry's version that is being replayed. Returns the position left for it.
        """

        def is_needed(box: Box) -> bool:
            is_named_later = self._last_named.get(box.ref, -math.inf) > position
            return is_named_later and not (old and recounting.was_lifted(old, box))

        world = self._writer.world(stamp)
        if identified := identified_if_possible(entry, world):
            pairs = recounting.pairs_fought(old) if old else 0
            counts = recounting.least_counts(world, identified, stamp.excused, is_needed, pairs)
            for box, count in counts.items():
                self._put_before(position, FixBox(box=box.ref, unnamed=count), stamp)
        return max(position, math.nextafter(self._position, math.inf))

    @cached_property
    def _last_named(self) -> dict[str, float]:
        """The position of the last entry that names each force."""
        last: dict[str, float] = {}
        for old in self.later:
            with suppress(Unusable):
                refs = recounting.refs_in(stored_entry(old.record))
                last |= dict.fromkeys(refs, old.record.position)
        return last

    def _replay_in_place(self, old: Version, recount: bool, author: int | None) -> Verdict:
        record = old.record
        if recount:
            stamp = Stamp(record.number, record.at, record.decided, author, record.overruled)
            with suppress(Unusable):
                self.recount_for(stored_entry(record), stamp, record.position, old)
        return self.replay(old, record.position)

    def _put_before(self, position: float, fix: FixBox, stamp: Stamp) -> None:
        writer = self._writer
        world = writer.world(writer.new_stamp(fix)._replace(at=stamp.at))
        verdict = writer.judge(world, fix)
        free = writer.journal.position_before(position)
        free = max(free, math.nextafter(self._position, math.inf))
        self.write(marked(as_version(world, fix, verdict, free, stamp.author), "inserted", None))
        self.recounts.append(replace(verdict, entry=world.number))

    def replay(self, old: Version, position: float) -> Verdict:
        """Judge a stored version again as the next in play. Raises Refused, with its number."""
        record = old.record
        world = self._writer.world(Stamp(record.number, record.at, record.decided))
        world.names_ahead = self.names_ahead
        entry, verdict = judged_again(world, record)
        verdict = replace(verdict, entry=record.number)
        # It moves along only if the entry before it has had to take its place.
        position = max(position, math.nextafter(self._position, math.inf))
        new = as_version(world, entry, verdict, position, record.author)
        self.write(marked(new, record.revision, record.was), like=old)
        return verdict


def judged_again(world: World, record: Record) -> tuple[Entry, Verdict]:
    """Judge a stored entry by today's rules. Raises Refused if it no longer makes sense."""
    try:
        entry = stored_entry(record)
        # A stored name is exact. If it now finds something else, what it meant is gone.
        if (identified := identified_if_possible(entry, world)) and gist(identified) == gist(entry):
            return identified, JournalWriter.judge(world, identified, record.overruled)
        unusable = Violation(Rule.JOURNAL_UNUSABLE, number=record.number)
    except Unusable as problem:
        unusable = Violation(Rule.JOURNAL_UNUSABLE, "cause", number=record.number, cause=problem)
    raise Refused(Verdict(record.command, [unusable], entry=record.number))


def marked(version: Version, revision: str | None, was: str | None) -> Version:
    """Mark a version as amended or inserted."""
    return version._replace(record=version.record._replace(revision=revision, was=was))


def identified_if_possible(entry: Entry, world: World) -> Entry | None:
    with suppress(Unusable):
        return entry.identified(world)
    return None


def stored_entry(record: Record) -> Entry:
    return index.entry_model(record.words).model_validate(record.entry)


def gist(entry: Entry) -> str:
    """Spell what an entry says, apart from the note, the date and --force."""
    return fold(to_json([entry.words, entry.model_dump(exclude=set(Entry.model_fields))]))
