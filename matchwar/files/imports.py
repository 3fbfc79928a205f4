"""Rosters and decks: finding a sheet's header, and tidying the cells under it.

The values stay text. The entry reads them, so that one answer lists the faults of every row.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from matchwar.core.errors import Flawed, Unusable
from matchwar.core.folding import fold
from matchwar.core.kinds import NAME_LENGTH, TEXT_LENGTH
from matchwar.files.sheets import Sheet, read_sheets

MOST_TITLE_ROWS = 100
MOST_COLUMNS = 2**14
MOST_LISTED = 20
NEAR_MISS = 75

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_NO_VALUE = re.compile(
    r"#(N/A|Н/Д|NAME\?|ИМЯ\?|(REF|VALUE|NUM|NULL|ERROR|DIV/0|ССЫЛКА|ЗНАЧ|ЧИСЛО|ПУСТО|ДЕЛ/0)!)"
)


def _words(cell: str) -> str:
    text = " ".join(_INVISIBLE.sub("", cell).split())
    return text[1:] if re.match("' ?[-=+@＝＋－＠]", text) else text


def _number(cell: str) -> str:
    text = _words(cell)
    # 1.000 and 1,000 may each be one or a thousand, so they are left for the entry to refuse.
    if re.fullmatch(r"'?(\d{1,9}|\d{1,3} \d{3})([.,](?!\d{3}$)\d*)?([eE][-+]?\d\d?)?", text):
        number = float(text.lstrip("'").replace(" ", "").replace(",", "."))
        return str(int(number)) if number.is_integer() else text
    return text


def _several(separators: str) -> Callable[[str], list[str]]:
    return lambda cell: list(filter(None, map(_words, re.split(f"[{separators}\n]", cell))))


class Column(NamedTuple):
    headers: tuple[str, ...]
    """The English, the Russian, and then whatever else people call it."""
    required: bool = False
    tidy: Callable[[str], str | list[str]] = _words


# In the order of the fields of the entries' rows.
ROSTER = (
    Column(("name", "имя", "hero", "герой"), required=True),
    Column(("owner", "хозяин", "player", "игрок", "владелец"), required=True),
    Column(("box", "коробок", "коробка")),
    Column(("kills", "победы", "побед", "wins", "убийства"), tidy=_number),
    Column(("epithet", "прозвище", "nickname", "эпитет")),
)
DECK = (
    Column(("name", "название", "имя", "card", "карта"), required=True),
    Column(("type", "тип"), required=True),
    Column(("level", "уровень"), required=True, tidy=_number),
    Column(("class", "класс")),
    Column(("element", "стихия", "элемент")),
    Column(("abilities", "способности", "ability", "способность"), tidy=_several(",;")),
    Column(("custom", "свои", "своя", "свои способности"), tidy=_several(";")),
    Column(("copies", "копии", "копий", "экземпляры", "экземпляров"), tidy=_number),
)


class _Table:
    """A sheet, from the row that is most like the header wanted."""

    def __init__(self, sheet: Sheet, columns: Sequence[Column]) -> None:
        self.sheet, self.columns = sheet, columns
        self.rows = ((n, row) for n, row in enumerate(sheet.rows, 1) if any(map(_words, row)))
        self.number, self.headers, self.found = 0, list[str](), 0
        self.missing = required = [column for column in columns if column.required]
        for number, row in islice(self.rows, MOST_TITLE_ROWS):
            headers = [_words(cell[:TEXT_LENGTH]) for cell in row[:MOST_COLUMNS]]
            keys = set(map(_key, headers))
            found = [column for column in columns if not keys.isdisjoint(column.headers)]
            missing = [column for column in required if column not in found]
            if len(found) > self.found or not missing:
                self.number, self.headers = number, headers
                self.found, self.missing = len(found), missing
            if not missing:
                break
        self.places = [self._places(column) for column in columns]
        used = {index for places in self.places for index in places}
        self.ignored = [h for index, h in enumerate(self.headers) if h and index not in used]

    def _places(self, column: Column) -> list[int]:
        # Beside `owner`, a column headed `player` is something else.
        for headers in (column.headers[:2], column.headers):
            if places := [i for i, header in enumerate(self.headers) if _key(header) in headers]:
                return places
        return []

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

    def values(self, number: int, row: list[str]) -> list[str | list[str]]:
        if self._has_spilled(row):
            raise Unusable("row-spilled", row=number, separator=repr(self.sheet.separator))
        cells = [row[at[0]].strip() if at and at[0] < len(row) else "" for at in self.places]
        for cell in cells:
            if len(cell) > TEXT_LENGTH:
                raise Unusable("row-bad-text", row=number, longest=TEXT_LENGTH)
            if _NO_VALUE.fullmatch(cell):
                raise Unusable("row-formula", row=number)
            if self.sheet.separator and cell.startswith('"') and cell.count('"') % 2:
                raise Unusable("row-open-quote", row=number)
        values = [
            column.tidy("" if cell in ("-", "–", "—") and not column.required else cell)
            for column, cell in zip(self.columns, cells, strict=True)
        ]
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
            index < len(row) and _key(row[index]) == _key(self.headers[index])
            for places in self.places
            for index in places
        )


def _key(header: str) -> str:
    return fold(header).strip(" :*.#")


def _resembles(header: str, column: Column) -> bool:
    from rapidfuzz import fuzz

    header = header[:NAME_LENGTH]
    words = {_key(header), *re.findall(r"[^\W\d_]+", fold(header))}
    return any(fuzz.ratio(word, known) >= NEAR_MISS for word in words for known in column.headers)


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
    """Read the rows under the header that has these columns, and name the columns left out."""
    table = _find_table(file, columns)
    rows, faults = [], []
    for count, (number, row) in enumerate(table.rows, 1):
        if count > most_rows:
            raise Unusable("too-many-rows", file=file, most=most_rows)
        try:
            if not table.is_header_again(row):
                rows.append([number, *table.values(number, row)])
        except Unusable as fault:
            faults.append(fault.with_traceback(None))
    if faults:
        raise Flawed(file, faults)
    if not rows:
        raise Unusable("no-rows", file=file, row=table.number)
    return {"rows": rows, "ignored": table.ignored}
