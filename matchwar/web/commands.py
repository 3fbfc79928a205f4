"""Taking one command from a program or a phone."""

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext
from datetime import timedelta
from functools import partial
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from matchwar.clerk import Caller, Exit, Reply
from matchwar.clerk.free_text import as_script
from matchwar.clerk.taps import Tap
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.errors import Unusable
from matchwar.ledger.connections import journal_of
from matchwar.web import questions
from matchwar.web.answers import response
from matchwar.web.boxes import touching
from matchwar.web.state import ServerState, language_of
from matchwar.wording.language import speaking

MOST_BYTES = 256 * 2**10
WAIT_FOR_LOCK, WAIT_FOR_WRITER = 20, 300
"""Seconds."""
_OLDEST = 10 * 365 * 24 * 3600

_Short = Annotated[str, Field(min_length=1, max_length=100)]
E = TypeVar("E", bound="Envelope")


class Envelope(BaseModel):
    """What comes with a command."""

    model_config = ConfigDict(strict=True)

    by: str | None = None
    id: _Short | None = None
    seen: Annotated[int, Field(ge=0)] | None = None
    again: bool | None = None
    sender: _Short | None = None
    campaign: str | None = None
    age: Annotated[float, Field(ge=0, le=_OLDEST)] | None = None

    def viewpoint(self) -> Viewpoint:
        ago = timedelta(seconds=self.age or 0)
        return Viewpoint(self.seen, bool(self.again), self.sender, self.campaign, ago)

    def caller(self, request: Request) -> Caller:
        return Caller(self.by or None, request.state.language, request.state.may, is_present=False)


class Sent(Envelope):
    """A program's command."""

    line: Annotated[str, Field(pattern=r"^\s*[^\n]*\s*$")]


class Tapped(Envelope):
    """A phone's: a tap, or a line that its player has typed."""

    command: Tap | str


async def for_program(request: Request) -> Response:
    server, sent = ServerState.of(request), await _read(request, Sent)
    caller, line = sent.caller(request), sent.line.strip()
    reply = await noticed(
        server, lambda: server.clerk.answer(caller, line, sent.id, sent.viewpoint())
    )
    return response(reply, tick=server.ticks.latest)


async def for_phone(request: Request) -> Response:
    server, sent = ServerState.of(request), await _read(request, Tapped)
    caller, command = sent.caller(request), sent.command
    if isinstance(command, str):
        is_taken = server.clerk.context(caller).is_taken
        command = await asyncio.to_thread(as_script, command.strip(), is_taken)
    typed = command if isinstance(command, str) else None
    with touching(server) if typed is None else nullcontext():
        answer = partial(server.clerk.answer, caller, command, sent.id, sent.viewpoint())
        return await shown(server, await noticed(server, answer), typed)


async def fate(request: Request) -> Response:
    """Tell a phone what became of a tap that it cancelled before any answer came."""
    server = ServerState.of(request)
    find = server.clerk.opener.open().first_answer
    stored = await asyncio.to_thread(find, request.path_params["id"])
    entry = Reply.from_stored(stored).data.get("entry") if stored else None
    with speaking(language_of(request)), touching(server):
        html = await asyncio.to_thread(questions.arrived, server, entry) if stored else None
    return JSONResponse({"html": html, "tick": server.ticks.latest})


async def shown(server: ServerState, reply: Reply, typed: str | None = None) -> Response:
    """Answer as for a program, and add what the page shows."""
    html = await asyncio.to_thread(questions.sheet, server, reply, typed)
    return response(reply, tick=server.ticks.latest, html=html, may_overrule=reply.may_be_overruled)


async def noticed(server: ServerState, answer: Callable[[], Reply]) -> Reply:
    """Wait for an answer, which is given in a thread, and tell the phones of any change."""
    asked = time.monotonic()
    await server.ticks.check()
    reply = await asyncio.to_thread(answer)
    while reply.problem and reply.problem.code == "locked" and _is_worth_waiting(server, asked):
        reply = await asyncio.to_thread(answer)
    if reply.status is not Exit.FILE_TROUBLE:
        await server.ticks.check()
    return reply


def _is_worth_waiting(server: ServerState, asked: float) -> bool:
    """Wait a while for any lock, and long for a write under way, such as a change to the past."""
    is_writing = journal_of(server.clerk.opener.path).exists()
    return time.monotonic() - asked < (WAIT_FOR_WRITER if is_writing else WAIT_FOR_LOCK)


async def _read(request: Request, shape: type[E]) -> E:
    try:
        return shape.model_validate_json(await read_body(request, MOST_BYTES))
    except ValidationError:
        raise Unusable("bad-request") from None


async def read_body(request: Request, most_bytes: int) -> bytes:
    too_large = Unusable("body-too-large", kilobytes=most_bytes >> 10)
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > most_bytes:
                raise too_large
    except ClientDisconnect:
        raise Unusable("bad-request") from None
    return body
