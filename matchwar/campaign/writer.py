"""Judging an entry, and writing it at the end of the journal."""

from collections.abc import Container
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from matchwar.campaign.authors import author_called
from matchwar.core.dates import from_clock
from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.judging import judge
from matchwar.core.phrases.entry import Entry
from matchwar.core.verdict import Refused, Verdict
from matchwar.core.world import EveryName, Track, WholeNames, World
from matchwar.elements.game.books import settle as settle_cards
from matchwar.ledger import HIGHEST_TAKEN_OVER
from matchwar.ledger.changes import backwards
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.journal import Journal, Record, Version
from matchwar.ledger.operations import Operation, Operations
from matchwar.ledger.state import State
from matchwar.war.armies.absence import judge_present
from matchwar.war.settle import settle as settle_war

OPENING = 0
"""The number of the entry that lays out the map. It cannot be undone."""
ON_TOP = -1
"""In place of a number, for an entry from another copy. It takes the next, and new ids."""

_SETTLE = (settle_war, settle_cards)
_LONGEST_LEAP = 10_000_000


class Stamp(NamedTuple):
    """What was decided for an entry when it was first logged."""

    number: int
    at: str
    decided: Data
    author: int | None = None
    excused: Container[str] | None = None
    """The only rules that its `force` may overrule. By default, any that can be."""
    verbatim: Container[str] = EveryName()
    """The names in it that were settled then, whatever would be made of them today."""
    logged: str | None = None
    """When another copy first wrote it, by which the two copies know it for one entry."""


def now(ago: timedelta = timedelta()) -> str:
    """Read the clock."""
    return from_clock((datetime.now() - ago).isoformat(timespec="seconds"))


class JournalWriter:
    """Works inside a transaction that the campaign has opened, and takes back on an exception."""

    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        self.state = State(file)
        self.journal = Journal(file, self.state)
        self.operations = Operations(file, self.journal)
        self.track: Track = iter

    def new_stamp(self, entry: Entry, ago: timedelta = timedelta()) -> Stamp:
        return Stamp(self.state.last_given("journal") + 1, entry.when or now(ago), {}, verbatim=())

    def live(self, number: int) -> Record:
        """Find a live entry, or raise Unusable."""
        record = self.journal.numbered(number)
        if record is None:
            raise Unusable("unknown-entry", number=number)
        return record

    def world(self, stamp: Stamp) -> World:
        world = World(self.state, stamp.number, stamp.at, stamp.decided)
        world.track, world.verbatim = self.track, stamp.verbatim
        return world

    def check(self, entry: Entry) -> Verdict:
        world = self.world(self.new_stamp(entry))
        verdict = self.judge(world, unsigned(entry).identified(world))
        author_called(self.state, entry.by, world)
        return verdict

    def log(self, entry: Entry, stamp: Stamp | None, ago: timedelta) -> Verdict:
        if stamp and stamp.number == ON_TOP:
            number = self.new_stamp(entry).number
            stamp = stamp._replace(number=number, verbatim=WholeNames())
        if stamp:
            self._require_room_after(stamp)
        if stamp and stamp.number == OPENING:
            return self._reopen(entry, stamp)
        if stamp and self.journal.version_ids(stamp.number):
            raise Unusable("number-taken", number=stamp.number)
        verdict, record = self.append(entry, stamp or self.new_stamp(entry, ago))
        step = Operation("log", record.number, record.command, (), [record.id], record.author)
        self.operations.add_step(step._replace(made_at=stamp.logged if stamp else None))
        return verdict

    def append(self, entry: Entry, stamp: Stamp) -> tuple[Verdict, Record]:
        """Judge an entry and write it, with no undo step."""
        world = self.world(stamp)
        identified = unsigned(entry).identified(world)
        verdict = self.judge(world, identified, stamp.excused)
        author = author_called(self.state, entry.by, world) or stamp.author
        version = as_version(world, identified, verdict, self.journal.next_position(), author)
        id = self.journal.append(version)
        self.state.apply(version.changes)
        return replace(verdict, entry=stamp.number), version.record._replace(id=id)

    @staticmethod
    def judge(world: World, identified: Entry, excused: Container[str] | None = None) -> Verdict:
        return judge(world, identified, judge_present, _SETTLE, excused)

    def _require_room_after(self, stamp: Stamp) -> None:
        """Refuse a number or id so high that those after it could not be typed or replayed."""
        ids = stamp.decided.get("ids", {})
        highest = {table: max(given.values(), default=0) for table, given in ids.items()}
        for counter, number in (highest | {"journal": stamp.number}).items():
            if number > _LONGEST_LEAP and number > min(
                self.state.last_given(counter) + _LONGEST_LEAP, HIGHEST_TAKEN_OVER
            ):
                raise Unusable("bad-trailer")

    def _reopen(self, entry: Entry, stamp: Stamp) -> Verdict:
        """An exported journal begins with its own map, which takes the place of ours."""
        opening = self.journal.version(self.live(OPENING).id)
        if not self.journal.has_only_opening() or entry.words != opening.record.words:
            raise Unusable("number-taken", number=OPENING)
        self.state.apply(backwards(opening.changes))
        self.journal.exchange([opening.record.id], [])
        verdict, record = self.append(entry, stamp)
        self.operations.note(
            Operation("amend", OPENING, record.command, [opening.record.id], [record.id])
        )
        return verdict


def unsigned(entry: Entry) -> Entry:
    """Leave the author out, as the rules must see the entry."""
    return entry if entry.by is None else entry.model_copy(update={"by": None})


def as_version(
    world: World, identified: Entry, verdict: Verdict, position: float, author: int | None
) -> Version:
    """Gather what the journal keeps of a judged entry. Raises Refused if it was refused."""
    if not verdict.ok:
        raise Refused(verdict)
    if verdict.open_choice:
        raise verdict.open_choice
    record = Record(
        number=world.number,
        position=position,
        at=world.at,
        command=verdict.command,
        words=identified.words,
        entry=identified.model_dump(exclude_defaults=True),
        decided=world.decided,
        overruled=sorted({violation.rule for violation in verdict.overruled}),
        facts=verdict.facts,
        author=author,
    )
    return Version(record, world.changes(), verdict.answer)
