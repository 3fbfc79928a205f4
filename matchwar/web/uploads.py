"""Taking pictures and maps, which arrive as bytes. The names of their files are only labels."""

import asyncio
import re
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from typing import IO, NamedTuple

from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Message

from matchwar.clerk import Caller, Reply
from matchwar.clerk.attachments import Attachments
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.pictures import MOST_BYTES, Photo, Picture
from matchwar.files.contents import MOST_MAP_BYTES, map_in
from matchwar.files.picture_files import Spool
from matchwar.war.map.map_picture import map_picture
from matchwar.web import commands
from matchwar.web.sketches import on_same_map
from matchwar.web.state import ServerState

_MOST_FILES = 100
_LONGEST_ID = _LONGEST_NAME = 100
_DECODER = ThreadPoolExecutor(1)
"""Waiting pictures take no thread from the taps, and each reuses the memory of the last."""


class File(NamedTuple):
    """An uploaded file. It waits on the disk, since several phones may send large ones at once."""

    name: str
    stream: IO[bytes]


class Upload(NamedTuple):
    """The parts of a form, less those that were left empty."""

    fields: dict[str, str]
    files: dict[str, list[File]]

    def options(self, *names: str) -> list[str]:
        return [f"--{name}={self.fields[name]}" for name in names if name in self.fields]


async def photo(request: Request) -> Response:
    """Log `photo add`."""
    async with _received(request, "photo") as upload:
        files, options = upload.files["photo"], upload.options("about", "caption")
        pictures = await _pictures(request, files)
    words = ["photo", "add", *options, "--", *(file.name for file in files)]
    return await _log(request, upload, words, Attachments(pictures=pictures))


async def map_set(request: Request) -> Response:
    """Log `map set`."""
    async with _received(request, "map", MOST_MAP_BYTES) as upload:
        toml, sheets = upload.files["map"][0], upload.files.get("picture", [])[:1]
        data = toml.stream.read(MOST_MAP_BYTES + 1)
        text, _atlas = await asyncio.to_thread(map_in, data, toml.name)
        pictures = await _pictures(request, sheets)
    flags = [f"--{name}" for name in ("force", "no-picture") if upload.fields.get(name) == "true"]
    words = ["map", "set", *flags, *(f"--picture={one.name}" for one in sheets), "--", toml.name]
    guard = on_same_map(ServerState.of(request), upload.fields)
    return await _log(request, upload, words, Attachments(text, pictures), guard)


async def clean(request: Request) -> Response:
    """Answer with a picture as the campaign would keep it, and store nothing."""
    async with _received(request, "picture") as upload:
        (picture,) = await _pictures(request, upload.files["picture"][:1])
    return Response(picture.jpeg, media_type="image/jpeg")


def picture(request: Request) -> Response:
    """Serve a photograph or the map's picture while the campaign shows it.

    A browser must ask before each use of its own copy, so that one which is gone is not shown.
    """
    campaign, hash = ServerState.of(request).clerk.opener.open(), request.path_params["hash"]
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{hash}"'}
    with campaign.reading() as world:
        if hash != map_picture(world) and not world.find(Photo, picture=hash):
            raise Unusable("no-route")
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(campaign.picture(hash), media_type="image/jpeg", headers=headers)


async def _pictures(request: Request, files: list[File]) -> list[Picture]:
    """Clean the pictures, or raise Unusable. That takes seconds, in which the sender may cancel."""
    spool, pictures = Spool(), []
    for file in files:
        # Asking also makes the server listen, without which it would not hear a later hang-up.
        await _require_sender(request)
        pictures.append(spool.add(await asyncio.wrap_future(_DECODER.submit(_cleaned, file))))
    await _require_sender(request)
    return pictures


def _cleaned(file: File) -> Picture:
    from matchwar.files.pictures import cleaned

    return cleaned(file.stream, file.name)


async def _require_sender(request: Request) -> None:
    if await request.is_disconnected():
        raise ClientDisconnect


async def _log(
    request: Request,
    upload: Upload,
    words: list[str],
    attached: Attachments,
    guard: AbstractContextManager[None] | None = None,
) -> Response:
    server, by = ServerState.of(request), upload.fields.get("by")
    caller = Caller(by, request.state.language, request.state.may, is_present=False)
    # Two phones call different pictures by one name, so no upload repeats another.
    viewpoint = Viewpoint(again=True, campaign=upload.fields.get("campaign"))

    def answer() -> Reply:
        with guard or nullcontext():
            return server.clerk.answer(caller, words, upload.fields.get("id"), viewpoint, attached)

    return await commands.shown(server, await commands.noticed(server, answer))


@asynccontextmanager
async def _received(request: Request, wanted: str, more_bytes: int = 0) -> AsyncIterator[Upload]:
    """Read a form that has the wanted file, and is no larger than a picture and a command."""
    if Access.WRITE not in request.state.may:
        raise Unusable("watching", command=request.url.path)
    upload, bad = Upload({}, {}), Unusable("bad-upload", field=wanted)
    limited = _limited(request, MOST_BYTES + commands.MOST_BYTES + more_bytes)
    try:
        async with limited.form(max_files=_MOST_FILES, max_fields=_MOST_FILES) as form:
            for name, part in form.multi_items():
                if isinstance(part, UploadFile) and (part.filename or part.size):
                    file = File(label_of(part.filename or "") or name, part.file)
                    upload.files.setdefault(name, []).append(file)
                elif isinstance(part, str) and part.strip():
                    upload.fields[name] = part
            if wanted not in upload.files or len(upload.fields.get("id", "")) > _LONGEST_ID:
                raise bad
            yield upload
    except (HTTPException, ClientDisconnect, ValueError):
        raise bad from None


def _limited(request: Request, most_bytes: int) -> Request:
    """Refuse a body that says it is too large, and stop reading one that turns out to be."""
    too_large = Unusable("upload-too-large", megabytes=MOST_BYTES >> 20)
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    left = most_bytes

    async def receive() -> Message:
        nonlocal left
        message = await request.receive()
        if (left := left - len(message.get("body", b""))) < 0:
            raise too_large
        return message

    return Request(request.scope, receive)


def label_of(filename: str) -> str:
    """Keep the plain end of a file's name, for the journal's line."""
    last = re.split(r"[/\\]", filename)[-1]
    return re.sub(r"[^\w .()+-]", "_", last)[-_LONGEST_NAME:].strip()
