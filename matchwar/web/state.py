"""What all the requests to one server share."""

from dataclasses import dataclass, field
from typing import Self

from starlette.requests import Request

from matchwar.clerk import Clerk
from matchwar.web.patches import SentScreens
from matchwar.web.ticks import Ticks


@dataclass(frozen=True)
class ServerState:
    clerk: Clerk
    ticks: Ticks
    watch_url: str
    sent: SentScreens = field(default_factory=SentScreens)

    @classmethod
    def of(cls, request: Request) -> Self:
        server: Self = request.app.state.server
        return server


def language_of(request: Request) -> str:
    """Give the phone's language, or else the campaign's."""
    opener = ServerState.of(request).clerk.opener
    return str(request.state.language or opener.language or opener.usual_language)
