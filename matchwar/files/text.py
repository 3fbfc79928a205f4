"""Text files, in whatever encoding they were saved, and writing files whole or not at all."""

import codecs
import re
import sys
from pathlib import Path

from matchwar.core.errors import Unusable
from matchwar.ledger.backups import staged

MOST_BYTES = 20 * 2**20
MOST_LINES = 200_000

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(file: str) -> bytes:
    """`-` is standard input."""
    try:
        if file == "-":
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
        else:
            with Path(file).expanduser().open("rb") as stream:
                data = stream.read(MOST_BYTES + 1)
    except (OSError, ValueError, RuntimeError):
        raise Unusable("cannot-read", file=file) from None
    if len(data) > MOST_BYTES:
        raise Unusable("file-too-large", file=file, megabytes=MOST_BYTES >> 20)
    return data


def read_text(file: str) -> str:
    return decode(read_bytes(file), file)


def decode(data: bytes, file: str) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode(encoding, "replace").replace("\ufffd", "\0")
    if "\0" in text:
        if text.count("\0") > text.count("\n") and b"\0" in data:
            raise Unusable("not-text", file=file)
        raise Unusable("damaged-line", file=file, line=text.count("\n", 0, text.index("\0")) + 1)
    text = re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "").removesuffix("\x1a")
    if text.count("\n", 0, -1) > MOST_LINES:
        raise Unusable("too-many-rows", file=file, most=MOST_LINES)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16 half of each Latin or Russian letter is a 0 or a 4. One stray 0 is only damage.
    if data.count(0) + data.count(4) > len(data) / 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    as_utf8 = data.decode("utf-8", "replace")
    # Russian words among the errors mean damaged UTF-8, and no other reading would be true.
    if "\ufffd" not in as_utf8 or re.search("[а-я]{3}", as_utf8):
        return "utf-8"
    as_russian = data.decode("cp1251", "replace")
    # Read as Russian, Renée would be Renйe: a lone Cyrillic letter among Latin ones.
    if len(re.findall("[A-Za-z][А-я]|[А-я][A-Za-z]", as_russian)) > len(
        re.findall("[А-я]{2}", as_russian)
    ):
        return "cp1252"
    # Punctuation counts too, because cp866 has letters where cp1251 has « and the no-break space.
    windows = len(re.findall("[А-яЁё«»„“”‘’–—…№\u00a0]", as_russian))
    return "cp866" if len(re.findall("[А-яЁё]", data.decode("cp866"))) > windows else "cp1251"


def write_text(path: Path, text: str, *, campaign: Path) -> None:
    try:
        if path.is_file() and (path.samefile(campaign) or _is_database(path)):
            raise Unusable("would-overwrite", file=str(path))
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())
            return
        with staged(path.resolve()) as scratch:
            scratch.write_bytes(text.encode())
    except (OSError, ValueError):
        raise Unusable("cannot-write", file=str(path)) from None


def _is_database(path: Path) -> bool:
    with path.open("rb") as stream:
        return stream.read(16) == b"SQLite format 3\0"
