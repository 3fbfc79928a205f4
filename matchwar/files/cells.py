"""A sheet as rows of cells, whatever file it came from, and how large it may be."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_TEXT = 4 * 2**20
MOST_CELLS = 1_200_000
"""Empty ones count. It leaves room for a stray cell in Excel's last row."""
NO_VALUE = "#N/A"
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    name: str
    rows: Iterable[list[str]]
    separator: str = ""
    """Empty in a workbook, where no cell can spill into the next."""


class Merged(str):
    """The text of a merged cell, in each place that it covers."""

    columns: range
