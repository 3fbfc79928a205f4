"""The map's blocks as coloured lines that fit a terminal."""

from collections.abc import Iterator

from matchwar.wording.blocks import Board, Square, Swatch

StyledRow = list[tuple[str, str]]
"""Pieces of text, each with its Rich style."""

_PLAYERS = (215, 117, 114, 218, 228, 147, 180, 123)
_UNHELD = (255, 253, 251, 254, 252)
_MARGIN = 4
_WIDE, _NARROW = 5, 3


def board_lines(board: Board, width: int) -> Iterator[StyledRow]:
    """Lay a board out: in wide squares if it fits, and else in narrow ones, strip under strip."""
    columns, room = len(board.column_labels[0]), width - _MARGIN
    size = _WIDE if columns * _WIDE <= room else _NARROW
    for start in range(0, columns, room // size):
        strip = slice(start, start + room // size)
        for labels in board.column_labels:
            header = " " * _MARGIN + "".join(f"{label:^{size}}" for label in labels[strip])
            yield [(header.rstrip(), "dim")]
        for label, squares in zip(board.row_labels, board.squares, strict=True):
            margin = f"{label:>{_MARGIN - 1}} ", "dim"
            yield [margin, *(_square(square, size) for square in squares[strip])]


def swatch_line(swatch: Swatch) -> StyledRow:
    return [(f" {swatch.letter} ", _tint(_PLAYERS, swatch.player)), (f" {swatch.name}", "")]


def _square(square: Square | None, size: int) -> tuple[str, str]:
    if square is None:
        return " " * size, ""
    if square.holder is None:
        style = _tint(_UNHELD, square.province)
    else:
        style = _tint(_PLAYERS, square.holder)
    return f"{square.signs:^{size}}", f"bold {style}" if square.has_boxes else style


def _tint(palette: tuple[int, ...], number: int) -> str:
    return f"color(16) on color({palette[number % len(palette)]})"
