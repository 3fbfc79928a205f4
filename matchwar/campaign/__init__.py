"""The one door to a campaign, for the command line and for Python programs alike."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from datetime import timedelta
from functools import partial
from os import PathLike, urandom
from os.path import lexists
from pathlib import Path
from typing import Self

from matchwar.campaign import comparing, dating, destroying, events, revising, undoing
from matchwar.campaign.authors import players_today
from matchwar.campaign.destroying import Destroyed
from matchwar.campaign.events import Bookmark, Event
from matchwar.campaign.revising import Revision
from matchwar.campaign.rewriting import rewind
from matchwar.campaign.writer import OPENING, JournalWriter, Stamp, now
from matchwar.core.errors import FileTrouble, Unusable
from matchwar.core.facts import Data
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.query import Query, Report
from matchwar.core.pictures import WithPictures
from matchwar.core.state.rows import Change
from matchwar.core.verdict import Verdict
from matchwar.core.world import Track, World
from matchwar.ledger import audit, backups, pictures, purging, requests
from matchwar.ledger.auto_backup import AutoBackup
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.operations import Operation, OperationKind
from matchwar.ledger.scratch import staged
from matchwar.ledger.soundness import is_sound

__all__ = ["OPENING", "Campaign", "Event", "Operation", "Revision", "Stamp"]


class Campaign:
    """One campaign file. Every method is one transaction, unless it is called inside `batch`.

    Threads may share it, and take turns. Read `journal` inside `reading` or `batch`.
    """

    def __init__(self, path: str | PathLike[str], *, _file: CampaignFile | None = None) -> None:
        self._file = _file or CampaignFile(Path(path))
        self._writer = JournalWriter(self._file)
        self.path = self._file.path
        self.journal = self._writer.journal
        self.warn: Callable[[FileTrouble], None] = lambda _trouble: None
        """Told when an automatic backup fails, in the thread that makes them. Play goes on."""
        self.backs_up = self._file.is_writable
        """Whether backups are taken during play."""
        self._auto_backup = AutoBackup(self.path, lambda trouble: self.warn(trouble))

    @classmethod
    def create(
        cls, path: str | PathLike[str], map_text: str | None = None, language: str | None = None
    ) -> Self:
        """Start a campaign on the bundled France, or on a map file's text. Never overwrites."""
        from importlib.resources import files

        from matchwar.war.corrections.map_change import MapSet

        path = Path(path)
        if lexists(path):
            raise Unusable("file-exists", file=str(path))
        if map_text is None:
            map_text = (files("matchwar") / "data" / "france.toml").read_text(encoding="utf-8")
        try:
            with (
                staged(path) as scratch,
                closing(CampaignFile(scratch, is_scratch=True)) as file,
                file.transaction(write=True),
            ):
                opening = MapSet(file="map.toml", bulk=map_text)
                JournalWriter(file).append(opening, Stamp(OPENING, now(), {}))
                file.set_setting("language", language)
                file.set_setting("id", urandom(16).hex())
        except OSError as error:
            raise FileTrouble("cannot-open", file=str(path)) from error
        campaign = cls(path)
        campaign._auto_backup.start_afresh()
        return campaign

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the file, and wait for any backup that is due."""
        self._file.close()
        self._auto_backup.wait()

    def end_evening(self) -> None:
        """Start a backup, unless the newest one holds everything. `close` waits for it."""
        if self.backs_up:
            self._auto_backup.want()
            self._auto_backup.work()

    def back_up_now(self) -> None:
        """Make that backup before returning. A signal's handler may call it at any moment."""
        if self.backs_up:
            self._auto_backup.keep_now()

    @property
    def id(self) -> str:
        """A permanent name for the campaign, which its backups and copies share."""
        with self.reading():
            return self._file.setting("id") or ""

    @property
    def language(self) -> str | None:
        with self.reading():
            return self._file.setting("language")

    @property
    def past_date(self) -> str | None:
        """The date that `date` has set, until it lapses. Only `log_in_past` gives it to entries."""
        with self.reading():
            return dating.in_force(self._file)

    def set_past_date(self, at: str | None) -> None:
        with self.batch():
            dating.keep(self._file, at)

    def batch(self) -> AbstractContextManager[None]:
        """Save everything done inside it, or on an exception nothing. It may be nested."""
        if self._file.is_held or not self.backs_up:
            return self._file.transaction(write=True)
        return self._batch_with_backups()

    @contextmanager
    def _batch_with_backups(self) -> Iterator[None]:
        auto_backup, operations = self._auto_backup, self._writer.operations
        auto_backup.before_writing()
        try:
            with self._file.transaction(write=True):
                before = operations.tick
                yield
                after = operations.tick
            auto_backup.written(before, after)
        finally:
            auto_backup.work()

    @contextmanager
    def reading(self, at: int | None = None) -> Iterator[World]:
        """Give the campaign as it stands, or as it stood after an entry. Writes to it go nowhere.

        Reading it as it stands holds up every writer, so long work belongs on a `snapshot`.
        """
        if at is None:
            with self._file.transaction(write=False):
                world = World(self._writer.state)
                world.recall = self.journal.recall
                yield world
        else:
            with self.for_long_work() as frozen, frozen.reading():
                through = frozen._writer.live(at).position
                world = World(audit.folded(frozen._file, frozen.journal, through))
                world.recall = partial(frozen.journal.recall, through=through)
                yield world

    @contextmanager
    def snapshot(self, before: int | None = None) -> Iterator["Campaign"]:
        """Give a read-only copy, as of now or of just before an entry. It locks nothing."""
        if self._file.is_frozen and not before:
            yield self
        else:
            with Campaign(self.path, _file=self._file.frozen()) as frozen:
                if before:
                    rewind(frozen._writer, before)
                yield frozen

    def for_long_work(self) -> AbstractContextManager["Campaign"]:
        """Give a `snapshot`, or the campaign itself if the caller is holding its lock anyway."""
        return nullcontext(self) if self._file.is_held else self.snapshot()

    def ask(self, query: Query[Report], at: int | None = None) -> Report:
        """Answer a question about the campaign as it stands, or as it stood after an entry."""
        with self.reading(at) as world:
            return query.asked_of(world)

    def check(self, entry: Entry) -> Verdict:
        """Judge an entry exactly as `log` would, and write nothing."""
        with self.reading():
            return self._writer.check(entry)

    def log(
        self, entry: Entry, stamp: Stamp | None = None, *, ago: timedelta = timedelta()
    ) -> Verdict:
        """Judge an entry and save it, or raise Refused. A stamp replays an exported entry.

        One that was told some time `ago` is dated back by as much.
        """
        with self.batch():
            verdict = self._writer.log(entry, stamp, ago)
            self._keep_pictures(entry)
            if entry.ends_evening:
                self._auto_backup.want()
            return verdict

    def log_in_past(self, entry: Entry) -> Verdict:
        """Log an entry under `past_date`, if there is one and the entry has no `when`."""
        with self.batch():
            if not (at := self.past_date):
                return self.log(entry)
            dating.keep(self._file, at)
            return self.log(entry, self._writer.new_stamp(entry)._replace(at=entry.when or at))

    def erase(self, number: int, by: str | None = None, *, recount: bool = False) -> Revision:
        """Remove an entry and judge the later ones again. Raises Refused if any of them is.

        With `recount`, one that only finds a counted box short has a `fix box` put before it.
        """
        return self._repair(partial(revising.erase, self._writer, number, by), recount)

    def amend(
        self,
        number: int,
        entry: Entry,
        *,
        overrule_more: bool = True,
        box: str | None = None,
        recount: bool = False,
    ) -> Revision:
        """Replace an entry, as `erase` removes one. It keeps its number and its first author.

        Without `overrule_more`, its `force` excuses only the rules that the old one overruled.
        In a skirmish, `box` takes the place of the force that is on its side.
        """
        amending = partial(revising.amend, self._writer, number, entry, overrule_more, box)
        return self._repair(amending, recount, entry)

    def insert(self, before: int, entry: Entry, *, recount: bool = False) -> Revision:
        """Put an entry in before another, as `erase` removes one."""
        return self._repair(partial(revising.insert, self._writer, before, entry), recount, entry)

    def _repair(
        self, repair: Callable[[bool], Revision], recount: bool, new: Entry | None = None
    ) -> Revision:
        with self.batch():
            self._keep_pictures(new)
            return revising.attempt(self._writer, repair, recount)

    def _keep_pictures(self, entry: Entry | None) -> None:
        for picture in entry.pictures if isinstance(entry, WithPictures) else ():
            if picture.jpeg:
                pictures.keep(self._file.connection, picture.jpeg)

    def picture(self, hash: str) -> bytes:
        """Read the JPEG of a photograph or of the map. Raises FileTrouble if it is lost."""
        with self.reading():
            if jpeg := pictures.read(self._file.connection, hash):
                return jpeg
            used = pictures.in_use(self._file.connection)
            raise pictures.trouble({entry for entry, its in used if its == hash})

    def pictures_in_use(self) -> list[str]:
        """List the hashes of the live entries' pictures, once each."""
        with self.reading():
            return list(dict.fromkeys(hash for _, hash in pictures.in_use(self._file.connection)))

    def photo_added_by(self, number: int) -> str:
        """Spell the command that added a photograph, even one that has been taken back."""
        with self.reading():
            return destroying.added_by(self._writer, number)

    def destroy_photo(self, number: int) -> Destroyed:
        """Remove a photograph for good, from the history and the backups too. Not in a `batch`."""
        if self._file.is_held:
            raise Unusable("not-here", command="photo destroy")
        with self.batch():
            destroyed = destroying.destroy(self._writer, number)
        self._leave_no_trace()
        return destroyed

    def _leave_no_trace(self) -> None:
        self._auto_backup.wait()
        destroying.leave_no_trace(self._file)

    def undo(self, last: int = 1, by: str | None = None) -> list[Operation]:
        """Take back the latest operations, or a player's own. Those may be refused, as `erase`."""
        with self.batch():
            return undoing.walk(self._writer, "undo", last, by)

    def redo(self, last: int = 1, by: str | None = None) -> list[Operation]:
        """Bring back what was undone last, or a player's own, each to its place."""
        with self.batch():
            return undoing.walk(self._writer, "redo", last, by)

    def command(self, number: int) -> str:
        """Spell a live entry as it would have been typed in full."""
        with self.reading():
            return self._writer.live(number).command

    def authors(self) -> dict[int, str]:
        """Map the `author` of records and operations to today's names. An erased one has none."""
        with self.reading():
            today = players_today(self._writer.state, self.journal)
            return {id: player.name for id, player in today.items()}

    @property
    def tick(self) -> int:
        """A number that grows with every change, undo, redo and restore included."""
        with self.reading():
            return self._writer.operations.tick

    def since(self, tick: int) -> list[Event]:
        """List the changes made after a tick, in order."""
        with self.reading():
            operations, authors = self._writer.operations, self.authors()
            return [events.as_event(operations, made, authors) for made in operations.since(tick)]

    def last_event(self, number: int, action: OperationKind) -> Event | None:
        """Find when an entry was logged, say, or last amended."""
        with self.reading():
            made = self._writer.operations.latest(number, action)
            return made and events.as_event(self._writer.operations, made, self.authors())

    @contextmanager
    def sent_by(self, sender: str | None) -> Iterator[None]:
        """Make a `batch` whose changes are those of one device."""
        with self.batch():
            before = self.tick
            yield
            if sender:
                self._writer.operations.sign(before, sender)

    def follow_on(self, known: Bookmark | None) -> Bookmark:
        """Mark the latest change. A file that lacks the last mark goes on as if restored."""
        operations = self._writer.operations
        with self.reading():
            is_replaced = known and self._file.is_writable and events.is_lost(operations, known)
        if known and is_replaced:
            with self._file.transaction(write=True):
                operations.note_restore(after=known.tick)
        with self.reading():
            return Bookmark(operations.tick, operations.made_at(operations.tick))

    def first_answer(self, request: str) -> str | None:
        """Find the answer that was kept for a request's id."""
        with self.reading():
            return requests.first_answer(self._file, request)

    def keep_answer(self, request: str, answer: str) -> None:
        """Keep a request's answer with the latest operation. Call it in that operation's batch."""
        with self.batch():
            requests.keep_answer(self._file, request, self.tick, answer)

    def show_progress(self, track: Track) -> None:
        """Send long loops, in an import or a change to the past, through `track`."""
        self._writer.track = track

    def verify(self, *, repair: bool = False) -> list[Change]:
        """Check the file, or raise FileTrouble. Returns the rows that a repair put right."""
        from matchwar.campaign import verifying

        if repair:
            with self.batch():
                repaired = verifying.repair(self._writer)
            if not self._file.is_held and purging.known(self.path):
                self._leave_no_trace()
            return repaired
        with self.for_long_work() as frozen, frozen.reading():
            verifying.verify(frozen._writer)
            frozen.require_pictures()
        return []

    def entries_without_pictures(self) -> list[int]:
        """List the live entries that have a picture damaged or missing."""
        with self.reading():
            return list(dict(pictures.lost(self._file.connection)))

    def require_pictures(self) -> None:
        """Raise FileTrouble if there are any."""
        if lost := self.entries_without_pictures():
            raise pictures.trouble(lost)

    def backup(self, target: str | PathLike[str] | None = None) -> Path:
        """Save one whole copy, or by default one among the automatic ones. Never overwrites."""
        if target and lexists(target):
            raise Unusable("file-exists", file=str(target))
        with self.snapshot() as frozen:
            copy = frozen._file.connection
            if not is_sound(copy):
                raise self._file.damaged()
            if target:
                backups.save(copy, Path(target))
                return Path(target)
            copy.execute("PRAGMA query_only = OFF")
            return backups.keep(copy, self.path, "manual").path

    @staticmethod
    def restore(path: str | PathLike[str], backup: str | PathLike[str]) -> Path | None:
        """Replace a campaign, even a damaged or missing one. Returns where the old one is kept."""
        from matchwar.ledger.restoring import restore

        return restore(Path(path), Path(backup))

    def beyond(self, other: "Campaign") -> comparing.Difference:
        """Find what this copy has that another lacks."""
        with self.reading(), other.reading():
            ours, theirs = (comparing.lives(c.journal, c._writer.operations) for c in (self, other))
            return comparing.difference(ours, theirs, share_history=self.id == other.id)

    def tables(self) -> dict[str, list[Data]]:
        """Read every state table, row by row."""
        with self.for_long_work() as frozen, frozen.reading():
            return {name: list(rows.values()) for name, rows in frozen._writer.state.dump().items()}
