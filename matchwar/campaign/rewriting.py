"""Going back to a place in the journal, and judging all that came after it again."""

import math
from contextlib import suppress
from dataclasses import replace

from matchwar import index
from matchwar.campaign import recounting
from matchwar.campaign.scribe import Scribe, Stamp, as_version
from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.facts import to_json
from matchwar.core.folding import fold
from matchwar.core.rows import Change
from matchwar.core.rules import Rule
from matchwar.core.verdict import Refused, Verdict, Violation
from matchwar.core.world import World
from matchwar.ledger.changes import backwards, net
from matchwar.ledger.journal import Record, Version
from matchwar.ledger.operations import Operation
from matchwar.war.corrections.map_fixes import FixBox


class Rewrite:
    """One change to the past. Making it takes the state back, and `finish` brings it forward.

    An entry that comes out as it did before keeps its stored version.
    """

    def __init__(self, scribe: Scribe, start: float, without: int | None = None) -> None:
        """Go back to just before a position. The entry numbered `without` will not be replayed."""
        self._scribe = scribe
        rewound = scribe.journal.versions(start)
        self.later = [version for version in rewound if version.record.number != without]
        self.names_ahead = {n for old in self.later for n in old.record.decided.get("names", ())}
        self._old_ids = {version.record.id for version in rewound}
        self._new_ids: set[int] = set()
        self._position = -math.inf
        self.recounts: list[Verdict] = []
        """The `fix box` entries that `finish` has put in."""
        self._changes = net(backwards([change for old in rewound for change in old.changes]))
        scribe.state.apply(self._changes)

    def write(self, version: Version, like: Version | None = None) -> None:
        """Make a version the next in play. It is stored unless it only repeats `like`."""
        if like and version.repeats(like):
            self._new_ids.add(like.record.id)
        else:
            self._new_ids.add(self._scribe.journal.append(version))
        self._scribe.state.apply(version.changes)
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
        for old in self._scribe.track(self.later):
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
        self._scribe.journal.exchange(removed, added)
        step = operation._replace(removed=removed, added=added)
        self._scribe.operations.add_step(step, self.changes)
        return changed

    def _replay_in_place(self, old: Version, recount: bool, author: int | None) -> Verdict:
        try:
            return self.replay(old, old.record.position)
        except Refused as refusal:
            if not (recount and recounting.may_be_short(refusal)):
                raise
            record = old.record
            world = self._scribe.world(Stamp(record.number, record.at, record.decided))
            counts = recounting.least_counts(world, stored_entry(record), old, refusal)
        for box, count in counts.items():
            self._put_before(record, FixBox(box=box.ref, unnamed=count), author)
        return self.replay(old, record.position)

    def _put_before(self, record: Record, fix: FixBox, author: int | None) -> None:
        scribe = self._scribe
        world = scribe.world(scribe.new_stamp(fix)._replace(at=record.at))
        verdict = scribe.judge(world, fix)
        free = scribe.journal.position_before(record.position)
        position = max(free, math.nextafter(self._position, math.inf))
        self.write(marked(as_version(world, fix, verdict, position, author), "inserted", None))
        self.recounts.append(replace(verdict, entry=world.number))

    def replay(self, old: Version, position: float) -> Verdict:
        """Judge a stored version again as the next in play. Raises Refused, with its number."""
        record = old.record
        world = self._scribe.world(Stamp(record.number, record.at, record.decided))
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
            return identified, Scribe.judge(world, identified, record.overruled)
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
    model = index.model_of(record.words)
    assert issubclass(model, Entry)
    return model.model_validate(record.entry)


def gist(entry: Entry) -> str:
    """Spell what an entry says, apart from the note, the date and --force."""
    return fold(to_json([entry.words, entry.model_dump(exclude=set(Entry.model_fields))]))
