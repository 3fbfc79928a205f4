"""Drawing the host's page."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from markupsafe import Markup
from starlette.requests import Request

from matchwar.clerk import Caller, Clerk
from matchwar.core.errors import Unusable
from matchwar.files import home
from matchwar.ledger import backups
from matchwar.reports.campaign.photos import PhotoList
from matchwar.web.colours import worn
from matchwar.web.host.copies import Offer
from matchwar.web.host.table import Table
from matchwar.web.invitation import links, svg_code
from matchwar.web.rendering import render
from matchwar.web.server import Server
from matchwar.wording.blocks import Block
from matchwar.wording.language import spoken
from matchwar.wording.problems import cause
from matchwar.wording.sentences import clock


@dataclass
class Host:
    """The one person at the laptop."""

    table: Table
    server: Server
    scratch: Path
    """A folder for what is uploaded."""
    said: list[Block] = field(default_factory=list)
    """The answer to their last action, which the page shows once."""
    has_failed: bool = False
    offer: Offer | None = None
    """The copy that they are deciding about."""

    @classmethod
    def of(cls, request: Request) -> Self:
        host: Self = request.app.state.host
        return host

    @property
    def clerk(self) -> Clerk:
        if self.table.state is None:
            raise Unusable("not-open")
        return self.table.state.clerk

    @staticmethod
    def caller(request: Request) -> Caller:
        return Caller(language=spoken(), may=request.state.may, is_present=False)


def whole(host: Host, shelf: str) -> Markup:
    """Draw the page, with one of its long lists open."""
    table = host.table
    said, host.said = host.said, []
    campaign = table.state and table.state.clerk.opener.open()
    return render(
        "host/host.jinja",
        room=room(host),
        table=table,
        name=table.path and home.name_of(table.path),
        trouble=table.trouble and cause(table.trouble),
        answer=said,
        has_failed=host.has_failed,
        offer=host.offer,
        keys=table.keys,
        others=[(handle(one), home.name_of(one)) for one in home.known() if one != table.path],
        folder=home.home(),
        shelf=shelf,
        backups=_backups(table.path)
        if table.path and (shelf == "backups" or table.trouble)
        else [],
        photos=campaign.ask(PhotoList())["photos"][::-1] if campaign and shelf == "photos" else [],
        clock=clock,
    )


def room(host: Host, _shelf: str = "") -> Markup:
    """Draw what changes by itself: the code, who has joined, and a backup that fails."""
    table = host.table
    if table.state is None:
        return Markup()
    with table.state.clerk.opener.open().reading() as world:
        colours = worn(world)
    guests, url = list(table.state.guests.values()), links(table.keys)["url"]
    return render(
        "host/room.jinja",
        table=table,
        url=url,
        code=svg_code(url),
        joined=[name for name in colours if name in guests],
        choosing=guests.count(None),
        colours=colours,
        failed_backup=table.failed_backup and cause(table.failed_backup),
        may_sleep=host.server.may_sleep,
        system=sys.platform,
    )


def handle(file: Path) -> str:
    """Stand for a file in a form, since no request may name a path."""
    return str(hash(file))


def _backups(campaign: Path) -> list[tuple[str, str, backups.Contents]]:
    made = sorted(backups.dated(campaign).items(), key=lambda one: one[1], reverse=True)
    held = (
        (handle(file), at.isoformat(timespec="seconds"), backups.contents(file))
        for file, at in made
    )
    return [(file, at, contents) for file, at, contents in held if contents]
