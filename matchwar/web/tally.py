"""The standings, for screens that are shown again at every entry."""

import time
from threading import Lock

from matchwar.campaign import Campaign
from matchwar.reports.standings import StandingsReport, standings

_QUICK = 0.25
"""Seconds of work. A count that takes no longer is made again at every change."""
_REST = 30
"""A slower one stands for this many times its length, or it would crowd out the taps."""


class Tally:
    """Counts on a snapshot, one thread at a time, and keeps the last count for all of them."""

    def __init__(self) -> None:
        self._counting = Lock()
        self._last: StandingsReport | None = None
        self._tick, self._good_until = 0, 0.0

    def standings(self, campaign: Campaign) -> StandingsReport:
        is_resting = self._good_until and (
            time.monotonic() < self._good_until or self._counting.locked()
        )
        if self._last and is_resting:
            return self._last
        with self._counting:
            if self._last is None or self._tick != campaign.tick:
                started = time.thread_time()
                with campaign.snapshot() as frozen:
                    self._last, self._tick = standings(frozen), frozen.tick
                took = time.thread_time() - started
                self._good_until = time.monotonic() + _REST * took if took > _QUICK else 0
            return self._last
