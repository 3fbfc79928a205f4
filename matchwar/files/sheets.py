"""CSV, TSV and XLSX files as rows of text. The content says which it is, and not the name."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple
from zipfile import ZipFile

from matchwar.core.errors import Unusable
from matchwar.files.text import MOST_LINES, decode, read_bytes

MOST_UNPACKED = 150 * 2**20
MOST_CELLS = 10_000_000
EXCEL_ROWS = 2**20
NO_VALUE = "#N/A"

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    name: str
    rows: Iterable[list[str]]
    separator: str = ""
    """Empty in a workbook, where no cell can spill into the next."""


def read_sheets(file: str) -> list[Sheet]:
    """A workbook's visible sheets, or a text split by each separator. Only its header can tell."""
    data = read_bytes(file)
    if data.startswith(_OLD_EXCEL):
        raise Unusable("not-a-sheet", file=file)
    if data.startswith(_ZIP):
        return _workbook(data, file)
    text = decode(data, file)
    return [Sheet(file, _split(text, separator), separator) for separator in ",;\t"]


def _split(text: str, separator: str) -> Iterator[list[str]]:
    # Given a stray quote, `csv` either swallows the rows below it or refuses `"Iron" Fist` too.
    space, end = rf"[^\S\n{separator}]*+", rf"[\n{separator}]"
    cell = rf'(?:{space}"((?:[^"]++|"")*+)"{space}|([^\n{separator}]*+))({end})'
    row = []
    for found in re.finditer(cell, f"{text}\n"):
        quoted, bare, after = found.groups()
        row.append(bare if quoted is None else quoted.replace('""', '"'))
        if after == "\n":
            yield row
            row = []


def _workbook(data: bytes, file: str) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):
            has_formulas = _inspect(data, file)
            sheets = dict(_worksheets(data, file, computed=True))
            # A formula that no spreadsheet has computed yet would pass for an empty cell.
            for name, rows in _worksheets(data, file, computed=False) if has_formulas else ():
                for values, formulas in zip(sheets[name], rows, strict=True):
                    for index, formula in enumerate(formulas):
                        if formula is not None and values[index] is None:
                            values[index] = NO_VALUE
    except Unusable:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise Unusable("not-a-sheet", file=file) from error
    return [Sheet(name, [list(map(_text, row)) for row in rows]) for name, rows in sheets.items()]


def _inspect(data: bytes, file: str) -> bool:
    """Refuses what is too large before openpyxl spends minutes on it. Are there formulas?"""
    has_formulas, rows = False, 0
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise Unusable("workbook-too-large", file=file)
        for part in archive.infolist():
            with archive.open(part) as stream:
                xml = stream.read(part.file_size)
            if b"<!ENTITY" in xml:
                raise Unusable("not-a-sheet", file=file)
            rows += sum(1 for _ in re.finditer(rb"(?s)[/:](?:v|is)>.*?(?:[/:]row>|\Z)", xml))
            if rows > MOST_LINES + 1:
                raise Unusable("too-many-rows", file=file, most=MOST_LINES)
            has_formulas |= bool(re.search(rb"[/:]f>", xml))
    return has_formulas


def _worksheets(data: bytes, file: str, *, computed: bool) -> Iterator[tuple[str, list[list[Any]]]]:
    from openpyxl import load_workbook

    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
    cells = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        # Some programs write a wrong size, and openpyxl would stop reading at it.
        sheet.reset_dimensions()
        rows = []
        for row in islice(sheet.iter_rows(), EXCEL_ROWS):
            # "str" is the type of a formula's text, which may rightly be empty.
            rows.append([c.value or "" if c.data_type == "str" else c.value for c in row])
            cells += len(row) or 1
            if cells > MOST_CELLS:
                raise Unusable("workbook-too-large", file=file)
        yield sheet.title, rows


def _text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # Excel escapes the carriage return of a line break, and openpyxl leaves it so.
    return "" if value is None else str(value).replace("_x000D_", "")
