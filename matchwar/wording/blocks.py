"""The shapes that the text of a reply comes in. A front end lays them out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Grid(NamedTuple):
    headers: Sequence[str]
    rows: Iterable[Sequence[str]]


class Drawing(NamedTuple):
    """Lines of (text, rich style) that are never wrapped."""

    lines: Sequence[Sequence[tuple[str, str]]]


class Verbatim(NamedTuple):
    """Text for another program, such as a script or JSON."""

    text: str


class Stressed(NamedTuple):
    """A line that opens in bold, so that the eye finds an answer among those before it."""

    opening: str
    rest: str = ""
    colour: str | None = None


Block = str | Stressed | Grid | Drawing | Verbatim
