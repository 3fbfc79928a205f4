"""Taking one command from a program or a phone."""

import asyncio
import time
from collections.abc import Callable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from matchwar.clerk import Caller, Reply
from matchwar.clerk.free_text import as_script
from matchwar.clerk.freshness import Viewpoint
from matchwar.core.errors import Unusable
from matchwar.ledger.connections import journal_of
from matchwar.web.answers import response
from matchwar.web.rendering import said
from matchwar.web.state import ServerState
from matchwar.wording.language import speaking

MOST_BYTES = 256 * 2**10
WAIT_FOR_LOCK, WAIT_FOR_WRITER = 20, 300
"""Seconds."""


class Sent(BaseModel):
    """The body of a request."""

    model_config = ConfigDict(strict=True)

    line: str
    by: str | None = None
    id: Annotated[str, Field(min_length=1, max_length=100)] | None = None
    seen: Annotated[int, Field(ge=0)] | None = None
    again: bool | None = None


async def for_program(request: Request) -> Response:
    reply = await _answer(request, is_typed=False)
    return response(reply, tick=ServerState.of(request).ticks.latest)


async def for_phone(request: Request) -> Response:
    return shown(ServerState.of(request), await _answer(request, is_typed=True))


def shown(server: ServerState, reply: Reply) -> Response:
    """Answer as for a program, and add what the page shows."""
    with speaking(reply.language):
        html = said([*reply.warnings, *reply.text], with_hints=reply.problem is not None)
    may_overrule = reply.may_be_overruled
    return response(reply, tick=server.ticks.latest, html=html, may_overrule=may_overrule)


async def _answer(request: Request, *, is_typed: bool) -> Reply:
    server, sent = ServerState.of(request), await _read(request)
    caller = Caller(sent.by or None, request.state.language, request.state.may, is_present=False)
    viewpoint = Viewpoint(sent.seen, bool(sent.again))

    def answer() -> Reply:
        line = sent.line.strip()
        if is_typed:
            line = as_script(line, server.clerk.context(caller).is_taken)
        return server.clerk.answer(caller, line, sent.id, viewpoint)

    return await noticed(server, answer)


async def noticed(server: ServerState, answer: Callable[[], Reply]) -> Reply:
    """Wait for an answer, which is given in a thread, and tell the phones of any change."""
    asked = time.monotonic()
    reply = await asyncio.to_thread(answer)
    while reply.problem and reply.problem.code == "locked" and _is_worth_waiting(server, asked):
        reply = await asyncio.to_thread(answer)
    if isinstance(tick := reply.data.get("tick"), int):
        server.ticks.saw(tick)
    return reply


def _is_worth_waiting(server: ServerState, asked: float) -> bool:
    """Wait a while for any lock, and long for a write under way, such as a change to the past."""
    is_writing = journal_of(server.clerk.opener.path).exists()
    return time.monotonic() - asked < (WAIT_FOR_WRITER if is_writing else WAIT_FOR_LOCK)


async def _read(request: Request) -> Sent:
    try:
        sent = Sent.model_validate_json(await read_body(request, MOST_BYTES))
    except ValidationError:
        raise Unusable("bad-request") from None
    if "\n" in sent.line.strip():
        raise Unusable("bad-request")
    return sent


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
