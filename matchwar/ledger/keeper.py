"""The backups that are taken during play: when one is due, and making it while play goes on."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from threading import Event, Lock, Thread, main_thread

from matchwar.core.errors import FileTrouble
from matchwar.ledger import backups, snapshots

MOST_TICKS = 100
LONGEST_PLAY = timedelta(minutes=20)
MOST_BYTES_AHEAD = 16 * 2**20
"""A larger file, such as one with many photographs, is not copied while an entry waits."""
_STRETCH, _REST_TO_WORK = 0.003, 20
"""A backup works for so many seconds, and then leaves play so many times as long."""


class Keeper:
    """Backs one campaign up in a thread of its own, which lives only while there is work."""

    def __init__(self, path: Path, warn: Callable[[FileTrouble], None]) -> None:
        self._path, self._warn = path, warn
        self._day: date | None = None
        self._latest: datetime | None = None
        self._is_wanted = False
        self._jobs: deque[Callable[[], None]] = deque()
        self._lock, self._closing = Lock(), Event()
        self._worker: Thread | None = None
        self._work_rested_for = 0.0
        """How much of the worker's processor time it has already rested for."""

    def start_afresh(self) -> None:
        """Count from now, because a new campaign has nothing to lose yet."""
        self._day, self._latest = date.today(), datetime.now()

    def before_writing(self) -> None:
        """At the day's first write, copy the campaign into memory. It is checked and kept later.

        A large one is copied just after that write instead.
        """
        if self._day == date.today():
            return
        self._day = date.today()
        if any(backups.made_at(path).date() == self._day for path in self._kept("daily")):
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

    def close(self) -> None:
        """Wait for the backups that are due."""
        self._closing.set()
        if worker := self._worker:
            worker.join()

    def _kept(self, reason: str | None = None) -> list[Path]:
        return backups.newest_first(self._path, reason)

    def _is_overdue(self) -> bool:
        if self._latest is None:
            self._latest = next(map(backups.made_at, self._kept()), datetime.min)
        return not timedelta() <= datetime.now() - self._latest < LONGEST_PLAY

    def _do_jobs(self) -> None:
        self._work_rested_for = time.thread_time()
        while job := self._next_job():
            try:
                job()
            except FileTrouble as trouble:
                self._warn(trouble)

    def _next_job(self) -> Callable[[], None] | None:
        self._give_way()
        with self._lock:
            if self._jobs:
                return self._jobs.popleft()
            self._worker = None
            return None

    def _keep_evening(self) -> None:
        if not any(backups.are_level(self._path, newest) for newest in self._kept()[:1]):
            self._keep_present("evening")

    def _keep_present(self, reason: str) -> None:
        try:
            snapshot = snapshots.taken(self._path)
        except (FileTrouble, sqlite3.Error):
            # The file is locked or gone, which the next entry will tell. That one tries again.
            self._latest = datetime.min
        else:
            self._keep(snapshot, reason)

    def _keep(self, snapshot: sqlite3.Connection, reason: str) -> None:
        """Keep a snapshot, unless it is damaged: that must not push good backups out."""
        # The day's copy is of a past that the file no longer has, so it is not left waiting.
        if reason != "daily":
            snapshot.set_progress_handler(self._give_way, 2000)
        with closing(snapshot):
            if not backups.is_sound(snapshot):
                raise FileTrouble("too-damaged-to-back-up", file=str(self._path))
            kept = backups.keep(snapshot, self._path, reason)
        if kept.stuck:
            raise FileTrouble("old-backup-stays", file=str(kept.stuck[0]))

    def _give_way(self) -> None:
        """Rest after each stretch of work, unless the campaign or the program is waiting to end."""
        worked = time.thread_time() - self._work_rested_for
        for _ in range(int(worked / _STRETCH)):
            if main_thread().is_alive():
                self._closing.wait(_REST_TO_WORK * _STRETCH)
            self._work_rested_for += _STRETCH
