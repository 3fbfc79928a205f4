"""Telling a text's encoding from its bytes, and undoing what PowerShell 5.1 does to it."""

import codecs
import re
from contextlib import suppress

_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Each code page that a console may have, with the letters that prove a guess at it right.
_CONSOLES = (("cp866", "À-ӿ"), ("cp437", "À-ӿ"), ("cp850", "À-ÿА-я"), ("cp1251", "А-я"))
# What Western text turns into when it is read as Russian.
_WESTERN = re.compile(
    r"""[A-Za-z][А-яЊњ] | [А-яЊњ][A-Za-z]                 # Renée, cœur: a letter among Latin ones
    | (?<![^\0-~]) (?: а(?=\s['"]?[A-Za-z]) | А(?=\ [a-z]) )  # à la hache, À la hache
    | (?<=[A-Za-z]\ ) а (?![^\0-~])                        # prêt à
    | (?<![^\s,;]) й (?![^\s,;]) | (?<=\d) Ч (?=\d)        # é and 3×4, which are no Russian""",
    re.VERBOSE,
)
_LOST_LETTERS = re.compile(rb"(?<![\w?!)])\?\?|\?\?[a-z]")
_COMMENTS = re.compile(rb"(?<!\S)#(?!:).*")
_FREE_TEXT = re.compile(rb"""(?i)'[^'\n]*'|"[^"\n]*"|\bnote\b.*""")


def is_marked(data: bytes) -> bool:
    """Say whether the data begins with a byte-order mark."""
    return data.startswith((codecs.BOM_UTF8, *_WIDE_MARKS))


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16 half of each Latin or Russian letter is a 0 or a 4. One stray 0 is only damage.
    if data.count(0) + data.count(4) > len(data) / 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    return None


def narrow_encoding(data: bytes) -> str:
    as_utf8 = data.decode("utf-8", "replace")
    # Russian words among the errors mean damaged UTF-8, and no other reading would be true.
    if as_utf8.encode() == data or is_marked(data) or re.search("[а-я]{3}", as_utf8):
        return "utf-8"
    # A few pages tell as much as the whole, which would take long to count.
    first = len(data) - len(data.lstrip(bytes(range(128))))
    data = data[max(0, first - 2) : first + 2**17]
    as_russian = data.decode("cp1251", "replace")
    if len(_WESTERN.findall(as_russian)) > len(re.findall("[А-я]{2}", as_russian)):
        return "cp1252"
    # Punctuation counts too, because cp866 has letters where cp1251 has « and the no-break space.
    windows = len(re.findall("[А-яЁё«»„“”‘’–—…№\u00a0]", as_russian))
    return "cp866" if len(re.findall("[А-яЁё]", data.decode("cp866"))) > windows else "cp1251"


def unscrambled(text: str) -> str:
    """Turn `╨Р╨╜╤П` back into `Аня`: PowerShell's `>` reads UTF-8 in the console's code page."""
    # Windows gives cp1251's one unassigned byte a character, and Python does not.
    halves = text.replace("\x98", "\udc98")
    for code_page, letters in _CONSOLES:
        with suppress(UnicodeError):
            meant = halves.encode(code_page, "surrogateescape").decode()
            if re.search(f"[{letters}]", meant):
                return meant
    return text


def has_lost_letters(piped: bytes) -> bool:
    """Say whether a pipe has put `?` for every letter beyond ASCII, as PowerShell's does."""
    if not piped.isascii() or b"??" not in piped:
        return False
    commands = _COMMENTS.sub(b"", piped)
    # A note may really say ???. It is doubted only in lines that end as PowerShell's do.
    return bool(
        _LOST_LETTERS.search(commands if b"\r\n" in piped else _FREE_TEXT.sub(b"", commands))
    )
