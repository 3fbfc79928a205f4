"""Rosters and decks: finding a sheet's header, and the rows under it.

The values stay text. The entry reads them, so that one answer lists the faults of every row.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from matchwar.core.errors import Flawed, Unusable
from matchwar.core.phrases.kinds import NAME_LENGTH, TEXT_LENGTH
from matchwar.core.spelling.folding import fold
from matchwar.core.spelling.look_alikes import visible
from matchwar.files.cells import Merged, Sheet
from matchwar.files.columns import Column, heading, is_own_export, words
from matchwar.files.sheets import BULLET, read_sheets
from matchwar.files.totals import SheetRow, totals

MOST_TITLE_ROWS = 100
MOST_COLUMNS = 2**14
MOST_LISTED = 20
NEAR_MISS = 75

_RULED = re.compile(r"[-–—=_:+\s]*|```\w*")
_NO_VALUE = re.compile(
    r"#(N/A|Н/Д|NAME\?|ИМЯ\?|(REF|VALUE|NUM|NULL|ERROR|DIV/0|ССЫЛКА|ЗНАЧ|ЧИСЛО|ПУСТО|ДЕЛ/0)!)"
)


class _Table:
    """A sheet, from the row that is most like the header wanted."""

    def __init__(self, sheet: Sheet, columns: Sequence[Column]) -> None:
        self.sheet, self.columns = sheet, columns
        self.rows = ((n, row) for n, row in enumerate(sheet.rows, 1) if _is_filled(row))
        self.number, self.headers, self.found = 0, list[str](), 0
        self.missing = required = [column for column in columns if column.required]
        for number, row in islice(self.rows, MOST_TITLE_ROWS):
            headers = [words(cell[:TEXT_LENGTH]) for cell in _once(row[:MOST_COLUMNS])]
            if is_own_export(headers):
                raise Unusable("own-export", file=sheet.name)
            headings = [*map(heading, headers)]
            found = [column for column in columns if column.places(headings)]
            missing = [column for column in required if column not in found]
            if len(found) > self.found or not missing:
                self.number, self.headers = number, headers
                self.found, self.missing = len(found), missing
            if not missing:
                break
        self.places = [column.places([*map(heading, self.headers)]) for column in columns]
        used = {index for places in self.places for index in places}
        self.ignored = [h for index, h in enumerate(self.headers) if h and index not in used]

    def header_faults(self) -> Iterator[Unusable]:
        for column, places in zip(self.columns, self.places, strict=True):
            row, names = self.number, column.headers[:2]
            if len(places) > 1:
                yield Unusable("header-twice", row=row, column=names)
            elif places:
                continue
            elif near := next((h for h in self.ignored if _resembles(h, column)), None):
                yield Unusable("header-near", header=near, row=row, column=names)
            elif column.required:
                yield Unusable("header-missing", row=row, column=names)

    def cells(self, row: list[str]) -> list[str]:
        """Pick out the columns' cells. One that is merged across several is the first one's."""
        places = [at[0] if at and at[0] < len(row) else None for at in self.places]

        def cell(place: int) -> str:
            covered = getattr(row[place], "columns", ())
            is_first = not any(at in covered for at in places if at is not None and at < place)
            return row[place].strip() if is_first else ""

        return ["" if place is None else cell(place) for place in places]

    def named_cells(self, row: list[str]) -> dict[str, str]:
        """Give the tidied cells that are filled, by their columns' English names."""
        pairs = zip(self.columns, self.cells(row), strict=True)
        tidied = ((column, column.tidy(cell[:TEXT_LENGTH])) for column, cell in pairs if cell)
        return {column.headers[0]: str(value) for column, value in tidied if value}

    def is_caption(self, row: list[str]) -> bool:
        """Say whether one merged cell covers the first two columns that are required."""
        first, second = (places[0] for places in self.places[:2])
        cell = row[first] if first < len(row) else ""
        return isinstance(cell, Merged) and second in cell.columns

    def values(self, number: int, row: list[str]) -> list[str | list[str]]:
        if self._has_spilled(row):
            raise Unusable("row-spilled", row=number, separator=repr(self.sheet.separator))
        cells = self.cells(row)
        for cell in cells:
            if len(cell) > TEXT_LENGTH:
                raise Unusable("row-bad-text", row=number, longest=TEXT_LENGTH)
            if _NO_VALUE.fullmatch(cell):
                raise Unusable("row-formula", row=number)
            if self.sheet.separator and cell.startswith('"') and cell.count('"') % 2:
                raise Unusable("row-open-quote", row=number)
        values = [column.tidy(cell) for column, cell in zip(self.columns, cells, strict=True)]
        if any(isinstance(value, list) and len(value) > MOST_LISTED for value in values):
            raise Unusable("row-long-list", row=number, most=MOST_LISTED)
        return values

    def _has_spilled(self, row: list[str]) -> bool:
        """Whether an unquoted separator has pushed cells along. Trailing ones are harmless."""
        extra = row[len(self.headers) :]
        if not (extra and self.sheet.separator):
            return False
        split_number = self.sheet.separator == "," and re.search(r"(^|,) *\d+,0+ *,", ",".join(row))
        return bool(split_number) or any(map(str.strip, extra))

    def is_header_again(self, row: list[str]) -> bool:
        return all(
            index < len(row) and heading(row[index]) == heading(self.headers[index])
            for places in self.places
            for index in places
        )


def _is_filled(row: list[str]) -> bool:
    """Say whether a row holds more than spaces, a line of dashes, or a chat's code fence."""
    return any(cell and not _RULED.fullmatch(visible(cell)) for cell in row)


def _once(row: list[str]) -> list[str]:
    """Leave a cell that is merged across columns only in the first of them."""
    return [
        "" if isinstance(cell, Merged) and place > cell.columns[0] else cell
        for place, cell in enumerate(row)
    ]


def _resembles(header: str, column: Column) -> bool:
    from rapidfuzz import fuzz

    header = header[:NAME_LENGTH]
    parts = {heading(header), *re.findall(r"[^\W\d_]+", fold(header))}
    return any(fuzz.ratio(word, known) >= NEAR_MISS for word in parts for known in column.headers)


def _find_table(file: str, columns: Sequence[Column]) -> _Table:
    tables = [_Table(sheet, columns) for sheet in read_sheets(file)]
    whole = [table for table in tables if not table.missing]
    if len(whole) > 1 and not whole[0].sheet.separator:
        raise Unusable("several-sheets", file=file, sheets=[table.sheet.name for table in whole])
    best = max(whole or tables, key=lambda table: table.found, default=None)
    if not best or not best.found:
        english, russian = zip(*(c.headers[:2] for c in columns if c.required), strict=True)
        raise Unusable("no-header", file=file, english=english, russian=russian)
    if faults := list(best.header_faults()):
        raise Flawed(file, faults)
    return best


def read_list(file: str, columns: Sequence[Column], most_rows: int) -> dict[str, object]:
    """Read the rows under the header that has these columns, and name what was left out."""
    table = _find_table(file, columns)
    body = dict(islice(table.rows, 2 * most_rows + 1))
    is_cut = len(body) > 2 * most_rows
    body = {number: row for number, row in body.items() if not table.is_header_again(row)}
    lines = [
        SheetRow(number, words(next(filter(words, row), "")[:TEXT_LENGTH]), table.named_cells(row))
        for number, row in body.items()
    ]
    left_out = totals(lines) | {n for n, row in body.items() if table.is_caption(row)}
    if is_cut or len(body) - len(left_out) > most_rows:
        raise Unusable("too-many-rows", file=file, most=most_rows)
    rows, faults = {}, []
    for number, row in body.items():
        try:
            if number not in left_out:
                rows[number] = table.values(number, row)
        except Unusable as fault:
            faults.append(fault.with_traceback(None))
    if faults:
        raise Flawed(file, faults)
    if not rows:
        raise Unusable("no-rows", file=file, row=table.number)
    names = _without_bullets([str(row[0]) for row in rows.values()])
    return {
        "rows": [[n, name, *row[1:]] for (n, row), name in zip(rows.items(), names, strict=True)],
        "ignored": table.ignored,
        "skipped": {str(line.number): line.label for line in lines if line.number in left_out},
    }


def _without_bullets(names: list[str]) -> list[str]:
    """Take the bullets or numbers off the names, if every one of them has such."""
    bare = [re.sub(f"^(?:{BULLET})(?=.)", "", name) for name in names]
    return bare if all(map(str.__ne__, bare, names)) else names
