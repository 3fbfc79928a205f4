"""The worst files at and beyond the limits, for the tests and the benchmark.

Each is the command that reads it as `input`, what makes its bytes, and the code of its refusal.
"""

import json

from matchwar.war.map.geography import Position
from tests.files.books import ods_of, xls
from tests.files.test_imports import repacked, workbook

ROSTER, DECK, MAP = "import roster input --create", "import cards input", "map set input"
HEROES, CARDS = "name,owner,box,kills,epithet\n", "name,type,level,abilities\n"
DEEP_KEY = "a." * 30_000 + "a = 1"


def lines(header, row, count):
    return (header + "".join(f"{row.format(n=n)}\n" for n in range(count))).encode()


def square_map(side, duchy='"D{n}"'):
    """Provinces of 20 cells in a row."""
    rows = (
        " ".join(f"p{(row * side + at) // 20}" for at in range(side)) + "\n" for row in range(side)
    )
    provinces = (
        f'[provinces.p{n}]\nname = "Land {n}"\nduchy = {duchy.format(n=n)}\ncapital = "Fort {n}"\n'
        f'at = "{Position.at(n * 20 % side + 1, n * 20 // side + 1)}"\n'
        for n in range(side * side // 20)
    )
    head = f'paris = "Fort 0"\nreims = "Fort 1"\ngrid = """\n{"".join(rows)}"""\n'
    return (head + "".join(provinces)).encode()


def book(row, count):
    """A workbook with a roster's header, and then these rows of XML."""
    xml, empty = lines("", row, count) + b"</sheetData>", workbook([HEROES.strip().split(",")])
    return repacked(empty, lambda sheet: sheet.replace(b"</sheetData>", xml))


def cells(*values):
    return "".join(f'<c t="str"><v>{value}</v></c>' for value in values)


def repeated(rows, columns, text="a"):
    return ods_of(
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )


def with_bulk(command, bulk):
    trailer = {"entry": 1, "at": "2020-01-01T00:00:00", "bulk": bulk}
    return f"{command}  #: {json.dumps(trailer)}\n".encode()


LARGEST = {
    "the largest map": (MAP, lambda: square_map(200)),
    "10,000 heroes": (ROSTER, lambda: lines(HEROES, "Hero {n},Ann,,3,the Bold", 10_000)),
    "each with an owner and a box": (ROSTER, lambda: lines(HEROES, "A,P{n},B{n},3,Bold", 10_000)),
    "a workbook of 10,000": (
        ROSTER,
        lambda: book(f"<row>{cells('H{n}', 'Ann', 'B', 3)}<c><f>1</f><v>1</v></c></row>", 10_000),
    ),
    "5,000 cards": (DECK, lambda: lines(CARDS, "C{n},creature,3," + "flying;" * 20, 5000)),
}
REFUSED = {
    "10,001 heroes": (ROSTER, lambda: lines(HEROES, "H{n},Ann", 10_001), "too-many-rows"),
    "10,000 strangers": (
        "import roster input",
        lambda: lines(HEROES, "H,P{n}", 10_000),
        "bad-file",
    ),
    "5,001 cards": (DECK, lambda: lines(CARDS, "C{n},land,3", 5001), "too-many-rows"),
    "5,000 misspelt cards": (
        DECK,
        lambda: lines(CARDS, "C{n},creature,3,fly{n}", 5000),
        "bad-file",
    ),
    "21 abilities": (DECK, lambda: lines(CARDS, "C,creature,3," + "flying;" * 21, 1), "bad-file"),
    "19 MB of commas": (ROSTER, lambda: b"," * 19_000_000, "file-too-large"),
    "4 MB of commas": (ROSTER, lambda: b"," * 4_000_000, "too-many-cells"),
    "4 MB of carriage returns": (ROSTER, lambda: b"\r" * 4_000_000, "too-many-rows"),
    "4 MB in one cell": (
        ROSTER,
        lambda: f"{HEROES}{'я' * 4_000_000},Ann".encode("cp1251"),
        "bad-file",
    ),
    "a wide sheet": (ROSTER, lambda: lines("", "a," * 11_000, 100), "no-header"),
    "a zip bomb": (ROSTER, lambda: book(" " * 2**20, 31), "workbook-too-large"),
    "a workbook of empty cells": (
        ROSTER,
        lambda: book(f"<row>{'<c/>' * 999}</row>", 399),
        "no-rows",
    ),
    "and of more": (ROSTER, lambda: book(f"<row>{'<c/>' * 999}</row>", 401), "workbook-too-large"),
    "a wide workbook": (ROSTER, lambda: book('<row><c r="XFD1"/></row>', 99), "too-many-cells"),
    "a long workbook": (
        ROSTER,
        lambda: book('<row r="1048576"><c><f>1</f><v>1</v></c></row>', 1),
        "bad-file",
    ),
    "a cell in the far corner": (
        ROSTER,
        lambda: book('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', 1),
        "too-many-cells",
    ),
    "an XLS with one there": (
        ROSTER,
        lambda: xls([["name"], *[[]] * 65_534, [*[""] * 255, 1]]),
        "too-many-cells",
    ),
    "an ODS of one cell repeated": (ROSTER, lambda: repeated(10**6, 16_000), "too-many-cells"),
    "and of one long text": (ROSTER, lambda: repeated(1000, 100, "a" * 9000), "workbook-too-large"),
    "a map of 2 MB": (MAP, lambda: b"#" * 2**21, "file-too-large"),
    "a deep key": (MAP, DEEP_KEY.encode, "bad-file"),
    "a deep quoted table": (MAP, lambda: b"[" + b'"a" . ' * 30_000 + b"a]", "bad-file"),
    "a deep array": (MAP, lambda: b"a = " + b"[" * 30_000, "bad-file"),
    "a deep key in a script": ("run input", lambda: with_bulk(MAP, DEEP_KEY), "bad-file"),
    "80,000 tables": (MAP, lambda: lines("", "[{n}.a.a]", 80_000), "map-many-keys"),
    "a duchy of 2,000 spellings": (MAP, lambda: square_map(200, '["D", "D{n}"]'), "map-spellings"),
}
