"""The map's blocks as coloured lines that fit a terminal."""

from collections.abc import Iterator

from matchwar.cli.colours import player_styles
from matchwar.wording.blocks import Board, Square, Swatch

StyledRow = list[tuple[str, str]]
"""Pieces of text, each with its Rich style."""

_UNHELD = (255, 253, 251, 254, 252)
_MARGIN = 4
_WIDE, _NARROW = 5, 3


def board_lines(board: Board, width: int) -> Iterator[StyledRow]:
    """Lay a board out: in wide squares if it fits, and else in narrow ones, strip under strip."""
    columns, room = len(board.column_labels[0]), width - _MARGIN
    size = _WIDE if columns * _WIDE <= room else _NARROW
    styles = list(player_styles(board.lords).values())
    for start in range(0, columns, room // size):
        strip = slice(start, start + room // size)
        for labels in board.column_labels:
            header = " " * _MARGIN + "".join(f"{label:^{size}}" for label in labels[strip])
            yield [(header.rstrip(), "dim")]
        for label, squares in zip(board.row_labels, board.squares, strict=True):
            margin = f"{label:>{_MARGIN - 1}} ", "dim"
            yield [margin, *(part for one in squares[strip] for part in _square(one, size, styles))]


def swatch_line(swatch: Swatch) -> StyledRow:
    return [
        (f" {swatch.letter} ", player_styles(swatch.lords)[swatch.name]),
        (f" {swatch.name}", ""),
    ]


def _square(square: Square | None, size: int, styles: list[str]) -> StyledRow:
    """Colour the ground for its holder, and the letter of any boxes for their owner."""
    if square is None:
        return [(" " * size, "")]
    unheld = f"color(16) on color({_UNHELD[square.province % len(_UNHELD)]})"
    ground = unheld if square.holder is None else styles[square.holder]
    letter = ground if square.occupant is None else f"bold {styles[square.occupant]}"
    signs, middle = f"{square.signs:^{size}}", size // 2
    return [(signs[:middle], ground), (signs[middle], letter), (signs[middle + 1 :], ground)]
