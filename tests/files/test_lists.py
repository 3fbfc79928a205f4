"""Rosters, decks and maps as people keep them."""

from pathlib import Path

import pytest

from tests.driver import MARCH, Table, matchwar
from tests.files.test_imports import MISGUESSED, heroes, load, refusal
from tests.playing import assert_rebuilds

HEADER, ROWS = "Имя;Хозяин;Победы\n", "Уголёк;Аня;6\nЩепка;Аня;2\n"
TWO = [("Уголёк", "Аня", None, 6, None), ("Щепка", "Аня", None, 2, None)]


def imported(table, sheet):
    """Import a roster, and take it back. Return its heroes and the answer."""
    Path("sheet").write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
    said = table.run("import roster sheet --create")
    assert said.status == 0, (sheet, said.text)
    found = heroes(table)
    table.play("undo")
    return found, said.text


def test_a_totals_row_is_skipped_and_named(table):
    rows = ["Итого;Аня;8", "Итого:;;8", "ВСЕГО;;8 шт.", "Total;Аня;8", "Grand total;;#REF!"]
    rows += ["Итого по Ане;Аня;8", "Итого Аня;Аня;8", ";Аня Итог;8", "Всего героев: 2;;", "Σ;;8"]
    for row in [*rows, "Итог;Аня;8", ";Итого;8", "Итoго;-;8"]:
        for number, body in ((4, f"{ROWS}{row}"), (2, f"{row}\n{ROWS}")):
            found, said = imported(table, HEADER + body)
            assert (found, f"Row {number} is left out" in said) == (TWO, True), body
    assert imported(table, f"{HEADER}{ROWS};;8")[0] == TWO
    assert imported(table, "№;Имя;Хозяин\n1;Дуб;Аня\nИтого;1;")[0] == [
        ("Дуб", "Аня", None, 0, None)
    ]


def test_a_hero_or_card_that_is_called_like_a_total_is_kept(table):
    sheet = "name,owner,kills,epithet\nИтог,Ann,1,\nTotal Recall,Ann,4,\nTotal,Ann,4,the Sum"
    assert [hero[0] for hero in imported(table, sheet)[0]] == ["Итог", "Total Recall", "Total"]
    load(table, "cards", "name,type,level\nWolf,creature,4\nTotal,creature,4\nИтого,,8\nTotal,2,")
    assert table.sql("SELECT name FROM cards") == [("Wolf",), ("Total",)]


@pytest.mark.parametrize(
    "sheet",
    [
        "Имя — Хозяин — Победы\nУголёк — Аня — 6\nЩепка — Аня — 2",
        "Наши, все:\nИмя - Хозяин - Победы:\n1. Уголёк - Аня - 6\n2) Щепка – Аня—2 победы",
        "Имя — Хозяин — Коробок — Победы\n— Уголёк — Аня — — — 6\n• Щепка — Аня — нет — 2",
        "| Имя | Хозяин | Победы |\n|---|:-:|---|\n| Уголёк | Аня | 6 |\n| Щепка | Аня | 2 |",
        f"```csv\n{HEADER}{ROWS}```",
        "Имя, Хозяин, Победы\n- Уголёк, Аня, 6\n- Щепка, Аня, 2",
        "Имя героя;Имя игрока;Кол-во побед\nУголёк;Аня;6 шт.\nЩепка;Аня;x2",
        "Hero's name,Owner,No. of kills,Epithet\nУголёк,Аня,6 kills,n/a\nЩепка,Аня,2pcs,нет",
        "Имя;Хозяин;Коробок;Победы (шт.)\nУголёк;Аня;резерв;6\nЩепка;Аня;In reserve;2",
        "\u202aИмя\u202c;Xозяин;Победы\nУгoлёк;\u202aАня\u202c;\u20666\u2069\nЩеп\u200dка;Aня;2",
    ],
)
def test_a_roster_as_it_is_typed(table, sheet):
    assert imported(table, sheet)[0] == TWO


def test_none_is_nothing_but_an_unknown_unit_is_refused(table):
    for none in ("n/a", "N/A", "н/д", "нет", "none", "--"):
        assert imported(table, f"{HEADER}Нет;Аня;{none}")[0] == [("Нет", "Аня", None, 0, None)]
    assert '"6 тыс." is not a whole number' in refusal(table, "roster", f"{HEADER}Дуб;Аня;6 тыс.")
    load(table, "cards", "name,type,level,class,element,abilities\nWolf,creature.,4 ур.,-,нет,n/a")
    assert table.sql("SELECT level, element, abilities FROM cards") == [(4, None, "[]")]


def test_a_box_number_is_among_its_owners_boxes(armies):
    armies.play("box rename Bob-1 Guard")
    load(armies, "roster", "name,owner,box\nA,Ann,1\nB,Bob,1\nC,Cid,№1\nD,Ann,box 2\nE,Cid,1.0")
    assert [hero[2] for hero in heroes(armies)[2:]] == ["Ann-1", "Guard", "Cid-1", "Ann-2", "Cid-1"]
    assert_rebuilds(armies)


def test_look_alikes_in_one_sheet_are_one_name(table):
    found, _said = imported(table, "name,owner\nA,Mах\nB,Max\nC,Dимон\nD,Dимoн")
    assert [hero[1] for hero in found] == ["Max", "Max", "Dимон", "Dимон"]
    assert "in row 2 too" in refusal(table, "cards", "name,type,level\nБор,land,1\nБop,land,2")


def test_no_table_of_our_own_export_is_imported():
    assert matchwar("demo").status == 0
    table = Table("matchwar-demo.db")
    table.play("export csv out")
    files = sorted(Path("out").iterdir())
    assert Path("out/heroes.csv") in files
    for file in files:
        answer = table.ask(f"import roster {file.as_posix()} --create")
        assert answer["error"]["code"] == "own-export", file


@pytest.mark.parametrize(
    ("epithet", "encoding"),
    [
        *((western, "cp1252") for western in ("À la hache", "prêt à", "Cœur", "3×4")),
        *((russian, "cp1251") for russian in ("Tom и Jerry", "а я")),
        pytest.param("à la hache", "cp1252", marks=MISGUESSED),
        *(pytest.param(letter, "cp1251", marks=MISGUESSED) for letter in "ЯА"),
    ],
)
def test_little_is_enough_to_tell_western_from_russian(table, epithet, encoding):
    sheet = f"name,owner,epithet\nOak,Ann,{epithet}\n".encode(encoding)
    assert imported(table, sheet)[0][0][4] == epithet


@pytest.mark.parametrize("quotes", ["“”", "«»", "„“", "‘’", '"”'])
def test_a_map_may_have_typographic_quotes(table, quotes):
    text = MARCH.read_text("utf-8").replace('"""', "\0")
    parts = text.split('"')
    text = "".join(part + quotes[at % 2] for at, part in enumerate(parts[:-1])) + parts[-1]
    text = text.replace("\0", "“””")
    Path("ours.toml").write_text(f"```toml\n\u200e{text}```\n", "utf-8")
    assert Table.start("ours.db", "ours.toml").state() == table.state()


@pytest.mark.parametrize("lost", ["NaN", "nan", "-NaN", "inf", "Infinity", "NULL", "?", "1e999"])
def test_kills_that_are_no_number_are_not_zero(table, lost):
    assert f'"{lost}" is not a whole number' in refusal(table, "roster", f"{HEADER}Дуб;Аня;{lost}")


def test_nan_for_a_text_is_an_empty_cell(table):
    assert imported(table, "name,owner,epithet\nOak,Ann,NaN")[0] == [("Oak", "Ann", None, 0, None)]


@pytest.mark.parametrize("encoding", ["cp1251", "cp866"])
def test_a_russian_roster_in_a_code_page(table, encoding):
    found, said = imported(table, (HEADER + ROWS).encode(encoding))
    assert found == TWO
    assert "Among the names: Уголёк, Щепка." in said


def test_the_names_that_may_have_been_misread_are_shown_first(table):
    english = "".join(f"Hero{number},Ann\n" for number in range(50))
    found, said = imported(table, f"name,owner\n{english}Хлеб,Ann".encode("cp1251"))
    assert f"Among the names: {found[-1][0]}, Hero0, Hero1, Hero2, Hero3." in said
    Path("deck").write_text("name,type,level\nWolf,creature,4")
    assert "Among the names: Wolf." in table.say("import cards deck")


def test_an_import_points_out_alike_names(table):
    table.play("player add Борис\nmatch add Борис Уголёк")
    said = imported(table, "имя,хозяин\nУголёкк,Борисс\nДуб,Серёга\nВяз,Серёгаа")[1]
    for merge in ("player merge Борисс Борис", "match merge Уголёкк Уголёк", "Серёгаа Серёга`"):
        assert merge in said
    assert said.count("very like") == 3


def test_an_ability_in_the_column_of_elements_is_refused(table):
    header = "name,type,level,element\n"
    assert "Row 2: оглушение is no" in refusal(table, "cards", f"{header}Bear,creature,6,оглушение")
    assert load(table, "cards", f"{header}Snake,creature,2,яд")["imported"] == 1


def test_an_ability_that_was_logged_as_an_element_still_replays(table):
    table.play("""
        player add Ann Bob
        cards start Ann Bob
        cards deal Ann Lake:3:stun  #: {"entry":3,"at":"2025-01-01T10:00:00"}
        insert 1 note first
        amend 3 --when 2020-01-01
    """)
    again = Table.start("again.db", map_file=None)
    again.play(table.run("export journal").out)
    assert table.ask("verify")["ok"]
    for campaign in (table, again):
        assert campaign.sql("SELECT element FROM cards") == [("stun",)]
