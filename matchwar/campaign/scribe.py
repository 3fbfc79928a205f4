"""Judging an entry into the journal: at its end, or in its past."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from importlib import import_module
from typing import NamedTuple

from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.facts import Data, to_json
from matchwar.core.folding import fold
from matchwar.core.judging import judge
from matchwar.core.rules import Rule
from matchwar.core.verdict import Refused, Verdict, Violation
from matchwar.core.world import Track, World
from matchwar.elements.game.books import settle as settle_cards
from matchwar.ledger.journal import Action, Journal, Record
from matchwar.ledger.state import State
from matchwar.war.settle import settle as settle_war

OPENING = 0
"""The number of the entry that lays out the map. It cannot be undone."""

_SETTLE = (settle_war, settle_cards)


class Stamp(NamedTuple):
    """What was decided for an entry when it was first logged."""

    number: int
    at: str
    decided: Data


class Revision(NamedTuple):
    """A change to the past."""

    action: Action
    entry: int
    command: str
    verdict: Verdict | None
    """On the amended or inserted entry."""
    judged_again: int
    changed: list[Verdict]
    """The later entries that came out differently, each with the facts that are new."""


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


class Scribe:
    """Works inside a transaction that the campaign has opened."""

    def __init__(self, state: State, journal: Journal) -> None:
        self.state, self.journal = state, journal
        self.track: Track = iter
        self._names_ahead: set[str] = set()

    def new_stamp(self, entry: Entry) -> Stamp:
        return Stamp(self.state.last_given("journal") + 1, entry.when or now(), {})

    def live(self, number: int) -> Record:
        record = self.journal.numbered(number)
        if record is None:
            raise Unusable("unknown-entry", number=number)
        return record

    def check(self, entry: Entry) -> Verdict:
        world = self._world(self.new_stamp(entry))
        return judge(world, entry.pinned(world), _SETTLE)

    def log(self, entry: Entry, stamp: Stamp | None) -> Verdict:
        if stamp and stamp.number == OPENING:
            return self._reopen(entry, stamp)
        if stamp and self.journal.has_used(stamp.number):
            raise Unusable("number-taken", number=stamp.number)
        verdict, record = self.append(entry, stamp or self.new_stamp(entry))
        self.journal.record_operation("log", record, [], [record.id])
        return verdict

    def append(
        self, entry: Entry, stamp: Stamp, revision: str | None = None, was: str | None = None
    ) -> tuple[Verdict, Record]:
        world = self._world(stamp)
        return self._keep(world, entry.pinned(world), revision, was)

    def _world(self, stamp: Stamp) -> World:
        world = World(self.state, *stamp)
        world.track, world.names_ahead = self.track, self._names_ahead
        return world

    def _keep(
        self,
        world: World,
        entry: Entry,
        revision: str | None,
        was: str | None,
        excused: Container[str] | None = None,
    ) -> tuple[Verdict, Record]:
        verdict = judge(world, entry, _SETTLE, excused)
        if not verdict.ok:
            raise Refused(verdict)
        if verdict.open_choice:
            raise verdict.open_choice
        record = Record(
            number=world.number,
            position=self.journal.next_position(),
            at=world.at,
            command=verdict.command,
            words=entry.words,
            entry=entry.model_dump(exclude_defaults=True),
            decided=world.decided,
            overruled=sorted({violation.rule for violation in verdict.overruled}),
            facts=verdict.facts,
            revision=revision,
            was=was,
        )
        version = self.journal.append(record, world.changes())
        return replace(verdict, entry=world.number), record._replace(id=version)

    def _reopen(self, entry: Entry, stamp: Stamp) -> Verdict:
        """An exported journal begins with its own map, which takes the place of ours."""
        opening = self.live(OPENING)
        if self.state.last_given("journal") or entry.words != opening.words:
            raise Unusable("number-taken", number=OPENING)
        with self.state.trial():
            self.journal.withdraw([opening.id])
            return self.append(entry, stamp)[0]

    def revise(self, action: Action, number: int, entry: Entry | None = None) -> Revision:
        """Rewinds to an entry, makes the change, and judges all that came after it again."""
        if number == OPENING:
            raise Unusable("unknown-entry", number=number)
        target = self.live(number)
        rewound = list(self.journal.live(target.position))
        later = rewound if action == "insert" else rewound[1:]
        as_now = entry and _pinned_if_possible(entry, World(self.state))
        with self.state.trial():
            self.journal.withdraw([record.id for record in rewound])
            verdict, about = None, target
            if entry:
                # A name means what it meant then, or failing that what it means today.
                entry = entry if _pinned_if_possible(entry, World(self.state)) else as_now or entry
                self._names_ahead = {n for record in later for n in record.decided.get("names", ())}
                try:
                    verdict, about = self._write(action, target, entry)
                finally:
                    self._names_ahead = set()
            versions, changed = self._judge_again(later)
            added = [about.id, *versions] if entry else versions
            self.journal.record_operation(action, about, [record.id for record in rewound], added)
        return Revision(action, about.number, about.command, verdict, len(later), changed)

    def _write(self, action: Action, target: Record, entry: Entry) -> tuple[Verdict, Record]:
        at = entry.when or target.at
        if action == "insert":
            return self.append(entry, self.new_stamp(entry)._replace(at=at), revision="inserted")
        entry = entry.model_copy(update={"note": entry.note or target.entry.get("note")})
        # Later entries know the heroes and boxes that this one made by their ids.
        kept = {key: value for key, value in target.decided.items() if key == "ids"}
        if kept != target.decided:
            pinned = _pinned_if_possible(entry, World(self.state))
            if pinned and _gist(pinned) == _gist(_stored(target)):
                kept = target.decided  # A new note or date must not draw the lots again.
        return self.append(entry, Stamp(target.number, at, kept), "amended", target.command)

    def _judge_again(self, records: list[Record]) -> tuple[list[int], list[Verdict]]:
        versions, changed, conflicts = [], [], []
        for old in self.track(records):
            try:
                verdict, new = self._append_again(old)
            except Refused as refusal:
                conflicts.append(replace(refusal.verdicts[0], entry=old.number))
            else:
                versions.append(new.id)
                if new.facts != old.facts:
                    news = [fact for fact in new.facts if fact not in old.facts]
                    changed.append(replace(verdict, facts=news or new.facts[:1]))
        if conflicts:
            raise Refused(*conflicts)
        return versions, changed

    def _append_again(self, old: Record) -> tuple[Verdict, Record]:
        try:
            entry, world = _stored(old), self._world(Stamp(old.number, old.at, old.decided))
            # A stored name is exact. If it now finds something else, what it meant is gone.
            if (pinned := _pinned_if_possible(entry, world)) and _gist(pinned) == _gist(entry):
                return self._keep(world, pinned, old.revision, old.was, old.overruled)
            unusable = Violation(Rule.JOURNAL_UNUSABLE, number=old.number)
        except Unusable as problem:
            unusable = Violation(Rule.JOURNAL_UNUSABLE, "cause", number=old.number, cause=problem)
        raise Refused(Verdict(old.command, [unusable]))


def _pinned_if_possible(entry: Entry, world: World) -> Entry | None:
    with suppress(Unusable):
        return entry.pinned(world)
    return None


def _stored(record: Record) -> Entry:
    import_module("matchwar.entries")  # fills Entry.by_words
    return Entry.by_words[record.words].model_validate(record.entry)


def _gist(entry: Entry) -> str:
    """What it says, apart from the note, the date and --force."""
    return fold(to_json([entry.words, entry.model_dump(exclude=set(Entry.model_fields))]))
