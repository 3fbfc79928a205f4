"""What calamine does not say of a sheet, or says too late."""

from dataclasses import dataclass, field

MOST_AREA = 2**23
"""Calamine lays out every cell of the rectangle round the filled ones, at 32 bytes each."""


class TooLarge(Exception):
    """A workbook unpacks to too much."""


class TooManyCells(Exception):
    """A workbook's sheets reach too far."""


@dataclass
class Survey:
    """Rows and columns are counted from 0."""

    merged: list[tuple[range, range]] = field(default_factory=list)
    """The rows and the columns of each merged cell."""
    valueless: list[tuple[int, int]] = field(default_factory=list)
    """The errors, and the formulas that were never computed. To calamine both are empty."""
    height: int = 0
    width: int = 0

    def reach(self, row: int, column: int) -> None:
        """Note a filled cell, or raise TooManyCells."""
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
        if self.height * self.width > MOST_AREA or min(row, column) < 0:
            raise TooManyCells

    def merge(self, top: int, bottom: int, left: int, right: int) -> None:
        if 0 <= top <= bottom and 0 <= left <= right:
            self.merged.append((range(top, bottom + 1), range(left, right + 1)))
