"""Running a server until Ctrl-C."""

import asyncio
import socket
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from threading import Event, Thread
from types import FrameType
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from matchwar.clerk import Clerk, Reply
from matchwar.clerk.actions.terminal import Serve
from matchwar.web import addresses, keys
from matchwar.web.app import application
from matchwar.web.invitation import invitation, links, svg_code
from matchwar.web.state import ServerState
from matchwar.web.ticks import Ticks


def serve(clerk: Clerk, command: Serve, announce: Callable[[Reply], None]) -> None:
    """Serve the clerk's campaign. `announce` gets the links, once they work."""
    campaign, host = clerk.opener.open().path, command.host or addresses.EVERYWHERE
    last = keys.load(campaign, renew=command.new_key)
    wanted = last.port if command.port is None else command.port
    with closing(addresses.listen(host, wanted, or_next=command.port is None)) as listener:
        port = listener.getsockname()[1]
        address, *others = addresses.sites(host, port)
        now = last.model_copy(update={"port": port, "address": address})
        keys.save(campaign, now)
        ticks, has_moved = Ticks(clerk), last.address not in (None, address)
        invited = invitation(now, ticks.campaign, others, has_moved=has_moved)
        state = ServerState(clerk, ticks, svg_code(links(now)["watch_url"]))

        async def meanwhile() -> None:
            announce(invited)
            await ticks.watch()

        Server(application(state, now), meanwhile, ticks.end).listen_on([listener])
    clerk.end_evening()


class Server(uvicorn.Server):
    """Keeps the laptop awake. `meanwhile` runs once it listens, and `ending` before it stops."""

    def __init__(
        self,
        app: ASGIApp,
        meanwhile: Callable[[], Coroutine[None, None, None]],
        ending: Callable[[], None],
    ) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                interface="asgi3",
                log_level="critical",
                access_log=False,
                lifespan="off",
                ws="none",
                proxy_headers=False,
                timeout_graceful_shutdown=1,
                timeout_keep_alive=60,
            )
        )
        self._meanwhile, self._ending = meanwhile, ending
        self._is_over = Event()
        self.may_sleep = False
        """Whether the system has refused to stay awake."""

    def listen_on(self, listeners: list[socket.socket]) -> None:
        # Windows' default loop closes the listener when one accept fails, as a phone drops off.
        runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        with suppress(KeyboardInterrupt), runner:
            try:
                runner.run(self.serve(listeners))
            finally:
                self._is_over.set()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_exception_handler(_report_unless_dropped)
        await super().startup(sockets)
        self._task = asyncio.create_task(self._meanwhile())
        Thread(target=self._stay_awake, daemon=True).start()

    def _stay_awake(self) -> None:
        from wakepy import keep

        # With the screen off, a laptop that has modern standby pauses its programs too.
        with keep.presenting(on_fail="pass") as mode:
            self.may_sleep = not mode.active
            self._is_over.wait()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._ending()
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """End for SIGTERM as for Ctrl-C, so that the evening is backed up."""
        self.should_exit = True


def _report_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, accepting a phone that has gone already is an error, and no news to anybody."""
    if not ("handle" in context and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)
