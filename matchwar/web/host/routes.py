"""What the host's page can do. Each action is a form, after which the page is drawn again."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path
from tempfile import mkdtemp

from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.types import Receive, Scope, Send

from matchwar.campaign import Campaign
from matchwar.clerk import Caller, Clerk, Exit, Reply
from matchwar.clerk.attachments import Attachments
from matchwar.core.errors import FileTrouble, Problem, Unusable
from matchwar.files import home
from matchwar.ledger import backups
from matchwar.ledger.scratch import staged
from matchwar.web import downloads, uploads
from matchwar.web.answers import failure
from matchwar.web.app import ASSETS
from matchwar.web.door import asked_language
from matchwar.web.host import copies, page
from matchwar.web.host.page import Host
from matchwar.web.rendering import render
from matchwar.wording.language import speaking, spoken
from matchwar.wording.problems import cause
from matchwar.wording.sentences import _

_Action = Callable[[Host, Caller, FormData], Awaitable[None]]


def _language(request: Request) -> str:
    return str(request.state.language or Host.of(request).table.language)


async def _page(request: Request) -> Response:
    host = Host.of(request)
    host.table.find_address()
    with speaking(_language(request)):
        draw = page.room if request.url.path.endswith("room") else page.whole
        try:
            return HTMLResponse(
                await asyncio.to_thread(draw, host, request.query_params.get("shelf", ""))
            )
        except FileTrouble:
            # The file has gone, or been damaged, since it was opened. Opening it says how.
            assert host.table.path
            await host.table.open(host.table.path)
            return HTMLResponse(await asyncio.to_thread(draw, host, ""))


def _download(request: Request) -> Response:
    host = Host.of(request)
    with speaking(_language(request)):
        try:
            return downloads.download(host.clerk.opener.open(), request.path_params["kind"])
        except Problem as problem:
            host.said, host.has_failed = [cause(problem)], True
            return RedirectResponse("/host", 303)


def _picture(request: Request) -> Response:
    try:
        jpeg = Host.of(request).clerk.opener.open().picture(request.path_params["hash"])
    except Problem as problem:
        return failure(problem, _language(request))
    return Response(jpeg, media_type="image/jpeg")


async def _act(request: Request) -> Response:
    host, name = Host.of(request), request.path_params["action"]
    with speaking(_language(request)):
        if name == "stop":
            host.server.should_exit = True
            return HTMLResponse(render("host/stopped.jinja"))
        host.said, host.has_failed = [], False
        try:
            if name not in _ACTIONS:
                raise Unusable("no-route")
            async with request.form() as form:
                await _ACTIONS[name](host, Host.caller(request), form)
        except Problem as problem:
            host.said, host.has_failed = [cause(problem)], True
    return RedirectResponse("/host", 303)


async def _new(host: Host, _caller: Caller, form: FormData) -> None:
    path = home.new_path(str(form.get("name", "")))
    await asyncio.to_thread(lambda: Campaign.create(path, language=spoken()).close())
    await host.table.open(path)


async def _example(host: Host, caller: Caller, _form: FormData) -> None:
    from matchwar.clerk.actions.demo import build

    path = home.new_path(_("An example"), or_next=True)
    with staged(path) as scratch:
        await asyncio.to_thread(build, scratch, caller)
    await host.table.open(path)


async def _open(host: Host, _caller: Caller, form: FormData) -> None:
    await host.table.open(_chosen(form, home.known()))


async def _bring(host: Host, _caller: Caller, form: FormData) -> None:
    file, label = await asyncio.to_thread(_received, host, form)
    try:
        host.offer = await asyncio.to_thread(copies.consider, file, label, host.scratch)
    except Problem as problem:
        raise _about(problem, label) from None


async def _go_back(host: Host, _caller: Caller, form: FormData) -> None:
    target = host.table.path
    backup = _chosen(form, backups.dated(target) if target else ())
    host.offer = await asyncio.to_thread(
        copies.consider, backup, _("The backup"), host.scratch, target
    )


async def _decide(host: Host, caller: Caller, form: FormData) -> None:
    """Take the offered copy in place of ours, keep both, open it apart, or leave it."""
    offer, host.offer, choice = host.offer, None, form.get("choice")
    if offer is None or choice not in ("take", "both", "apart"):
        return
    target = offer.target
    if choice == "apart" or target is None:
        target = home.new_path(Path(offer.label).stem, or_next=True)
    file = offer.file
    if choice == "both" and offer.target:
        file = await asyncio.to_thread(copies.with_both, offer, host.scratch)

    def restore() -> Reply:
        with Clerk(target) as clerk:
            return clerk.answer(caller, ["restore", "--", str(file)])

    reply = await asyncio.to_thread(restore)
    if reply.problem:
        raise _about(reply.problem, offer.label) if reply.status is Exit.UNUSABLE else reply.problem
    host.said = [_("Done. The campaign holds {entries:entries}.", **reply.data)]
    if reply.data["dropped"]:
        left_out = _(
            "Left out: {dropped:entries}. The campaign as it was is among the backups.",
            **reply.data,
        )
        host.said.append(left_out)
    if target != host.table.path or host.table.trouble:
        await host.table.open(target)


async def _import(host: Host, caller: Caller, form: FormData) -> None:
    from matchwar.files.contents import read_contents

    file, label = await asyncio.to_thread(_received, host, form)
    is_deck = form.get("kind") == "cards"
    try:
        bulk = await asyncio.to_thread(read_contents, "deck" if is_deck else "roster", str(file))
    except Problem as problem:
        raise _about(problem, label) from None
    words = ["import", "cards" if is_deck else "roster", "--create", "--", label]
    await _answer(host, caller, words, Attachments(bulk))


async def _destroy(host: Host, caller: Caller, form: FormData) -> None:
    await _answer(
        host, caller, ["photo", "destroy", "--yes", "--", str(form.get("photo"))], Attachments()
    )


async def _address(host: Host, _caller: Caller, form: FormData) -> None:
    home.remember(address=str(form.get("address")).rpartition(":")[0])


async def _new_keys(host: Host, _caller: Caller, _form: FormData) -> None:
    host.table.renew_keys()


async def _back_up(host: Host, _caller: Caller, _form: FormData) -> None:
    await asyncio.to_thread(host.clerk.opener.open().backup)
    host.table.failed_backup, host.said = None, [_("The backup is made.")]


async def _answer(host: Host, caller: Caller, words: list[str], attached: Attachments) -> None:
    reply = await asyncio.to_thread(host.clerk.answer, caller, words, attached=attached)
    host.said, host.has_failed = [*reply.warnings, *reply.text], reply.status is not Exit.DONE


def _chosen(form: FormData, files: Iterable[Path]) -> Path:
    for file in files:
        if page.handle(file) == form.get("file"):
            return file
    raise Unusable("no-route")


def _received(host: Host, form: FormData) -> tuple[Path, str]:
    """Put an upload on the disk. Its own name is only a label."""
    sent = form.get("file")
    if not isinstance(sent, UploadFile) or not sent.filename:
        raise Unusable("bad-upload", field="file")
    label = uploads.label_of(sent.filename)
    try:
        file = Path(mkdtemp(dir=host.scratch), "upload").with_suffix(Path(label).suffix)
        with file.open("wb") as stream:
            shutil.copyfileobj(sent.file, stream)
    except OSError as error:
        raise FileTrouble("disk-full", file=label) from error
    return file, label


def _about(problem: Problem, label: str) -> Problem:
    """Make a problem speak of the file as its owner knows it."""
    problem.facts["file"] = label
    return problem


async def waiting(scope: Scope, receive: Receive, send: Send) -> None:
    """Answer a phone while no campaign is open. It keeps its taps, and tries again."""
    request = Request(scope)
    language = asked_language(request)
    response = failure(FileTrouble("not-open"), language)
    if scope["path"] == "/":
        with speaking(language or "en"):
            response = HTMLResponse(render("host/waiting.jinja"), 503, {"Refresh": "3"})
    await response(scope, receive, send)


_ACTIONS: dict[str, _Action] = {
    "new": _new,
    "example": _example,
    "open": _open,
    "bring": _bring,
    "go-back": _go_back,
    "decide": _decide,
    "import": _import,
    "destroy": _destroy,
    "address": _address,
    "new-keys": _new_keys,
    "back-up": _back_up,
}
ROUTES = (
    Route("/host", _page),
    Route("/host/room", _page),
    Route("/host/download/{kind}", _download),
    Route("/host/picture/{hash}", _picture),
    Route("/host/do/{action}", _act, methods=["POST"]),
    Mount("/host", routes=[*ASSETS]),
)
