"""Running the server until Ctrl-C."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from types import FrameType

import ifaddr
import uvicorn

from matchwar.clerk import Clerk, Reply
from matchwar.clerk.actions.terminal import Serve
from matchwar.web import addresses, keys
from matchwar.web.app import application
from matchwar.web.invitation import invitation, svg_code
from matchwar.web.state import ServerState
from matchwar.web.ticks import Ticks


def serve(clerk: Clerk, command: Serve, announce: Callable[[Reply], None]) -> None:
    """Serve the clerk's campaign. `announce` gets the links, once they work."""
    campaign, host = clerk.opener.open().path, command.host or addresses.EVERYWHERE
    last = keys.load(campaign, renew=command.new_key)
    wanted = last.port if command.port is None else command.port
    with closing(addresses.listen(host, wanted, or_next=command.port is None)) as listener:
        is_everywhere = host in (addresses.EVERYWHERE, "::")
        hosts = addresses.local_addresses(ifaddr.get_adapters()) if is_everywhere else [host]
        port = listener.getsockname()[1]
        sites = [f"[{one}]:{port}" if ":" in one else f"{one}:{port}" for one in hosts]
        address, *others = sites or [f"127.0.0.1:{port}"]
        now = last.model_copy(update={"port": port, "address": address})
        keys.save(campaign, now)
        ticks, has_moved = Ticks(clerk), last.address not in (None, address)
        invited = invitation(now, ticks.campaign, others, has_moved=has_moved)
        server = ServerState(clerk, ticks, svg_code(str(invited.data["watch_url"])))
        config = uvicorn.Config(
            application(server, now),
            log_level="critical",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=1,
            timeout_keep_alive=60,
        )
        with suppress(KeyboardInterrupt):
            asyncio.run(_Server(config, server.ticks, lambda: announce(invited)).serve([listener]))
    clerk.end_evening()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ticks: Ticks, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ticks, self._ready = ticks, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._watching = asyncio.create_task(self._ticks.watch())
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._ticks.end()
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """End for SIGTERM as for Ctrl-C, so that the evening is backed up."""
        self.should_exit = True
