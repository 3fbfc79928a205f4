"""What all the requests to one server share."""

from dataclasses import dataclass, field
from typing import Self

from starlette.requests import Request

from matchwar.clerk import Clerk
from matchwar.web.patches import SentScreens
from matchwar.web.ticks import Ticks


@dataclass(frozen=True)
class Room:
    clerk: Clerk
    ticks: Ticks
    watch_url: str
    sent: SentScreens = field(default_factory=SentScreens)

    @classmethod
    def of(cls, request: Request) -> Self:
        room: Self = request.app.state.room
        return room
