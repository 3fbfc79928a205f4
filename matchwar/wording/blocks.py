"""The shapes that the text of a reply comes in. Each is finished, and a front end lays it out."""

from collections.abc import Sequence
from typing import NamedTuple


class Grid(NamedTuple):
    """A table of text. Its headers may all be empty."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


class Drawing(NamedTuple):
    """Lines that are aligned letter by letter, and so are never wrapped."""

    lines: Sequence[str]


class Square(NamedTuple):
    """One cell of a `Board`. Its three signs say everything, and the rest is for colouring it."""

    signs: str
    holder: int | None
    """The players are numbered from 0, here and in a `Swatch`."""
    province: int
    has_boxes: bool


class Board(NamedTuple):
    """The map, or a part of it, at no particular width."""

    column_labels: Sequence[Sequence[str]]
    """One line for each way of naming the columns."""
    row_labels: Sequence[str]
    squares: Sequence[Sequence[Square | None]]
    """Row by row, with None for the sea."""


class Swatch(NamedTuple):
    """A line of a board's legend that gives a player's letter, in their colour."""

    letter: str
    player: int
    name: str


class Caption(NamedTuple):
    """A line of a board's legend. As part of the picture, it is always wrapped to its width."""

    text: str


class Verbatim(NamedTuple):
    """Text for another program, such as a script or JSON."""

    text: str


class Stressed(NamedTuple):
    """A line that opens in bold, so that the eye finds an answer among those before it."""

    opening: str
    rest: str = ""
    colour: str | None = None


Block = str | Stressed | Grid | Drawing | Board | Swatch | Caption | Verbatim
