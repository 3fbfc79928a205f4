"""Reading text from a file or a pipe, in whatever encoding it comes."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import cast

from matchwar.core.errors import Unusable
from matchwar.core.spelling.look_alikes import INVISIBLE

MOST_BYTES = 20 * 2**20
MOST_LINES = 200_000

_CHUNK = 2**16
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp866", "cp1252")
_LOST_LETTERS = re.compile(rb"(?<![\w?!)])\?\?|\?\?[a-z]")
_COMMENTS = re.compile(rb"(?<!\S)#(?!:).*")
_FREE_TEXT = re.compile(rb"""(?i)'[^'\n]*'|"[^"\n]*"|\bnote\b.*""")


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
    """Turn a file's bytes into text with plain line ends, or raise Unusable."""
    encoding = _encoding_of(data, file)
    try:
        text = _tidied(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Unusable("damaged-line", file=file, line=line) from None
    if "\0" in text:
        raise Unusable("damaged-line", file=file, line=text.count("\n", 0, text.index("\0")) + 1)
    if text.count("\n", 0, -1) > MOST_LINES:
        raise Unusable("too-many-rows", file=file, most=MOST_LINES)
    return text


def _encoding_of(data: bytes, file: str) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)
    if found["encoding"] is None:
        raise Unusable("not-text", file=file)
    return found["encoding"]


def piped_lines() -> Iterator[str]:
    """Yield the lines of standard input as they arrive: a program may wait for each answer."""
    begun = ""
    try:
        for text in _piped_text(_standard_input()):
            whole, end, begun = (begun + text).rpartition("\n")
            yield from _tidied(whole + end).split("\n")[:-1]
    except OSError:
        raise Unusable("cannot-read", file="-") from None
    except UnicodeError:
        raise Unusable("not-text", file="-") from None
    if begun:
        yield from _tidied(begun).split("\n")


def _piped_text(stream: io.BufferedIOBase) -> Iterator[str]:
    """Decode a stream. Its encoding is not known until something other than ASCII has come."""
    while chunk := stream.read1(_CHUNK):
        chunk += b"" if chunk.endswith(b"\n") else stream.readline()
        if chunk.isascii() and b"\0" not in chunk:
            yield _intact(chunk).decode()
        else:
            chunks = chain([chunk], iter(lambda: stream.read1(_CHUNK), b""))
            yield from codecs.iterdecode(chunks, _encoding_of(chunk, "-"), "surrogateescape")
            return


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
    """Refuse what has come through a pipe with `?` for every letter, as from PowerShell's."""
    if piped.isascii() and b"??" in piped:
        commands = _COMMENTS.sub(b"", piped)
        # A note may really say ???. It is doubted only in lines that end as PowerShell's do.
        if _LOST_LETTERS.search(commands if b"\r\n" in piped else _FREE_TEXT.sub(b"", commands)):
            raise Unusable("lost-letters")
    return piped
