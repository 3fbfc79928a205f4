"""Pictures inside a page. They are put in as it is written, so that one is in memory at a time."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator

from markupsafe import Markup

PHOTO_SIDE = 800
"""Enough for a phone's screen, and for a card at 300 dots to the inch."""

# Nobody's text can spell this, since a page escapes every <.
_PLACE = re.compile("<(photo|whole) ([0-9a-f]{64})>")


def address(hash: str, *, is_whole: bool = False) -> Markup:
    """Mark the place for a picture's address. Only a whole one keeps its size."""
    return Markup(f"<{'whole' if is_whole else 'photo'} {hash}>")


def with_pictures(page: str, read: Callable[[str], bytes]) -> Iterator[str]:
    """Yield a page in pieces, with each marked place filled by an address that holds the JPEG."""
    start, *rest = _PLACE.split(page)
    yield start
    for size, hash, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        from matchwar.files.pictures import smaller

        jpeg = read(hash) if size == "whole" else smaller(read(hash), PHOTO_SIDE)
        yield f"data:image/jpeg;base64,{b64encode(jpeg).decode()}{text}"
