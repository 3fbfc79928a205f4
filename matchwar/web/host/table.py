"""What the laptop is serving: one campaign at a time, or none, under keys that outlast a switch."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from starlette.types import ASGIApp

from matchwar.clerk import Clerk
from matchwar.core.errors import FileTrouble, Problem, Unusable
from matchwar.files import home
from matchwar.web import addresses, keys
from matchwar.web.app import application
from matchwar.web.invitation import links, svg_code
from matchwar.web.state import ServerState
from matchwar.web.ticks import Ticks

Switched = Callable[[Clerk | None, dict[str, object]], None]


class Table:
    """It belongs to the event loop's thread."""

    def __init__(
        self, host: str, port: int, host_url: str, language: str, switched: Switched
    ) -> None:
        self._host, self._switched, self._turn = host, switched, asyncio.Lock()
        self.host_url, self.language = host_url, language
        self.keys = keys.load(home.home(), renew=False).model_copy(update={"port": port})
        self.sites: list[str] = []
        self.has_moved = False
        """Whether the phones' old links have stopped working."""
        self.path: Path | None = None
        """The campaign that was last asked for, even if it would not open."""
        self.trouble: Problem | None = None
        """Why it would not."""
        self.failed_backup: FileTrouble | None = None
        self.state: ServerState | None = None
        self.app: ASGIApp | None = None
        self.find_address()

    def links(self) -> dict[str, object]:
        """Give `serve`'s object, and the host's own link."""
        phones = links(self.keys) if self.state else dict.fromkeys(links(self.keys))
        campaign = self.state and self.state.ticks.campaign
        return {**phones, "port": self.keys.port, "campaign": campaign, "host_url": self.host_url}

    def find_address(self) -> None:
        """Look at the adapters again, since the laptop may have joined the Wi-Fi only now."""
        self.sites = addresses.sites(self._host, self.keys.port)
        chosen = (site for site in self.sites if site.rpartition(":")[0] == home.recalled().address)
        if (address := next(chosen, self.sites[0])) != self.keys.address:
            self.has_moved |= self.keys.address is not None
            self._use(self.keys.model_copy(update={"address": address}))

    def renew_keys(self) -> None:
        self.has_moved = True
        self._use(keys.Keys(port=self.keys.port, address=self.keys.address))

    def _use(self, new: keys.Keys) -> None:
        self.keys = new
        keys.save(home.home(), new)
        if self.state:
            self._admit(self.state.clerk, self.state.ticks)

    def _admit(self, clerk: Clerk, ticks: Ticks) -> None:
        """Let the phones in. Their streams end, and so they find out what has changed."""
        if self.state:
            self.state.ticks.hang_up()
        self.state = ServerState(clerk, ticks, svg_code(links(self.keys)["watch_url"]))
        self.app = application(self.state, self.keys)
        self._switched(clerk, self.links())

    async def open(self, path: Path) -> None:
        """Serve a campaign. If it will not open, none is served, and the page says why."""
        async with self._turn:
            await self._close()
            self.path, self.trouble, self.failed_backup = path.resolve(), None, None
            clerk = Clerk(self.path, usual_language=self.language)
            clerk.opener.on_trouble = lambda trouble: setattr(self, "failed_backup", trouble)
            home.note_opened(self.path)
            try:
                ticks = await asyncio.to_thread(Ticks, clerk)
            except FileTrouble as trouble:
                self.trouble = trouble
                self._switched(None, self.links())
            else:
                self._admit(clerk, ticks)
                self._watching = asyncio.create_task(ticks.watch())

    async def follow(self) -> None:
        """Open the campaign that was last asked for, as a second `play` may ask for another."""
        last = home.recalled().opened[:1] or home.known()[:1]
        if last and not self._turn.locked() and Path(last[0]) != self.path:
            with suppress(Unusable):
                await self.open(Path(last[0]))

    async def _close(self) -> None:
        state, self.state, self.app = self.state, None, None
        if state:
            state.ticks.end()
            await self._watching
            await asyncio.to_thread(put_away, state.clerk)


def put_away(clerk: Clerk) -> None:
    """Back the evening up, and let go of its file."""
    clerk.end_evening()
    clerk.opener.close()
