"""A file's sheets as rows of text. The content says what format it is, and not the name."""

import re
from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.files.cells import MOST_CELLS, MOST_TEXT, OLD_EXCEL, ZIP, Sheet
from matchwar.files.text import decode, read_bytes, require_within

BULLET = r"[•·▪●◦‣] *|[-–—*+] +|\d{1,5}(?:\) *|\. +|\.(?=[^\W\d]))"
"""A pattern of what begins an item of a list."""

_DASH = re.compile(
    r'(?P<quoted>"[^"\n]*+")|[^\S\n](?:--?|[–—−])(?:[^\S\n]|$)|(?<=\w)[–—](?=\w)', re.M
)


def read_sheets(file: str) -> list[Sheet]:
    """A workbook's visible sheets, or a text split by each separator. Only its header can tell."""
    data = read_bytes(file)
    if data.startswith((ZIP, OLD_EXCEL)):
        from matchwar.files.workbooks import read_workbook

        return read_workbook(data, file)
    require_within(MOST_TEXT, data, file)
    text = decode(data, file).replace("\ufeff", "")
    if sum(map(text.count, ",;\t|")) > MOST_CELLS:
        raise Unusable("too-many-cells", file=file, most=MOST_CELLS)
    sheets = [Sheet(file, _split(text, separator), separator) for separator in ",;\t|"]
    return [*sheets, Sheet(file, _split_at_dashes(text), "—")]


def _split_at_dashes(text: str) -> Iterator[list[str]]:
    """Split a list as it is typed in a chat, where each line may have a bullet or a number."""
    items = re.sub(rf"(?m)^[^\S\n]*+(?:{BULLET})", "", text)
    yield from _split(_DASH.sub(lambda found: found["quoted"] or "\t", items), "\t")


def _split(text: str, separator: str) -> Iterator[list[str]]:
    # Given a stray quote, `csv` either swallows the rows below it or refuses `"Iron" Fist` too.
    space, end = rf"[^\S\n{separator}]*+", rf"[\n{separator}]"
    cell = rf'(?:{space}"((?>[^"]++|"")*+)"{space}|([^\n{separator}]*+))({end})'
    row = []
    for found in re.finditer(cell, f"{text}\n"):
        quoted, bare, after = found.groups()
        row.append(bare if quoted is None else quoted.replace('""', '"'))
        if after == "\n":
            yield row
            row = []
