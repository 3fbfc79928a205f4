"""Who gets in. Every request passes here before any route sees it."""

import re
import secrets
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from matchwar.clerk.caller import COMMAND_LINE, PLAYER, WATCHER
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.web.answers import failure
from matchwar.web.keys import Keys
from matchwar.web.rendering import render
from matchwar.wording.language import LANGUAGES, speaking

_A_YEAR = 365 * 24 * 3600
_LOOPBACK_NAME = re.compile(r"(localhost|127\.0\.0\.1|\[::1])(:\d+)?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'; object-src 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class KeyCheck:
    """Middleware that leaves `may` and `language` in the state of each request that it lets in."""

    home, locked = "/", "frame/locked.jinja"
    """The page whose link carries a key, and what is shown there without one."""

    def __init__(self, app: ASGIApp, keys: Keys) -> None:
        self._app, self._known = app, {keys.key: PLAYER, keys.watch_key: WATCHER}
        # A browser sends a host's cookies to all its ports, and a laptop may serve two campaigns.
        self._cookie = f"matchwar-{keys.port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        turned_away = self._turn_away(Request(scope)) if scope["type"] == "http" else None
        await (turned_away or self._app)(scope, receive, send_guarded)

    def _turn_away(self, request: Request) -> Response | None:
        request.state.language = language = asked_language(request)
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        has_bearer = scheme.lower() == "bearer"
        may = self._rights(bearer.strip() if has_bearer else request.cookies.get(self._cookie, ""))
        linked = request.query_params.get("key", "") if request.url.path == self.home else ""
        if granted := self._rights(linked):
            return self._trade(linked, granted, may)
        if may is None and request.url.path == self.home:
            with speaking(language or "en"):
                return HTMLResponse(render(self.locked), 401)
        if may is None:
            return failure(Unusable("no-key"), language)
        own_origin = f"http://{request.headers.get('host')}"
        is_change = request.method not in ("GET", "HEAD")
        if is_change and not has_bearer and request.headers.get("origin") != own_origin:
            return failure(Unusable("other-site"), language)
        request.state.may = may
        return None

    def _rights(self, key: str) -> Access | None:
        for known, may in self._known.items():
            if secrets.compare_digest(key.encode(errors="replace"), known.encode()):
                return may
        return None

    def _trade(self, key: str, granted: Access, had: Access | None) -> Response:
        """Give a cookie for a link's key, unless that would make a watcher of a player."""
        response = RedirectResponse("/#board" if granted == WATCHER else self.home, 303)
        if granted != WATCHER or had != PLAYER:
            response.set_cookie(self._cookie, key, _A_YEAR, httponly=True, samesite="lax")
        return response


class HostCheck(KeyCheck):
    """Lets in only the laptop's own browser, with the key that is new at each start."""

    home, locked = "/host", "host/locked.jinja"

    def __init__(self, app: ASGIApp, key: str, port: int) -> None:
        self._app, self._known, self._cookie = app, {key: COMMAND_LINE}, f"matchwar-host-{port}"

    def _turn_away(self, request: Request) -> Response | None:
        # Under any other name it may be a site that has pointed its own name at this computer.
        is_own_name = _LOOPBACK_NAME.fullmatch(request.headers.get("host", ""))
        if not (is_own_name and request.client and ip_address(request.client.host).is_loopback):
            return failure(Unusable("no-route"), asked_language(request))
        return super()._turn_away(request)


def asked_language(request: Request) -> str | None:
    """Give the first of the phone's languages that we speak, or None for the campaign's own."""
    asked = re.findall(
        r"(?:^|,)\s*([a-z]{2})\b", request.headers.get("accept-language", "").lower()
    )
    return next((language for language in asked if language in LANGUAGES), None)
