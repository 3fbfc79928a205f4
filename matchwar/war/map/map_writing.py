"""A sketch as the text of a map file, laid out as a person would type it."""

import json
import re
from collections.abc import Iterator
from itertools import chain, count

from matchwar.core.spelling.folding import in_latin
from matchwar.war.map.geography import column_letters
from matchwar.war.map.map_file import SEA
from matchwar.war.map.sketch import Sketch

# JSON leaves these bare. TOML forbids the first, and reading a map changes the others.
_UNSEEN = re.compile("[\x7f\u00a0\ufeff]")


def write_map(sketch: Sketch) -> str:
    """Write a sketch out, faults and all."""
    return "\n".join(_lines(sketch, province_codes(sketch))).lstrip() + "\n"


def province_codes(sketch: Sketch) -> list[str]:
    """Give each province a code of its own, out of its name's letters if it can."""
    codes: dict[str, None] = {}
    for plot in sketch.provinces:
        letters = re.sub("[^a-z]", "", in_latin("".join(plot.name[:1]))) or "p"
        spelled = (letters[0] + letter for letter in letters[1:])
        numbered = (f"{letters[0]}{number}" for number in count(1))
        codes[next(code for code in chain(spelled, numbered) if code not in codes)] = None
    return list(codes)


def _lines(sketch: Sketch, codes: list[str]) -> Iterator[str]:
    if sketch.name:
        yield f"name = {_spelled(sketch.name)}"
    for key, province in (("paris", sketch.paris), ("reims", sketch.reims)):
        if province is not None:
            yield f"{key} = {_spelled(sketch.provinces[province].capital[:1])}"
    if sketch.cells:
        yield from _grid(sketch, codes)
    for code, plot in zip(codes, sketch.provinces, strict=True):
        yield f"\n[provinces.{code}]"
        yield f"name = {_spelled(plot.name)}"
        yield f"duchy = {_spelled(plot.duchy)}"
        yield f"capital = {_spelled(plot.capital)}"
        if plot.at is not None:
            yield f'at = "{sketch.position(plot.at)}"'
        if plot.city:
            yield "city = true"


def _grid(sketch: Sketch, codes: list[str]) -> Iterator[str]:
    width = max(map(len, codes), default=2) + 2
    words = [
        SEA if province is None else codes[province] + "=" * (cell in sketch.roads)
        for cell, province in enumerate(sketch.cells)
    ]

    def row(cells: list[str]) -> str:
        return "".join(word.ljust(width) for word in cells).rstrip()

    yield "\n# " + row([column_letters(column + 1) for column in range(sketch.columns)])
    yield 'grid = """'
    for start in range(0, len(words), sketch.columns):
        yield "  " + row(words[start : start + sketch.columns])
    yield '"""'


def _spelled(names: list[str]) -> str:
    text = json.dumps(names[0] if len(names) == 1 else names, ensure_ascii=False)
    return _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
