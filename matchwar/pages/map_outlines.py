"""The lines of the map, as SVG paths. Cell A1 has its corner at the origin."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import pairwise
from zlib import crc32

CELL = 48
Square = tuple[int, int]
"""A column and a row, counted from 0."""

_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def runs(squares: Iterable[Square]) -> Iterator[tuple[int, int, int]]:
    """Find the start, the row and the length of each unbroken stretch along a row."""
    present = set(squares)
    for x, y in sorted(present):
        if (x - 1, y) not in present:
            length = 1
            while (x + length, y) in present:
                length += 1
            yield x, y, length


def area(squares: Iterable[Square]) -> str:
    """Draw a path that fills the squares."""
    return "".join(
        f"M{x * CELL} {y * CELL}h{n * CELL}v{CELL}h{-n * CELL}z" for x, y, n in runs(squares)
    )


def _lines(across: Iterable[Square], down: Iterable[Square], unit: int) -> str:
    """Draw strokes one unit long from each point, joined where they continue one another."""
    flat = (f"M{x * unit} {y * unit}h{n * unit}" for x, y, n in runs(across))
    upright = (f"M{x * unit} {y * unit}v{n * unit}" for y, x, n in runs((y, x) for x, y in down))
    return "".join((*flat, *upright))


def grid(columns: int, rows: int) -> str:
    """Draw the lines between all the cells."""
    flat = (f"M0 {y * CELL}h{columns * CELL}" for y in range(1, rows))
    upright = (f"M{x * CELL} 0v{rows * CELL}" for x in range(1, columns))
    return "".join((*flat, *upright))


def borders(lands: Mapping[Square, str]) -> str:
    """Draw the edges where one land meets another."""
    return _lines(
        ((x, y) for (x, y), land in lands.items() if lands.get((x, y - 1), land) != land),
        ((x, y) for (x, y), land in lands.items() if lands.get((x - 1, y), land) != land),
        CELL,
    )


def roads(paved: Set[Square], fortresses: Set[Square]) -> str:
    """Join each paved square to the roads and fortresses beside it."""
    half, across, down, bends = CELL // 2, [], [], []
    for x, y in sorted(paved | fortresses):
        is_road, (cx, cy) = (x, y) in paved, (2 * x + 1, 2 * y + 1)
        ways = [
            (dx, dy)
            for dx, dy in _STEPS
            if (x + dx, y + dy) in paved or (is_road and (x + dx, y + dy) in fortresses)
        ]
        if is_road and len(ways) == 2 and ways[0][0] != -ways[1][0]:
            start, end = (f"{(cx + dx) * half} {(cy + dy) * half}" for dx, dy in ways)
            bends.append(f"M{start}Q{cx * half} {cy * half} {end}")
        elif is_road and not ways:
            bends.append(f"M{x * CELL + 10} {cy * half}h{CELL - 20}")
        else:
            across += [(cx + min(dx, 0), cy) for dx, _dy in ways if dx]
            down += [(cx, cy + min(dy, 0)) for _dx, dy in ways if dy]
    return _lines(across, down, half) + "".join(bends)


def coast(land: Set[Square], columns: int, rows: int) -> str:
    """Trace the shore. Where the rim is mostly land, the country runs on past the frame."""
    rim = [(x, y) for x in range(-1, columns + 1) for y in (-1, rows)]
    rim += [(x, y) for x in (-1, columns) for y in range(rows)]
    beyond = {
        (x, y) for x, y in rim if (min(max(x, 0), columns - 1), min(max(y, 0), rows - 1)) in land
    }
    return "".join(map(_softened, _shores(land | beyond if 2 * len(beyond) > len(rim) else land)))


def _shores(land: Set[Square]) -> Iterator[list[Square]]:
    """Walk each shore from corner to corner, with the land on the right."""
    onward: defaultdict[Square, list[Square]] = defaultdict(list)
    for x, y in sorted(land):
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))
        for (start, end), (dx, dy) in zip(pairwise(corners), _STEPS, strict=True):
            if (x + dy, y - dx) not in land:
                onward[start].append(end)
    for start in list(onward):
        shore = [start]
        while ends := onward[shore[-1]]:
            # Where two cells touch only at a corner, turning right keeps them apart.
            ends.sort(key=lambda end: _turn(shore[-2:][0], shore[-1], end))
            shore.append(ends.pop())
        if len(shore) > 1:
            yield shore


def _turn(before: Square, at: Square, after: Square) -> int:
    return (at[0] - before[0]) * (after[1] - at[1]) - (at[1] - before[1]) * (after[0] - at[0])


def _softened(shore: list[Square]) -> str:
    """Draw a curve that strays a little from the cells' edges, the same way every time."""
    points = []
    for (x, y), (to_x, to_y) in pairwise(shore):
        dx, dy = to_x - x, to_y - y
        for along in (0, CELL // 2):
            px, py = x * CELL + dx * along, y * CELL + dy * along
            stray = crc32(f"{px} {py}".encode())
            points.append((px + stray % 7 - 3, py + stray // 7 % 7 - 3))
    curves = [
        (f"{x} {y}", f"{(x + to_x) // 2} {(y + to_y) // 2}")
        for (x, y), (to_x, to_y) in pairwise([*points, points[0]])
    ]
    return f"M{curves[-1][1]}Q{' '.join(f'{bend} {end}' for bend, end in curves)}z"
