"""Reading text from a file or a pipe, in whatever encoding it comes."""

import codecs
import io
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import cast

from matchwar.core.errors import Unusable
from matchwar.core.looks import INVISIBLE
from matchwar.files.encodings import (
    has_lost_letters,
    is_marked,
    narrow_encoding,
    unscrambled,
    wide_encoding,
)

MOST_BYTES = 20 * 2**20
MOST_LINES = 200_000

_CHUNK = 2**16


def path_of(file: str) -> Path:
    """Expand a leading `~`, which only a Unix shell would have done already."""
    try:
        return Path(file).expanduser()
    except (RuntimeError, ValueError):
        # There is no such user, so it is only a name that begins with a tilde.
        return Path(file)


def read_bytes(file: str) -> bytes:
    """Read a whole file of text, or a sheet. `-` is standard input."""
    data = read_start(file, MOST_BYTES + 1)
    require_within(MOST_BYTES, _intact(data) if file == "-" else data, file)
    return data


def read_start(file: str, most_bytes: int) -> bytes:
    """Read a file, up to a length. `-` is standard input."""
    try:
        if file == "-":
            return _standard_input().read(most_bytes)
        with path_of(file).open("rb") as stream:
            return stream.read(most_bytes)
    except (OSError, ValueError):
        raise Unusable("cannot-read", file=file) from None


def require_within(most_bytes: int, data: bytes, file: str) -> None:
    if len(data) > most_bytes:
        raise Unusable("file-too-large", file=file, megabytes=most_bytes >> 20)


def read_text(file: str) -> str:
    return decode(read_bytes(file), file)


def decode(data: bytes, file: str) -> str:
    encoding = wide_encoding(data) or narrow_encoding(data)
    text = data.decode(encoding, "replace")
    if "\ufffd" in text and text != data.decode(encoding, "ignore"):
        text = text.replace("\ufffd", "\0")
    if "\0" in text:
        if text.count("\0") > text.count("\n") and b"\0" in data:
            raise Unusable("not-text", file=file)
        raise Unusable("damaged-line", file=file, line=text.count("\n", 0, text.index("\0")) + 1)
    text = _tidied(text)
    if text.count("\n", 0, -1) > MOST_LINES:
        raise Unusable("too-many-rows", file=file, most=MOST_LINES)
    # PowerShell marks what it writes. A journal that we wrote has no mark, and is taken as it is.
    return "\n".join(map(unscrambled, text.split("\n"))) if is_marked(data) else text


def piped_lines() -> Iterator[str]:
    """Yield the lines of standard input as they arrive: a program may wait for each answer."""
    stream = _standard_input()
    try:
        first = stream.read1(_CHUNK)
        chunks: Iterable[bytes] = chain([first], iter(lambda: stream.read1(_CHUNK), b""))
        if wide := wide_encoding(first):
            chunks = (text.encode() for text in codecs.iterdecode(chunks, wide, "replace"))
        seen = b""
        for lines in _whole_lines(chunks):
            seen += b"" if lines.isascii() or len(seen) > _CHUNK else lines
            text = _tidied(_intact(lines).decode(narrow_encoding(seen), "surrogateescape"))
            for line in text.removesuffix("\n").split("\n"):
                yield unscrambled(line) if is_marked(first) else line
    except OSError:
        raise Unusable("cannot-read", file="-") from None


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    begun = b""
    for chunk in chunks:
        whole, end, begun = (begun + chunk).rpartition(b"\n")
        if end:
            yield whole + end
    if begun:
        yield begun


def _tidied(text: str) -> str:
    text = re.sub(r"(?<!\r)\r++\n", "\n", text).replace("\r", "\n").removesuffix("\x1a")
    # Files that were joined have a byte-order mark each, and pasted lines their direction marks.
    # Within a line either may be part of a name.
    return re.sub(f"(?m)^[{INVISIBLE}]+", "", text)


def _standard_input() -> io.BufferedIOBase:
    if sys.stdin is None:
        raise Unusable("cannot-read", file="-")
    return cast(io.BufferedIOBase, sys.stdin.buffer)


def _intact(piped: bytes) -> bytes:
    if has_lost_letters(piped):
        raise Unusable("lost-letters")
    return piped
