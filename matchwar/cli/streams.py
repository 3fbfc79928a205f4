"""The standard streams, which may be a console, a pipe, a full disk or nothing at all."""

import codecs
import errno
import io
import os
import re
import sys
from pathlib import Path
from typing import TextIO

from matchwar.wording.directions import isolated

_CONTROL = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Replace control characters, so that echoed text cannot steer the terminal or reorder it."""
    return isolated(_CONTROL.sub("?", text))


def _approximate(error: UnicodeError) -> tuple[str, int]:
    """Respell a letter that the console lacks, since `Khleb` reads better than `????`."""
    from anyascii import anyascii

    if not isinstance(error, UnicodeEncodeError):
        raise error
    letter = error.object[error.start]
    plainer = '"' if letter in "«»" else anyascii(letter)
    return "?" if "\ud800" <= letter <= "\udfff" else plainer, error.start + 1


codecs.register_error("matchwar", _approximate)


def is_console(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # There NUL too calls itself a terminal.
        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def writable(stream: TextIO | None) -> TextIO:
    """Make a stream take any text: as UTF-8, or in the letters that its console has."""
    if isinstance(stream, io.TextIOWrapper):
        encoding = stream.encoding if is_console(stream) else "utf-8"
        stream.reconfigure(encoding=encoding, errors="matchwar")
    return stream or io.StringIO()


def abandon(stream: TextIO) -> None:
    """Send all later output nowhere, including what Python flushes as it exits."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def is_reader_gone(error: OSError) -> bool:
    """Say whether the other end of a pipe has seen enough. Windows calls that EINVAL."""
    return error.errno in (errno.EPIPE, errno.EINVAL)
