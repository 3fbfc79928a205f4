"""Every format of workbook gives its merged cells, and refuses a formula with no value."""

import pytest

from tests.files.books import ods, unzipped, xls, xlsx, zipped
from tests.files.test_imports import heroes, load, refusal

each_format = pytest.mark.parametrize("book", [xlsx, xls, ods])
PLAIN = [["name", "owner"], ["Oak", "Ann"]]


@each_format
def test_a_merged_cell_fills_its_rows_in_a_roster(table, book):
    rows = [
        [],
        ["", "Герой", "", "", "", ""],
        ["", "Имя", "Хозяин", "Коробок", "Победы", ""],
        ["", "Уголёк", "Аня", "Гвардия", 6, ""],
        ["", "Щепка", "", "", 2, ""],
        ["", "Армия Бори", "", "", "", ""],
        ["", "Дуб", "Боря", "", 1, ""],
        ["", "", "", "", "", ""],
        ["", "Итого", "", "", "=1+8", ""],
    ]
    merged = [(1, 1, 1, 5), (2, 2, 4, 5), (3, 4, 2, 2), (3, 4, 3, 3), (5, 5, 1, 5)]
    merged += [(6, 7, 1, 1), (6, 7, 2, 3), (8, 8, 1, 3)]
    load(table, "roster", book(rows, merged))
    assert heroes(table) == [
        ("Уголёк", "Аня", "Гвардия", 6, None),
        ("Щепка", "Аня", "Гвардия", 2, None),
        ("Дуб", "Боря", None, 1, None),
    ]
    assert '"6":"АрмияБори","9":"Итого"' in table.say("export journal").replace(" ", "")


@each_format
def test_a_merged_cell_fills_its_rows_in_a_deck(table, book):
    rows = [["name", "type", "level", "element"], ["Lake", "land", 3, "water"], ["Bog", "", 2, ""]]
    load(table, "cards", book(rows, [(1, 2, 1, 1), (1, 2, 3, 3)]))
    cards = table.sql("SELECT name, is_land, level, element FROM cards")
    assert cards == [("Lake", 1, 3, "water"), ("Bog", 1, 2, "water")]


@each_format
def test_an_error_and_a_formula_with_no_value_are_refused(table, book):
    rows = [["name", "owner", "kills"], ["Oak", "Ann", "=3+4"], ["Elm", "Ann", "#N/A"]]
    message = refusal(table, "roster", book(rows))
    assert "Row 2: a formula" in message
    assert "Row 3: a formula" in message


def test_strict_open_xml_with_a_capital_in_a_parts_name(table):
    def strict(xml):
        usual, iso = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
        xml = xml.replace(usual + b"spreadsheetml/2006/", iso + b"spreadsheetml/")
        xml = xml.replace(usual + b"officeDocument/2006/", iso + b"officeDocument/")
        return xml.replace(b"sharedStrings.xml", b"SharedStrings.xml")

    parts = unzipped(xlsx([*PLAIN, ["Elm"]], [(1, 2, 1, 1)]))
    book = zipped({name.replace("shared", "Shared"): strict(xml) for name, xml in parts.items()})
    load(table, "roster", book)
    assert [hero[:2] for hero in heroes(table)] == [("Oak", "Ann"), ("Elm", "Ann")]
