"""What all the requests to one server share."""

from dataclasses import dataclass, field
from typing import Self

from markupsafe import Markup
from starlette.requests import Request

from matchwar.clerk import Clerk
from matchwar.web.ticks import Ticks


@dataclass
class ServerState:
    clerk: Clerk
    ticks: Ticks
    watch_code: Markup
    """The QR code of the link that only watches."""
    guests: dict[str, str | None] = field(default_factory=dict)
    """The player of each phone that has come in, or None until it has chosen one."""

    @classmethod
    def of(cls, request: Request) -> Self:
        server: Self = request.app.state.server
        return server


def language_of(request: Request) -> str:
    """Give the phone's language, or else the campaign's."""
    opener = ServerState.of(request).clerk.opener
    return str(request.state.language or opener.language or opener.usual_language)
