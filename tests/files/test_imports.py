"""Rosters, decks and scripts read the same however they were saved, or name the faulty row."""

import csv
import io
import re
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.driver import MARCH, ROOT, Table
from tests.terminal import on_a_terminal

ROSTER = [
    ["name", "owner", "box", "kills", "epithet"],
    ["Хлеб", "Ann", "Ann-1", 7, 'Чёрствый, "как камень"; да'],
    ["Ёрш", "Ann", "", 0, ""],
    ["Ёрш", "Боб", "Запас", 12, "=Равный"],
]
HEROES = [
    ("Хлеб", "Ann", "Ann-1", 7, 'Чёрствый, "как камень"; да'),
    ("Ёрш", "Ann", None, 0, None),
    ("Ёрш", "Боб", "Запас", 12, "=Равный"),
]
DECK = [
    ["name", "type", "level", "class", "element", "abilities", "custom"],
    ["Ведьма", "creature", 7, "mage", "fire", "flying, lightning; immunity:ice", "Sings, badly"],
    ["Wolf", "creature", 4, "", "", "", ""],
    ["Озеро", "land", 3, "", "water", "", ""],
]
DEFINED = """
    cards define creature Ведьма --level 7 --class mage --element fire --ability flying \
        --ability lightning --ability immunity:ice --custom "Sings, badly"
    cards define creature Wolf --level 4
    cards define land Озеро --level 3 --element water
"""
RUSSIAN = {
    "name": "Имя",
    "owner": "Хозяин",
    "box": "Коробок",
    "kills": "Победы",
    "epithet": "Прозвище",
    "type": "Тип",
    "level": "Уровень",
    "class": "Класс",
    "element": "Стихия",
    "abilities": "Способности",
    "custom": "Свои",
    "creature": "Существо",
    "land": "земля",
    "mage": "маг",
    "fire": "Огонь",
    "water": "вода",
    DECK[1][5]: "летающий; Молния\nиммунитет: лёд",
}


def text(rows, **dialect):
    written = io.StringIO()
    csv.writer(written, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return written.getvalue()


def workbook(*sheets, formulas=False):
    book, saved = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
        for cell in (cell for row in sheet for cell in row if cell.data_type == "f"):
            cell.data_type = "f" if formulas else "s"
    book.save(saved)
    return saved.getvalue()


def repacked(data, change):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet2" in name else old.read(name))
    return saved.getvalue()


def each_cell(change):
    return lambda rows: [[change(cell) for cell in row] for row in rows]


LAYOUTS = {
    "clean": lambda rows: rows,
    "Russian": each_cell(lambda cell: RUSSIAN.get(cell, cell)),
    "capitals": lambda rows: [[header.upper() for header in rows[0]], *rows[1:]],
    "reversed": lambda rows: [row[::-1] for row in rows],
    "title": lambda rows: [["Наши, 2025; name"], [], *rows],
    "empty rows": lambda rows: [one for row in rows for one in ([], row, ["", " ", ""])],
    "spaces": each_cell(lambda cell: f" {cell}\u00a0 "),
    "7.0": each_cell(lambda cell: float(cell) if isinstance(cell, int) else cell),
    "7,0": each_cell(lambda cell: f"{cell},0" if isinstance(cell, int) else cell),
    "dashes": each_cell(lambda cell: "—" if cell == "" else cell),
    "apostrophes": each_cell(lambda cell: f"'{cell}" if str(cell).startswith("=") else cell),
    "more columns": lambda rows: [["", "notes", *rows[0]], *([1, "x", *row] for row in rows[1:])],
    "trailing separators": lambda rows: [rows[0], *([*row, "", ""] for row in rows[1:])],
    "header again": lambda rows: [*rows[:2], rows[0], *rows[2:]],
}
FORMATS = {
    "UTF-8": lambda rows: text(rows).encode(),
    "BOM, CRLF": lambda rows: text(rows, lineterminator="\r\n").encode("utf-8-sig"),
    "UTF-16, tabs": lambda rows: text(rows, delimiter="\t").encode("utf-16"),
    "UTF-16 bare, quoted": lambda rows: text(rows, quoting=csv.QUOTE_ALL).encode("utf-16-be"),
    "XLSX": workbook,
}
MISGUESSED = pytest.mark.xfail(reason="chardet takes it for another code page", strict=False)


def from_russian_excel(rows):
    return text(rows, delimiter=";").encode("cp1251")


def layouts(misguessed):
    return [pytest.param(name, marks=[MISGUESSED] * (name in misguessed)) for name in LAYOUTS]


def load(table, what, content, options="--create"):
    Path("sheet").write_bytes(content.encode() if isinstance(content, str) else content)
    return table.ask(f"import {what} sheet {options}")


def heroes(table):
    return table.sql("""
        SELECT heroes.name, players.name, boxes.name, kills, epithet FROM heroes
        JOIN players ON players.id = heroes.owner LEFT JOIN boxes ON boxes.id = box
        ORDER BY heroes.id
    """)


def refusal(table, what, content, options="--create"):
    before = table.state()
    answer = load(table, what, content, options)
    assert table.state() == before
    return answer["error"]["message"]


@pytest.mark.parametrize("form", FORMATS)
def test_a_roster_reads_the_same_however_it_was_saved(table, form):
    for name, layout in LAYOUTS.items():
        assert load(table, "roster", FORMATS[form](layout(ROSTER))).get("imported") == 3, name
        assert heroes(table) == HEROES, name
        table.play("undo")


@pytest.mark.parametrize("form", FORMATS)
def test_a_deck_reads_as_its_cards_would_be_defined(table, form):
    table.play(DEFINED)
    defined = table.state()
    table.play("undo --last 3")
    for name, layout in LAYOUTS.items():
        assert load(table, "cards", FORMATS[form](layout(DECK))).get("imported") == 3, name
        assert table.state() == defined, name
        table.play("undo")


@pytest.mark.parametrize("layout", layouts(misguessed={"spaces"}))
def test_a_roster_in_cp1251(table, layout):
    load(table, "roster", from_russian_excel(LAYOUTS[layout](ROSTER)))
    assert heroes(table) == HEROES


@pytest.mark.parametrize(
    "layout", layouts(misguessed=LAYOUTS.keys() - {"Russian", "capitals", "title"})
)
def test_a_deck_in_cp1251(table, layout):
    table.play(DEFINED)
    defined = table.state()
    table.play("undo --last 3")
    load(table, "cards", from_russian_excel(LAYOUTS[layout](DECK)))
    assert table.state() == defined


def test_a_name_in_two_alphabets_is_read_from_cp1251(table):
    load(table, "roster", "name,owner\nBacя,Ann\n".encode("cp1251"))
    assert heroes(table)[0][0] == "Вася"


@pytest.mark.parametrize(
    ("row", "kills", "epithet"),
    [
        ('Bread , Ann , "7" , "a, b" ', 7, "a, b"),
        ('Bread,Ann,1 000,"Iron" Fist', 1000, '"Iron" Fist'),
        ('Bread\u200b,Ann,,"two\nlines"', 0, "two lines"),
        ("Bread,Ann,7,'tis he", 7, "'tis he"),
        ("Bread,Ann,1.2E+01", 12, None),
        ("Bread,Ann", 0, None),
    ],
)
def test_a_row_typed_by_hand(table, row, kills, epithet):
    load(table, "roster", f"name,owner,kills,epithet\n{row}")
    assert heroes(table) == [("Bread", "Ann", None, kills, epithet)]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("«Bold»", "cp1251"), ("Хлеб", "cp866")),
        *(("Renée", "cp1252"), ("©", "latin-1")),
        pytest.param("ЁЖ", "cp1251", marks=MISGUESSED),
    ],
)
def test_one_word_is_enough_to_tell_the_encoding(table, name, encoding):
    load(table, "roster", f"name,owner\n{name},Ann\n".encode(encoding))
    assert heroes(table)[0][0] == name


def test_every_faulty_row_of_a_roster_is_named(armies):
    faults = {
        "Fine,ANN,ann-1,1,": None,
        "A,An,,,": "no player is called An. Did you mean Ann. .* --create",
        "B,Ann,Ann-,,": "no box is called Ann-",
        "C,Ann,Bob-1,,": "Bob-1 is Bob's",
        "D,Ann-1,,,": "Ann-1 is a box",
        "bread,Ann,,,": "already has a hero called bread",
        "FINE,Ann,,,": "already has a hero called FINE",
        "E,Ann,,7.5,": '"7.5" is not a whole number',
        "F,Ann,,1.000,": '"1.000" is not a whole number',
        "G/H,Ann,,,": "cannot be a name",
        f"I,Ann,,,{'x' * 121}": "over 120 characters",
        ",Ann,,,": "no name",
        "Stray,,,42,": "no owner",
    }
    sheet = "\n".join(["Our heroes", "", "name,owner,box,kills,epithet", *faults])
    assert_names_rows(refusal(armies, "roster", sheet, ""), faults, 4)


def test_every_faulty_row_of_a_deck_is_named(table):
    table.play("""
        player add Ann Bob
        cards start Ann Bob
        cards fix grave --add Rat:2
        cards fix player Ann --add-land Lake:3
    """)
    faults = {
        "Wolf;creature;4;;;": None,
        "WOLF;creature;5;;;": "in row 2 too",
        "A;beast;4;;;": '"beast" is not one of: creature, land',
        "B;land;6;;;": "from 1 to 5",
        "C;creature;;;;": "both a type and a level",
        "D;creature;4;;flaying;": "flaying is no class.* Did you mean flying",
        "E;creature;4;;immunity;": "take an element",
        "F;creature;4;mage;dragon;": "only one class",
        "G;land;4;mage;;": "only a level and an element",
        "H;land;4;;;Sings": "only a level and an element",
        "I;creature;4;;;poison": "one of the game's own",
        "Lake;creature;4;;;": "in play as a land",
        "Rat;land;4;;;": "in play as a creature",
    }
    sheet = "\n".join(["name;type;level;class;abilities;custom", *faults])
    assert_names_rows(refusal(table, "cards", sheet), faults, 2)


def assert_names_rows(message, faults, first):
    wanted = [(row, cause) for row, cause in enumerate(faults.values(), first) if cause]
    for line, (row, cause) in zip(message.splitlines()[1:], wanted, strict=True):
        assert re.match(rf"  Row {row}\b.*{cause}", line), line


HEADER = "name,owner,kills,epithet\n"
REFUSED = {
    "has no header": "Bread,Ann\n",
    "Row 1: the header has no column owner": "name,kills\nBread,7\n",
    'Row 1: "kils" looks like kills': "name,owner,kils\nBread,Ann,7\n",
    'Row 1: "Побед в мае" looks like kills': "name,owner,Побед в мае\nBread,Ann,7\n",
    "Row 1: two columns mean name": "name,owner,имя\nBread,Ann,Хлеб\n",
    "nothing under its header": HEADER,
    "Row 2 has more cells": HEADER + "Bread,Ann,7,0,\n",
    "Row 3 has more cells": HEADER + "\nBread,Ann,7,the Old, the Stale\n",
    "Row 2: a quote is never closed": HEADER + 'Bread,Ann,7,"Old\nCrumb,Ann,1,"Small"\n',
    "Row 2: a formula": workbook([["name", "owner", "kills"], ["A", "B", "=3+4"]], formulas=True),
    "Row 3: a formula": HEADER + "\n#REF!,Ann\n",
    'Row 2: "A/B" cannot be a name': HEADER + "Bread,A/B\n",
    "Line 3 of sheet": (HEADER + "Хлеб,Ann\nСлед,Аня").encode()[:-1],
    "Line 2 of sheet": HEADER + "Bre\0ad,Ann\n",
    "not readable text": b"\x89PNG\r\n\x1a\n" + bytes(range(256)) + bytes(20),
    "Several sheets": workbook(ROSTER, ROSTER),
    "or is in another format": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600),
    "is damaged": workbook(ROSTER)[:-200],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_could_be_misread_is_refused(table, cause):
    assert cause in refusal(table, "roster", REFUSED[cause])


def test_what_is_too_large_is_refused(table):
    def padded(filler):
        return repacked(workbook(ROSTER), lambda xml: xml.replace(b"</sheetData>", filler))

    assert "over 20 MB" in refusal(table, "roster", HEADER + " " * 20 * 2**20)
    assert "over 200000 rows" in refusal(table, "roster", HEADER + "A,B\n" * 200_001)
    rows = b"<row><c><v>1</v></c></row>" * 200_001
    assert "unpacks to too much" in refusal(table, "roster", padded(rows))
    assert "unpacks to too much" in refusal(table, "roster", padded(b" " * 151 * 2**20))


def test_a_workbook_gives_the_right_sheet_and_the_values_of_its_formulas(table):
    def as_excel_saves(xml):
        xml = re.sub(rb'<dimension ref="[^"]*"', b'<dimension ref="A1"', xml)
        xml = re.sub(rb"(<f>3\+4</f>)<v ?/?>(</v>)?", rb"\1<v>7</v>", xml)
        return xml.replace(b'<c r="D2"', b'<c r="D2" t="str"')

    roster = [["name", "owner", "kills", "epithet"], [300, "Ann", "=3+4", '=""']]
    book = repacked(workbook(roster, DECK, formulas=True), as_excel_saves)
    assert load(table, "cards", book)["imported"] == 3
    load(table, "roster", book)
    assert heroes(table) == [("300", "Ann", None, 7, None)]


def test_the_answer_says_what_was_made_replaced_and_left_out(armies):
    Path("roster.csv").write_text("name,owner,box,born\nAsh,Cid,Tin,2019\nOak,ann,ann-1,\n")
    said = armies.say("import roster roster.csv --create")
    for fact in ("imported: 2.", "players: Cid.", "uncounted: Tin.", "left out: born."):
        assert fact in said
    assert armies.ask("verify")["ok"]
    load(armies, "cards", text(DECK))
    assert "replaced: 3." in armies.say("import cards sheet")


def test_an_import_is_one_entry_that_outlives_its_file(armies):
    before = armies.state()
    assert load(armies, "roster", workbook(ROSTER))["entry"] == 6
    assert load(armies, "cards", text(DECK))["entry"] == 7
    Path("sheet").unlink()
    after = armies.state()
    armies.play("undo --last 2")
    assert armies.state() == before
    armies.play("redo --last 2\nexport journal journal.txt")
    rebuilt = Table.start("rebuilt.db")
    assert rebuilt.run("run journal.txt").status == 0
    assert rebuilt.state() == armies.state() == after


def test_the_example_roster_imports(table):
    assert table.ask(f"import roster '{ROOT}/examples/roster.csv' --create")["imported"] == 7


def test_a_long_import_shows_progress_on_a_terminal_only(table):
    Path("long.csv").write_text(HEADER + "".join(f"H{n},Ann\n" for n in range(2000)))
    assert table.run("import roster long.csv --create").err == ""
    table.play("undo")
    shown = on_a_terminal("--db", table.path, "import", "roster", "long.csv", "--create").read()
    assert "2000/2000" in shown


def test_a_map_may_have_no_break_spaces(table):
    Path("ours.toml").write_text(MARCH.read_text("utf-8").replace(" ", "\u00a0"), "utf-8")
    assert Table.start("ours.db", "ours.toml").state() == table.state()


SCRIPT = """# Вечер
player add Ann "Старый Боб"
box add Ann --size 30  # it's "full"
match add Ann-1 "Чёрствый хлеб":7
match epithet @1 '«Сухарь» —да'
"""
SCRIPTS = {
    "BOM, CRLF": SCRIPT.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": SCRIPT.encode("utf-16"),
    "cp1251": SCRIPT.encode("cp1251"),
    "spaces": SCRIPT.replace("\n", " \n\n\t").replace("add ", "add\u00a0\t").encode(),
    "English Word": re.sub('"(.*?)"', r"“\1”", SCRIPT).replace("--", "–").encode(),
    "Russian Word": re.sub('"(.*?)"', r"«\1»", SCRIPT).replace("--", "—").encode("cp1251"),
}


@pytest.mark.parametrize("way", SCRIPTS)
def test_a_script_reads_the_same_however_it_was_saved(table, way):
    Path("script.txt").write_bytes(SCRIPTS[way])
    assert table.run("run script.txt").status == 0
    assert table.sql("SELECT name, mustered FROM players") == [("Ann", 30), ("Старый Боб", 0)]
    assert heroes(table) == [("Чёрствый хлеб", "Ann", "Ann-1", 7, "«Сухарь» —да")]
