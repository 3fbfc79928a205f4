"""The campaign that a clerk keeps, opened when it is first needed."""

import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path

from matchwar.campaign import Campaign
from matchwar.core.errors import FileTrouble
from matchwar.core.world import Track


class CampaignOpener:
    def __init__(self, path: Path, track: Track = iter, usual_language: str = "en") -> None:
        """`usual_language` is for callers who name none, where the campaign has none either."""
        self.path, self._track, self.usual_language = path, track, usual_language
        self._lock = threading.Lock()
        self._troubles: deque[FileTrouble] = deque()
        self._campaign: Campaign | None = None
        self.on_trouble: Callable[[FileTrouble], None] = lambda _trouble: None
        """Told of a failing backup at once, in the thread that makes them."""
        self.language: str | None = None
        """The campaign's own, once it is open."""

    def open(self) -> Campaign:
        with self._lock:
            if self._campaign is None:
                self.adopt(Campaign(self.path))
            assert self._campaign
            return self._campaign

    @property
    def is_open(self) -> bool:
        return self._campaign is not None

    def adopt(self, campaign: Campaign) -> None:
        campaign.warn = self._note_trouble
        campaign.show_progress(self._track)
        self._campaign, self.language = campaign, campaign.language

    def _note_trouble(self, trouble: FileTrouble) -> None:
        self._troubles.append(trouble)
        self.on_trouble(trouble)

    def back_up_now(self) -> None:
        """Back the evening up at once. A signal's handler calls it, so it takes no lock."""
        if campaign := self._campaign:
            campaign.back_up_now()

    def end_evening(self) -> None:
        with self._lock:
            if self._campaign:
                self._campaign.end_evening()

    def close(self) -> None:
        """Let go of the file. The next command that needs it opens it again."""
        with self._lock:
            if self._campaign:
                self._campaign.close()
            self._campaign = None

    def take_warnings(self) -> list[FileTrouble]:
        """Hand over what has gone wrong with the backups since anybody last asked."""
        with self._lock:
            return [self._troubles.popleft() for _ in range(len(self._troubles))]
