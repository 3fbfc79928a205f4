"""A program that reads a workbook from standard input, and prints its visible sheets as JSON.

Its argument is the most text that it may find. It imports nothing of ours, so that it starts fast.
"""

import io
import json
import sys
from contextlib import suppress

DAMAGED, TOO_LARGE = 1, 2
MOST_MEMORY = 280 * 2**20


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).replace("_x000D_", "")


def _sheets(data: bytes, room: int) -> dict[str, list[tuple[int, list[str]]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet, rows = book.get_sheet_by_name(about.name), sheets.setdefault(about.name, [])
        for index, row in enumerate(sheet.iter_rows() if sheet.end else ()):
            if sheet.end and row.count("") < len(row):
                # Calamine leaves out the empty columns on the left.
                cells = [""] * (sheet.end[1] + 1 - len(row)) + [*map(_text, row)]
                while cells and not cells[-1]:
                    cells.pop()
                rows.append((index, cells))
                # One long text is stored once, however many cells show it.
                if (room := room - sum(len(cell) or 1 for cell in cells)) < 0:
                    raise MemoryError
    return sheets


if __name__ == "__main__":
    _limit_memory()
    try:
        print(json.dumps(_sheets(sys.stdin.buffer.read(), int(sys.argv[1]))))
    except MemoryError:
        sys.exit(TOO_LARGE)
