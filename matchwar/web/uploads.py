"""Taking pictures and maps, which arrive as bytes. The names of their files are only labels."""

import asyncio
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Message

from matchwar.clerk import Caller, Reply
from matchwar.clerk.enclosures import Enclosed
from matchwar.clerk.freshness import Viewpoint
from matchwar.core.access import Access
from matchwar.core.errors import Unusable
from matchwar.core.pictures import Photo, Picture
from matchwar.files.contents import MOST_MAP_BYTES, map_in
from matchwar.files.picture_files import MOST_BYTES
from matchwar.war.map.map_picture import map_picture
from matchwar.web import commands
from matchwar.web.room import Room
from matchwar.web.sketches import on_same_map
from matchwar.wording.touch import by_touch

_MOST_FILES = 100
_LONGEST_ID = _LONGEST_NAME = 100


class File(NamedTuple):
    name: str
    data: bytes

    def picture(self) -> Picture:
        from matchwar.files.pictures import cleaned

        return cleaned(self.data, self.name)


class Upload(NamedTuple):
    """The parts of a form, less those that were left empty."""

    fields: dict[str, str]
    files: dict[str, list[File]]

    def options(self, *names: str) -> list[str]:
        return [f"--{name}={self.fields[name]}" for name in names if name in self.fields]


_Command = tuple[list[str], Enclosed]


async def photo(request: Request) -> Response:
    """Log `photo add`."""
    return await _log(request, await _read(request, "photo"), _photo_add)


def _photo_add(upload: Upload) -> _Command:
    files, options = upload.files["photo"], upload.options("about", "caption")
    words = ["photo", "add", *options, "--", *(file.name for file in files)]
    return words, Enclosed(pictures=[file.picture() for file in files])


async def map_set(request: Request) -> Response:
    """Log `map set`."""
    upload = await _read(request, "map", MOST_MAP_BYTES)
    return await _log(request, upload, _map_set, on_same_map(Room.of(request), upload.fields))


def _map_set(upload: Upload) -> _Command:
    toml, sheets = upload.files["map"][0], upload.files.get("picture", [])[:1]
    text, _atlas = map_in(toml.data, toml.name)
    flags = [f"--{name}" for name in ("force", "no-picture") if upload.fields.get(name) == "true"]
    words = ["map", "set", *flags, *(f"--picture={one.name}" for one in sheets), "--", toml.name]
    return words, Enclosed(text, [sheet.picture() for sheet in sheets])


async def clean(request: Request) -> Response:
    """Answer with a picture as the campaign would keep it, and store nothing."""
    upload = await _read(request, "picture")
    picture = await asyncio.to_thread(upload.files["picture"][0].picture)
    return Response(picture.jpeg, media_type="image/jpeg")


def picture(request: Request) -> Response:
    """Serve a photograph or the map's picture. One that has been taken back is not served."""
    campaign, hash = Room.of(request).clerk.office.open(), request.path_params["hash"]
    with campaign.reading() as world:
        if hash != map_picture(world) and not world.find(Photo, picture=hash):
            raise Unusable("no-route")
        jpeg = campaign.picture(hash)
    forever = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(jpeg, media_type="image/jpeg", headers=forever)


async def _log(
    request: Request,
    upload: Upload,
    read: Callable[[Upload], _Command],
    guard: AbstractContextManager[None] | None = None,
) -> Response:
    room, by = Room.of(request), upload.fields.get("by")
    caller = Caller(by, request.state.language, request.state.may, is_present=False)

    def answer() -> Reply:
        words, enclosed = read(upload)
        # Two phones call different pictures by one name, so no upload repeats another.
        viewpoint = Viewpoint(again=True)
        with guard or nullcontext():
            return room.clerk.answer(caller, words, upload.fields.get("id"), viewpoint, enclosed)

    with by_touch():
        return commands.shown(room, await commands.noticed(room, answer))


async def _read(request: Request, wanted: str, more_bytes: int = 0) -> Upload:
    """Read a form that has the wanted file, and is no larger than a picture and a command."""
    if Access.WRITE not in request.state.may:
        raise Unusable("watching", command=request.url.path)
    upload, bad = Upload({}, {}), Unusable("bad-upload", field=wanted)
    limited = _limited(request, MOST_BYTES + commands.MOST_BYTES + more_bytes)
    try:
        async with limited.form(max_files=_MOST_FILES, max_fields=_MOST_FILES) as form:
            for name, part in form.multi_items():
                if isinstance(part, UploadFile) and (part.filename or part.size):
                    file = File(_label(part.filename or "") or name, await part.read())
                    upload.files.setdefault(name, []).append(file)
                elif isinstance(part, str) and part.strip():
                    upload.fields[name] = part
    except (HTTPException, ClientDisconnect, ValueError):
        raise bad from None
    if wanted not in upload.files or len(upload.fields.get("id", "")) > _LONGEST_ID:
        raise bad
    return upload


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


def _label(filename: str) -> str:
    """Keep the plain end of a file's name, for the journal's line."""
    last = re.split(r"[/\\]", filename)[-1]
    return re.sub(r"[^\w .()+-]", "_", last)[-_LONGEST_NAME:].strip()
