"""Names on the map.

The foot of every row of cells is a lane kept for names, and glyphs and boxes stay above it. So no
box ever covers a name, and names need only be kept apart along their lane.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import NamedTuple
from unicodedata import east_asian_width

from matchwar.pages.map_outlines import CELL, Square, runs

_GAP = 5
_SIZES = {"city": 13.5, "castle": 12.0, "duchy": 11.5, "county": 11.0}
_SPREAD = {"city": 1.07, "duchy": 1.2}
_SMALLEST = 7
_EMS = {
    letter: ems
    for letters, ems in (
        (" .,:;'!|ijlt", 0.28),
        ("-()frIJ", 0.34),
        ("aceszагезстья", 0.44),
        ("mwжмфшщыю", 0.7),
        ("FPSГЗРБВЬЕELTZТ", 0.6),
        ("MWЖМФШЩЫЮ@%…", 0.93),
    )
    for letter in letters
}


class Label(NamedTuple):
    """A name, placed and sized. The SVG holds it to its width, so no font makes two collide."""

    text: str
    kind: str
    x: float
    y: float
    size: float
    width: float


def measure(text: str, size: float) -> float:
    """Estimate how wide Times would set the text."""
    return size * sum(
        _EMS.get(c, 1 if east_asian_width(c) in "WF" else 0.72 if c.isupper() else 0.51)
        for c in text
    )


def fitted(text: str, kind: str, size: float, room: float) -> Label:
    """Fit text into the room: smaller if it must be, and as a last resort cut short."""
    spread = _SPREAD.get(kind, 1)
    size = max(_SMALLEST, min(size, room / (measure(text, spread) or 1)))
    while len(text) > 2 and measure(text, size * spread) > room + 1:
        text = text[:-2] + "…"
    return Label(text, kind, 0, 0, size, min(room, measure(text, size * spread)))


class Lanes:
    """The labels placed so far, row by row."""

    def __init__(self, columns: int) -> None:
        self._width = columns * CELL
        self._rows: defaultdict[int, list[Label]] = defaultdict(list)

    def __iter__(self) -> Iterator[Label]:
        return (label for lane in self._rows.values() for label in lane)

    def _put(self, label: Label, x: float, row: int) -> None:
        self._rows[row].append(label._replace(x=x, y=(row + 1) * CELL - 4))

    def name_fortresses(self, fortresses: Mapping[Square, tuple[str, str]]) -> None:
        """Put each name under its glyph, giving way to a neighbour only as far as it has to."""
        ordered = sorted(fortresses, key=lambda square: square[::-1])
        for (column, row), following in zip(ordered, [*ordered[1:], None], strict=False):
            text, kind = fortresses[column, row]
            centre, lane = (column + 0.5) * CELL, self._rows[row]
            left = lane[-1].x + lane[-1].width + _GAP if lane else _GAP / 2
            right = self._width - _GAP / 2
            if following and following[1] == row:
                right = (centre + (following[0] + 0.5) * CELL - _GAP) / 2
            label = fitted(text, kind, _SIZES[kind], min(right - left, 4 * CELL))
            self._put(label, max(left, min(centre - label.width / 2, right - label.width)), row)

    def name_land(self, text: str, kind: str, squares: list[Square]) -> None:
        """Put a name as near the land's middle as there is room. With no room it is left out."""
        mid_x = (fmean(x for x, _y in squares) + 0.5) * CELL
        mid_y = fmean(y for _x, y in squares)
        gaps = [(*gap, row) for x, row, n in runs(squares) for gap in self._gaps(x, row, n)]
        for scale in (1, 0.88, 0.76):
            label = fitted(text, kind, _SIZES[kind] * scale, self._width)
            half = label.width / 2
            spots = [
                (max(left + half, min(mid_x, right - half)), row)
                for left, right, row in gaps
                if right - left >= label.width
            ]
            if spots:
                x, row = min(spots, key=lambda s: abs(s[0] - mid_x) + abs(s[1] - mid_y) * CELL)
                self._put(label, x - half, row)
                return

    def _gaps(self, column: int, row: int, length: int) -> Iterator[tuple[float, float]]:
        left, right = column * CELL + _GAP / 2, (column + length) * CELL - _GAP / 2
        for label in sorted(self._rows[row], key=lambda label: label.x):
            yield left, min(right, label.x - 2 * _GAP)
            left = max(left, label.x + label.width + 2 * _GAP)
        yield left, right
