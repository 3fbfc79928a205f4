"""Telling the phones that the campaign has changed, whoever changed it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from threading import Lock

from matchwar.campaign.events import Bookmark
from matchwar.clerk import Clerk
from matchwar.core.errors import FileTrouble

_GLANCE = 0.05
"""Seconds between looks at the file, which the prompt and other programs may be writing to."""


class Ticks:
    """The latest tick that the server knows of. It belongs to the event loop's thread."""

    def __init__(self, clerk: Clerk) -> None:
        self._clerk = clerk
        self._bookmark: Bookmark | None = None
        self._reading = Lock()
        self.latest, self.campaign = self._read()
        self._changed = asyncio.Event()
        self._is_over, self._hang_ups = False, 0

    async def check(self) -> None:
        """Look at the file, in whose place another may have been put, and tell of any change."""
        with suppress(FileTrouble):
            tick, campaign = await asyncio.to_thread(self._read)
            if tick > self.latest or campaign != self.campaign:
                self.latest, self.campaign = max(tick, self.latest), campaign
                self._wake()

    def end(self) -> None:
        """End every stream, since the server would wait for them for ever."""
        self._is_over = True
        self.hang_up()

    def hang_up(self) -> None:
        """End the streams that are open now."""
        self._hang_ups += 1
        self._wake()

    async def stream(self) -> AsyncIterator[dict[str, object]]:
        """Yield the tick and the campaign's id now, and again after each change."""
        hang_ups = self._hang_ups
        while not self._is_over and hang_ups == self._hang_ups:
            changed = self._changed
            yield {"tick": self.latest, "campaign": self.campaign}
            await changed.wait()

    async def watch(self) -> None:
        """Notice what others write, until the server ends."""
        while not self._is_over:
            await self.check()
            await asyncio.sleep(_GLANCE)

    def _read(self) -> tuple[int, str]:
        opener = self._clerk.opener
        with self._reading:
            try:
                self._bookmark = opener.open().follow_on(self._bookmark)
            except FileTrouble as trouble:
                if trouble.code != "replaced":
                    raise
                opener.close()
                self._bookmark = opener.open().follow_on(self._bookmark)
            return self._bookmark.tick, opener.open().id

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
