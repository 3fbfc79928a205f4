"""XLSX, XLS and ODS. Calamine reads the values, and a survey of the file adds what it omits."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from matchwar.core.errors import Unusable
from matchwar.files.cells import MOST_CELLS, MOST_TEXT, NO_VALUE, ZIP, Merged, Sheet
from matchwar.files.workbooks import values
from matchwar.files.workbooks.survey import Survey, TooLarge, TooManyCells

MOST_SECONDS = 60

_Rows = dict[int, list[str]]
"""The rows of a sheet that have any text, by their index."""


def read_workbook(data: bytes, file: str) -> list[Sheet]:
    """Read the visible sheets, or raise Unusable."""
    try:
        surveys = _surveys(data)
        return [
            Sheet(name, _in_order(_completed(rows, surveys.get(name, Survey()))))
            for name, rows in _values(data).items()
        ]
    except TooManyCells:
        raise Unusable("too-many-cells", file=file, most=MOST_CELLS) from None
    except (TooLarge, subprocess.TimeoutExpired):
        raise Unusable("workbook-too-large", file=file) from None
    except Exception as error:  # Each library, and each layer of it, has errors of its own.
        raise Unusable("not-a-sheet", file=file) from error


def _surveys(data: bytes) -> dict[str, Survey]:
    if data.startswith(ZIP):
        from matchwar.files.workbooks.zipped import survey_zipped

        return survey_zipped(data)
    from matchwar.files.workbooks.xls import survey_xls

    return survey_xls(data)


def _values(data: bytes) -> dict[str, _Rows]:
    """Run calamine apart: it believes any size that a file claims, and aborts for want of room."""
    command = [sys.executable, "-P", str(Path(values.__file__)), str(MOST_TEXT)]
    ended = subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS)
    if ended.returncode == values.DAMAGED:
        raise ValueError(ended.stderr)
    if ended.returncode:
        raise TooLarge
    return {name: dict(rows) for name, rows in json.loads(ended.stdout).items()}


def _completed(rows: _Rows, survey: Survey) -> _Rows:
    """Mark the formulas with no value, and fill in the merged cells."""
    for row, column in survey.valueless:
        _put(rows.setdefault(row, []), range(column, column + 1), NO_VALUE)
    width, height, filled = max(map(len, rows.values()), default=0), max(rows, default=0) + 1, 0
    for down, across in survey.merged:
        if not (text := "".join(rows.get(down[0], [])[across[0] :][:1])):
            continue
        cell = Merged(text)
        cell.columns = across[: width - across[0]]
        down = down[: height - down[0]]
        if (filled := filled + len(down) * (len(cell.columns) + len(text))) > MOST_TEXT:
            raise TooLarge
        # A row with nothing of its own is only the lower half of the one above.
        for row in filter(rows.__contains__, down):
            _put(rows[row], cell.columns, cell)
    return rows


def _put(row: list[str], columns: range, text: str) -> None:
    row += [""] * (columns.stop - len(row))
    row[columns.start : columns.stop] = [text] * len(columns)


def _in_order(rows: _Rows) -> Iterator[list[str]]:
    return (rows.get(index, []) for index in range(max(rows, default=-1) + 1))
