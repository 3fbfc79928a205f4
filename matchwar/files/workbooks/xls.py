"""Surveying the XLS of Excel 97 and later, which is a stream of BIFF records in a compound file."""

import io
from collections.abc import Iterator
from struct import iter_unpack, unpack_from

from olefile import OleFileIO

from matchwar.files.workbooks.survey import Survey, TooLarge

MOST_RECORDS = 400_000

_SHEET, _MERGED, _FORMULA, _ERROR_OR_TRUTH = 0x85, 0xE5, 0x06, 0x205
_CELLS = {_FORMULA, _ERROR_OR_TRUTH, 0xBD, 0xFD, 0x203, 0x204, 0x27E}
_ERROR, _BLANK = b"\x02\xff\xff", b"\x03\xff\xff"
"""The first byte and the last two of a formula's result."""


def survey_xls(data: bytes) -> dict[str, Survey]:
    """Survey each sheet, by its name."""
    with OleFileIO(io.BytesIO(data)) as compound:
        if compound.get_size("Workbook") > len(data):
            raise ValueError("the stream is longer than its file")
        stream = compound.openstream("Workbook").read()
    records = list(_records(stream))
    names = {
        unpack_from("<I", body)[0]: _name(body) for _at, kind, body in records if kind == _SHEET
    }
    # A program that computes nothing saves every formula as an empty text.
    is_computed = any(kind == _FORMULA and _result(body) != _BLANK for _at, kind, body in records)
    surveys, survey = {}, Survey()
    for start, kind, body in records:
        if start in names:
            survey = surveys[names[start]] = Survey()
        elif kind == _MERGED:
            for corners in iter_unpack("<4H", body[2:]):
                survey.merge(*corners)
        elif kind in _CELLS:
            row, column = unpack_from("<2H", body)
            survey.reach(row, column)
            faulty = (_ERROR,) if is_computed else (_ERROR, _BLANK)
            is_error = kind == _ERROR_OR_TRUTH and body[7]
            if is_error or (kind == _FORMULA and _result(body) in faulty):
                survey.valueless.append((row, column))
    return surveys


def _records(stream: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Yield the start, the kind and the body of each record."""
    start = 0
    for _count in range(MOST_RECORDS):
        kind, length = unpack_from("<2H", stream[start : start + 4].ljust(4, b"\0"))
        if not kind:
            return
        yield start, kind, stream[start + 4 : start + 4 + length]
        start += 4 + length
    raise TooLarge


def _name(sheet: bytes) -> str:
    return sheet[8:].decode("utf-16-le" if sheet[7] & 1 else "latin-1")[: sheet[6]]


def _result(formula: bytes) -> bytes:
    return formula[6:7] + formula[12:14]
