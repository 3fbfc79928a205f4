"""The part of a long page that is packed away, until its script is asked for it."""

import zlib
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import msgspec

T = TypeVar("T")
_GZIP = 16 + zlib.MAX_WBITS


def packed(value: object) -> str:
    """Give a value as gzipped JSON in base 64, which archive.js unpacks."""
    return _zipped([msgspec.json.encode(value, enc_hook=str)])


def packed_each(items: Iterable[T], draw: Callable[[T], str]) -> str:
    """Pack the list of the items' HTML, without ever holding all of it."""

    def pieces() -> Iterator[bytes]:
        yield b"["
        for place, item in enumerate(items):
            yield b"," * bool(place) + msgspec.json.encode(str(draw(item)))
        yield b"]"

    return _zipped(pieces())


def _zipped(pieces: Iterable[bytes]) -> str:
    packer = zlib.compressobj(level=5, wbits=_GZIP)
    return b64encode(b"".join([*map(packer.compress, pieces), packer.flush()])).decode()
