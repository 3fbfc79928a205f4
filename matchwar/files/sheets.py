"""CSV, TSV and XLSX files as rows of text. The content says which it is, and not the name."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple
from zipfile import ZipFile

from matchwar.core.errors import Unusable
from matchwar.files.text import decode, read_bytes, require_within

MOST_TEXT = 4 * 2**20
MOST_CELLS = 1_200_000
"""Empty ones count. It leaves room for a stray cell in Excel's last row."""
MOST_UNPACKED = 30 * 2**20
MOST_PARTS = 1000
MOST_DATA_TAGS = 400_000
MOST_OTHER_TAGS = 50_000
"""Styles and the like, which cost openpyxl much more than cells do."""
EXCEL_ROWS = 2**20
NO_VALUE = "#N/A"

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_Rows = dict[int, list[Any]]
"""The values of a worksheet's rows that have any cells, by their index."""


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
    require_within(MOST_TEXT, data, file)
    text = decode(data, file).replace("\ufeff", "")
    if sum(map(text.count, ",;\t")) > MOST_CELLS:
        raise Unusable("too-many-cells", file=file, most=MOST_CELLS)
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
                for values, formulas in zip(sheets[name].values(), rows.values(), strict=True):
                    for index, formula in enumerate(formulas):
                        if formula is not None and values[index] is None:
                            values[index] = NO_VALUE
    except Unusable:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise Unusable("not-a-sheet", file=file) from error
    return [Sheet(name, _texts(rows)) for name, rows in sheets.items()]


def _inspect(data: bytes, file: str) -> bool:
    """Refuses what is too large before openpyxl spends minutes on it. Are there formulas?"""
    has_formulas, data_tags, other_tags = False, 0, 0
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise Unusable("workbook-too-large", file=file)
        for part in parts:
            with archive.open(part) as stream:
                xml = stream.read(part.file_size)
            if b"<!ENTITY" in xml:
                raise Unusable("not-a-sheet", file=file)
            tags = xml.count(b"<") - xml.count(b"</")
            if re.search("sheets/|strings", part.filename.lower()):
                data_tags += tags
            elif not re.search("media/|calcchain", part.filename.lower()):
                other_tags += tags
            if data_tags > MOST_DATA_TAGS or other_tags > MOST_OTHER_TAGS:
                raise Unusable("workbook-too-large", file=file)
            has_formulas |= bool(re.search(rb"[/:]f>", xml))
    return has_formulas


def _worksheets(data: bytes, file: str, *, computed: bool) -> Iterator[tuple[str, _Rows]]:
    from openpyxl import load_workbook

    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
    cells = letters = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        # Some programs write a wrong size, and openpyxl would stop reading at it.
        sheet.reset_dimensions()
        rows = {}
        for index, row in enumerate(islice(sheet.iter_rows(), EXCEL_ROWS)):
            # "str" is the type of a formula's text, which may rightly be empty.
            if values := [c.value or "" if c.data_type == "str" else c.value for c in row]:
                rows[index] = values
            cells += len(row) or 1
            # One long text is stored once, however many cells show it.
            letters += sum(len(value) for value in values if isinstance(value, str))
            if cells > MOST_CELLS:
                raise Unusable("too-many-cells", file=file, most=MOST_CELLS)
            if letters > MOST_TEXT:
                raise Unusable("workbook-too-large", file=file)
        yield sheet.title, rows


def _texts(rows: _Rows) -> Iterator[list[str]]:
    for index in range(max(rows, default=-1) + 1):
        yield list(map(_text, rows.get(index, ())))


def _text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # Excel escapes the carriage return of a line break, and openpyxl leaves it so.
    return "" if value is None else str(value).replace("_x000D_", "")
