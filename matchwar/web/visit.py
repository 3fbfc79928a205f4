"""One phone's request for a screen."""

import re
from contextlib import suppress
from urllib.parse import unquote

from starlette.requests import Request

from matchwar.clerk import Caller, Reply
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.players import PLAYER
from matchwar.web.state import ServerState

_LAST_PAGE = 1_000_000


class Visit:
    def __init__(self, request: Request) -> None:
        server = ServerState.of(request)
        self.clerk, self.watch_code = server.clerk, server.watch_code
        self.query = request.query_params
        self.campaign = self.clerk.opener.open()
        self.may_write = Access.WRITE in request.state.may
        self.sender = request.headers.get("x-sender")
        self.player: str | None = None
        """Today's name of whoever holds the phone, if they have joined."""
        if who := unquote(request.headers.get("x-player", "")):
            with suppress(Unusable), self.campaign.reading() as world:
                self.player = PLAYER.of(world, who).name
        self.caller = Caller(self.player, request.state.language, Access.READ, is_present=False)
        number = self.number("amending")
        with self.campaign.reading():
            self.amended = self.campaign.journal.numbered(number) if number else None
            """The entry that is being told anew. Its screens show the campaign as it was before."""

    def number(self, name: str) -> int:
        """Read the whole number that a part of the address begins with, or else 0."""
        digits = re.match("[0-9]{1,15}", self.query.get(name, ""))
        return int(digits[0]) if digits else 0

    @property
    def page(self) -> int:
        return min(max(1, self.number("page")), _LAST_PAGE)

    def say(self, *words: str) -> Reply:
        """Have the clerk answer a command that changes nothing."""
        return self.clerk.answer(self.caller, words)
