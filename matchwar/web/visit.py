"""One phone's request for a screen."""

from contextlib import suppress
from urllib.parse import unquote

from starlette.requests import Request

from matchwar.clerk import Caller, Reply
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.players import PLAYER
from matchwar.web.state import ServerState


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

    def say(self, *words: str) -> Reply:
        """Have the clerk answer a command that changes nothing."""
        return self.clerk.answer(self.caller, words)
