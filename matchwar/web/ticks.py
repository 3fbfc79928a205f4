"""Telling the phones that the campaign has changed, whoever changed it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from matchwar.clerk import Clerk
from matchwar.core.errors import FileTrouble

_GLANCE = 0.05
"""Seconds between looks at the file, which the prompt and other programs may be writing to."""


class Ticks:
    """The latest tick that the server knows of. It belongs to the event loop's thread."""

    def __init__(self, clerk: Clerk) -> None:
        self._clerk = clerk
        self.latest = clerk.opener.open().tick
        self._changed = asyncio.Event()
        self._is_over = False

    def saw(self, tick: int) -> None:
        if tick > self.latest:
            self.latest = tick
            self._wake()

    def end(self) -> None:
        """End every stream, since the server would wait for them for ever."""
        self._is_over = True
        self._wake()

    async def stream(self) -> AsyncIterator[int]:
        """Yield the tick now, and again after each change."""
        while not self._is_over:
            changed = self._changed
            yield self.latest
            await changed.wait()

    async def watch(self) -> None:
        """Notice what others write, until the server ends."""
        while not self._is_over:
            with suppress(FileTrouble):
                self.saw(await asyncio.to_thread(self._read))
            await asyncio.sleep(_GLANCE)

    def _read(self) -> int:
        try:
            return self._clerk.opener.open().tick
        except FileTrouble as trouble:
            if trouble.code == "replaced":
                # `restore` has put another file there, which the next look opens.
                self._clerk.opener.close()
            raise

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
