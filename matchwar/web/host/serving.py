"""Serving the host's page, and beside it whichever campaign is open."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.types import Receive, Scope, Send

from matchwar.clerk.actions.terminal import Play
from matchwar.files.home import home
from matchwar.web import addresses, keys
from matchwar.web.door import HostCheck
from matchwar.web.host.page import Host
from matchwar.web.host.routes import ROUTES, waiting
from matchwar.web.host.table import Switched, Table, put_away
from matchwar.web.server import Server

_GLANCE = 0.3
"""Seconds between looks at which campaign is wanted."""


def host(
    command: Play, language: str, switched: Switched, ready: Callable[[dict[str, object]], None]
) -> None:
    """Serve until the host stops it. `switched` is told of each campaign, and of its links."""
    at, key = command.host or addresses.EVERYWHERE, keys.new_key()
    wanted = keys.load(home(), renew=False).port if command.port is None else command.port
    with ExitStack() as stack:
        listeners = [
            stack.enter_context(closing(addresses.listen(at, wanted, or_next=command.port is None)))
        ]
        port = listeners[0].getsockname()[1]
        if at not in (addresses.EVERYWHERE, addresses.LOOPBACK):
            listeners.append(
                stack.enter_context(
                    closing(addresses.listen(addresses.LOOPBACK, port, or_next=True))
                )
            )
        own_port = listeners[-1].getsockname()[1]
        table = Table(
            at, port, f"http://{addresses.LOOPBACK}:{own_port}/host?key={key}", language, switched
        )
        page = Starlette(routes=ROUTES, middleware=[Middleware(HostCheck, key=key, port=own_port)])

        async def either(scope: Scope, receive: Receive, send: Send) -> None:
            is_hosts = f"{scope['path']}/".startswith("/host/")
            await (page if is_hosts else table.app or waiting)(scope, receive, send)

        async def meanwhile() -> None:
            await table.follow()
            switched(table.state.clerk if table.state else None, table.links())
            ready(table.links())
            while not server.should_exit:
                await asyncio.sleep(_GLANCE)
                await table.follow()

        server = Server(either, meanwhile, lambda: table.state.ticks.end() if table.state else None)
        scratch = stack.enter_context(
            TemporaryDirectory(prefix="matchwar-", ignore_cleanup_errors=True)
        )
        page.state.host = Host(table, server, Path(scratch))
        server.listen_on(listeners)
        if table.state:
            put_away(table.state.clerk)
