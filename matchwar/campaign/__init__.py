"""The one door to a campaign, for the command line and for Python programs alike."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from importlib.resources import files
from os import PathLike
from os.path import lexists
from pathlib import Path
from typing import Self

from matchwar.campaign.scribe import OPENING, Revision, Scribe, Stamp, now
from matchwar.core.entry import Entry
from matchwar.core.errors import FileTrouble, Unusable
from matchwar.core.facts import Data
from matchwar.core.query import Query, Report
from matchwar.core.rows import Change
from matchwar.core.verdict import Verdict
from matchwar.core.world import Track, World
from matchwar.ledger import audit, backups
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.journal import Journal, Operation
from matchwar.ledger.state import State

__all__ = ["OPENING", "Campaign", "Revision", "Stamp"]


class Campaign:
    """One campaign file. Every method is one transaction, unless it is called inside `batch`."""

    def __init__(self, path: str | PathLike[str], *, _is_new: bool = False) -> None:
        self.path = Path(path)
        self._file = CampaignFile(self.path, is_scratch=_is_new)
        self._state = State(self._file)
        self.journal = Journal(self._file, self._state)
        self._scribe = Scribe(self._state, self.journal)
        self._backed_up = date.today() if _is_new else None
        self.warn: Callable[[FileTrouble], None] = lambda _trouble: None
        """Told when the day's backup fails, which is no reason to stop the table."""

    @classmethod
    def create(
        cls, path: str | PathLike[str], map_text: str | None = None, language: str | None = None
    ) -> Self:
        """Starts a campaign on the bundled France, or on a map file's text. Never overwrites."""
        from matchwar.war.corrections.map_change import MapSet

        path = Path(path)
        if lexists(path):
            raise Unusable("file-exists", file=str(path))
        if map_text is None:
            map_text = (files("matchwar") / "data" / "france.toml").read_text(encoding="utf-8")
        try:
            with backups.staged(path) as scratch, cls(scratch, _is_new=True) as new, new.batch():
                new._scribe.append(
                    MapSet(file="map.toml", bulk=map_text), Stamp(OPENING, now(), {})
                )
                new._file.set_setting("language", language)
        except OSError as error:
            raise FileTrouble("cannot-open", file=str(path)) from error
        campaign = cls(path)
        campaign._backed_up = date.today()
        return campaign

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.close()

    @property
    def language(self) -> str | None:
        with self.reading():
            return self._file.setting("language")

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Saves everything done inside it, or on an exception nothing."""
        is_outermost = not self._file.in_transaction
        with self._file.transaction(write=True):
            if is_outermost:
                self._state.forget()
                self._back_up_once_a_day()
            yield

    @contextmanager
    def reading(self, at: int | None = None) -> Iterator[World]:
        """The campaign as it stands, or as it stood after an entry. Writes to it go nowhere."""
        if not self._file.in_transaction:
            self._state.forget()
        with self._file.transaction(write=False):
            if at is None:
                yield World(self._state)
            else:
                yield World(audit.folded(self._file, self.journal, self._scribe.live(at).number))

    def ask(self, query: Query[Report], at: int | None = None) -> Report:
        with self.reading(at) as world:
            return query.asked_of(world)

    def check(self, entry: Entry) -> Verdict:
        """Judges an entry exactly as `log` would, and writes nothing."""
        with self.reading():
            return self._scribe.check(entry)

    def log(self, entry: Entry, stamp: Stamp | None = None) -> Verdict:
        """Raises Refused if the rules will not have it. A stamp replays an exported entry."""
        with self.batch():
            return self._scribe.log(entry, stamp)

    def erase(self, number: int) -> Revision:
        """Like `amend` and `insert`, raises Refused if any later entry would then be."""
        with self.batch():
            return self._scribe.revise("erase", number)

    def amend(self, number: int, entry: Entry) -> Revision:
        with self.batch():
            return self._scribe.revise("amend", number, entry)

    def insert(self, before: int, entry: Entry) -> Revision:
        with self.batch():
            return self._scribe.revise("insert", before, entry)

    def command(self, number: int) -> str:
        """A live entry, as it would have been typed in full."""
        with self.reading():
            return self._scribe.live(number).command

    def show_progress(self, track: Track) -> None:
        """Has long loops, in an import or a change to the past, go through `track`."""
        self._scribe.track = track

    def undo(self, last: int = 1) -> list[Operation]:
        with self.batch():
            operations = self.journal.undoable(last)
            if len(operations) < last:
                raise Unusable("nothing-to-undo", available=len(operations))
            for operation in operations:
                self.journal.undo(operation)
            return operations

    def redo(self, last: int = 1) -> list[Operation]:
        with self.batch():
            operations = self.journal.redoable(last)
            if len(operations) < last:
                raise Unusable("nothing-to-redo", available=len(operations))
            for operation in operations:
                self.journal.redo(operation)
            return operations

    def verify(self, *, repair: bool = False) -> list[Change]:
        """Raises FileTrouble unless all is well. Returns the rows that a repair put right."""
        from matchwar.war.corrections.head_count import unaccounted

        if repair:
            backups.keep(self.path, "before-repair")
        with self.batch() if repair else self.reading():
            if repair:
                audit.restore_missing_tables(self._file)
            needed = audit.repairs(self._file, self.journal, self._state)
            if needed and not repair:
                tables = sorted({change.table for change in needed})
                raise FileTrouble("state-differs", rows=len(needed), tables=tables)
            self._state.apply(needed)
            if missing := list(unaccounted(World(self._state))):
                raise FileTrouble("matches-missing", names=missing)
            return needed

    def backup(self, target: str | PathLike[str] | None = None) -> Path:
        """A consistent copy, by default among the automatic ones. Never overwrites."""
        with self.reading():
            if not backups.is_good(self.path):
                raise self._file.damaged()
        path = Path(target) if target else backups.next_path(self.path, "manual")
        if lexists(path):
            raise Unusable("file-exists", file=str(path))
        backups.copy(self.path, path)
        return path

    @staticmethod
    def restore(path: str | PathLike[str], backup: str | PathLike[str]) -> Path | None:
        """Works on a damaged or missing campaign too. Returns where the old one is kept."""
        from matchwar.ledger.restoring import restore

        return restore(Path(path), Path(backup))

    def tables(self) -> dict[str, list[Data]]:
        """Every state table, row by row."""
        with self.reading():
            return {name: list(rows.values()) for name, rows in self._state.dump().items()}

    def _back_up_once_a_day(self) -> None:
        if self._backed_up != date.today():
            self._backed_up = date.today()
            try:
                backups.keep_daily(self.path)
            except FileTrouble as trouble:
                self.warn(trouble)
