"""The backups that are taken during play: when one is due, and making it while play goes on."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from threading import Lock, Thread

from matchwar.core.errors import FileTrouble
from matchwar.ledger import backups, purging, snapshots, tombstones
from matchwar.ledger.soundness import is_sound

MOST_TICKS = 100
LONGEST_PLAY = timedelta(minutes=20)
MOST_BYTES_AHEAD = 16 * 2**20
"""A larger file, such as one with many photographs, is not copied while an entry waits."""


class AutoBackup:
    """Backs one campaign up in a thread of its own, which lives only while there is work."""

    def __init__(self, path: Path, warn: Callable[[FileTrouble], None]) -> None:
        self._path, self._warn = path, warn
        self._day: date | None = None
        self._latest: datetime | None = None
        self._is_wanted = False
        self._jobs: list[Callable[[], None]] = []
        self._lock, self._working = Lock(), Lock()
        self._worker: Thread | None = None

    def start_afresh(self) -> None:
        """Count from now, because a new campaign has nothing to lose yet."""
        self._day, self._latest = date.today(), datetime.now()

    def before_writing(self) -> None:
        """At the day's first write, take a snapshot. It is checked and kept later.

        A large campaign is copied just after that write instead.
        """
        if self._day == date.today():
            return
        self._day = date.today()
        if any(at.date() == self._day for at in backups.dated(self._path, "daily").values()):
            return
        # A lock is not waited for: the entry will wait, and whoever is writing has made the backup.
        with suppress(FileTrouble, sqlite3.Error, OSError):
            if self._path.stat().st_size > MOST_BYTES_AHEAD:
                self._jobs.append(partial(self._keep_present, "daily"))
            else:
                self._jobs.append(partial(self._keep, snapshots.taken(self._path, wait=0), "daily"))
            self._latest = datetime.now()

    def written(self, tick_before: int, tick: int) -> None:
        """Want a backup at every hundredth tick, and when the latest one has grown old."""
        if tick_before // MOST_TICKS != tick // MOST_TICKS or (
            tick != tick_before and self._is_overdue()
        ):
            self.want()

    def want(self) -> None:
        """Have the next `work` back up the campaign as it is then."""
        self._is_wanted, self._latest = True, datetime.now()

    def work(self) -> None:
        """Start on the backups that are due, and return at once."""
        with self._lock:
            if self._is_wanted and self._keep_evening not in self._jobs:
                self._jobs.append(self._keep_evening)
            self._is_wanted = False
            if self._jobs and not (self._worker and self._worker.is_alive()):
                self._worker = Thread(target=self._do_jobs, name="matchwar backups")
                self._worker.start()

    def wait(self) -> None:
        """Wait for the backups that are due."""
        if worker := self._worker:
            worker.join()

    def keep_now(self) -> None:
        """Back the evening up in this thread, whatever it was in the middle of."""
        self._do(self._keep_evening)

    def _is_overdue(self) -> bool:
        now = datetime.now()
        if self._latest is None:
            past = (at for at in backups.dated(self._path).values() if at <= now)
            self._latest = max(past, default=datetime.min)
        return not timedelta() <= now - self._latest < LONGEST_PLAY

    def _do_jobs(self) -> None:
        while job := self._next_job():
            self._do(job)

    def _do(self, job: Callable[[], None]) -> None:
        try:
            with self._working:
                job()
        except FileTrouble as trouble:
            self._warn(trouble)

    def _next_job(self) -> Callable[[], None] | None:
        with self._lock:
            if self._jobs:
                return self._jobs.pop(0)
            self._worker = None
            return None

    def _keep_evening(self) -> None:
        if not any(backups.are_level(self._path, one) for one in backups.dated(self._path)):
            self._keep_present("evening")

    def _keep_present(self, reason: str) -> None:
        try:
            snapshot = snapshots.taken(self._path)
        except FileTrouble:
            # The file is locked, so somebody is writing. The next entry tries again.
            self._latest = datetime.min
        except sqlite3.OperationalError as error:
            raise FileTrouble("no-backup", file=str(backups.folder_of(self._path))) from error
        except sqlite3.DatabaseError as error:
            raise FileTrouble("too-damaged-to-back-up", file=str(self._path)) from error
        else:
            self._keep(snapshot, reason)

    def _keep(self, snapshot: sqlite3.Connection, reason: str) -> None:
        """Keep a snapshot, unless it is damaged: that must not push good backups out."""
        with closing(snapshot):
            if not is_sound(snapshot):
                raise FileTrouble("too-damaged-to-back-up", file=str(self._path))
            kept = backups.keep(snapshot, self._path, reason)
        # Another program may have destroyed a photograph since the snapshot was taken.
        if late := purging.known(self._path) - tombstones.kept_in(kept.path):
            purging.purge_backups(self._path, late)
        if kept.stuck:
            raise FileTrouble("old-backup-stays", file=str(kept.stuck[0]))
