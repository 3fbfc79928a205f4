"""The server's routes."""

import json
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path
from pkgutil import resolve_name

from markupsafe import Markup
from sse_starlette import EventSourceResponse
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from matchwar.core.errors import Problem, Unusable
from matchwar.core.phrases.access import Access
from matchwar.web import commands, downloads, header, sketches, uploads
from matchwar.web.answers import failure
from matchwar.web.boxes import touching
from matchwar.web.controls import controls_of
from matchwar.web.door import KeyCheck
from matchwar.web.keys import Keys
from matchwar.web.rendering import render
from matchwar.web.screens import SCREENS
from matchwar.web.state import ServerState, language_of
from matchwar.web.visit import Visit
from matchwar.wording.language import speaking
from matchwar.wording.problems import cause
from matchwar.wording.retyping import naming_lands

HEARTBEAT = 5
"""Seconds. A phone that hears nothing for longer knows that its stream has died."""


_FOR_ANYBODY = ("board", "editor", "ground")
"""The screens that need no name."""
_PARTS = ("ground", "heroes")
"""What a screen fetches for itself, with no header."""
_SCRIPTS = ("matchwar.web", "static"), ("matchwar.pages", "scripts")
"""Served as one folder, since the phones use some of the chronicle's."""
_SHARED_STYLES = ("map.css", "window.css", "match.css", "portrait.css", "bracket.css", "rules.css")


def application(server: ServerState, keys: Keys) -> Starlette:
    app = Starlette(
        routes=ROUTES,
        middleware=[Middleware(KeyCheck, keys=keys), Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers={Problem: _failed, HTTPException: _failed},
    )
    app.state.server = server
    return app


class _Modules(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Windows' registry often calls .js plain text, which a browser will not run.
        if path.endswith(".js"):
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


def _shell(request: Request) -> Response:
    campaign = ServerState.of(request).ticks.campaign
    with speaking(language_of(request)):
        may_write = Access.WRITE in request.state.may
        return HTMLResponse(render("frame/shell.jinja", may_write=may_write, campaign=campaign))


def _screen(request: Request) -> Response:
    """Show a screen after the header's line, with the tick that it is at least as new as."""
    name, server = request.path_params["name"], ServerState.of(request)
    tick, line = server.ticks.latest, Markup()
    with speaking(language_of(request)), ExitStack() as stack:
        try:
            visit = Visit(request)
            tick = visit.campaign.tick
            stack.enter_context(touching(server))
            line = line if name in _PARTS else header.line(visit, is_board=name == "board")
            if visit.may_write and not visit.player and name not in _FOR_ANYBODY:
                name = "join"
            if visit.may_write and visit.sender and (visit.player or name == "join"):
                server.guests[visit.sender] = visit.player
            if name not in SCREENS:
                raise Unusable("no-route")
            if visit.amended:
                past = visit.campaign.snapshot(before=visit.amended.number)
                visit.campaign = stack.enter_context(past)
            aliases = server.clerk.context(visit.caller).aliases
            with naming_lands(aliases), controls_of(visit.campaign):
                html = resolve_name(f"matchwar.web.screens.{SCREENS[name]}:show")(visit)
        except Problem as error:
            html = render("frame/failed.jinja", cause=cause(error))
    headers = {
        "X-Tick": str(tick),
        "X-Screen": name if name in SCREENS else "missing",
        "X-Campaign": server.ticks.campaign,
    }
    return HTMLResponse(line + html, headers=headers)


def _style(_request: Request) -> Response:
    own = Path(__file__).with_name("static").rglob("*.css")
    sheets = sorted(own, key=lambda sheet: (sheet.name != "base.css", sheet.name))
    shared = (files("matchwar.pages") / "templates" / "drawing" / css for css in _SHARED_STYLES)
    text = "\n".join(sheet.read_text("utf-8") for sheet in (*shared, *sheets))
    return Response(text, media_type="text/css")


async def _events(request: Request) -> Response:
    ticks = ServerState.of(request).ticks.stream()
    events = (json.dumps(event) async for event in ticks)
    return EventSourceResponse(events, ping=HEARTBEAT, sep="\n")


def _failed(request: Request, error: Exception) -> Response:
    return failure(
        error if isinstance(error, Problem) else Unusable("no-route"), language_of(request)
    )


ASSETS = Route("/style.css", _style), Mount("/static", _Modules(packages=[*_SCRIPTS]))
ROUTES = (
    Route("/", _shell),
    Route("/screen/{name}", _screen),
    Route("/tap", commands.for_phone, methods=["POST"]),
    Route("/tap/{id}", commands.fate),
    Route("/api/command", commands.for_program, methods=["POST"]),
    Route("/api/photo", uploads.photo, methods=["POST"]),
    Route("/api/map", uploads.map_set, methods=["POST"]),
    Route("/api/picture", uploads.clean, methods=["POST"]),
    Route("/picture/{hash}", uploads.picture),
    Route("/api/sketch", sketches.review, methods=["POST"]),
    Route("/api/sketch/{source}", sketches.beginning),
    Route("/download/{kind}", downloads.for_phone),
    Route("/api/events", _events),
    *ASSETS,
)
