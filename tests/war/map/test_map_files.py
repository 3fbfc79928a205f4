"""Typing in a hand-drawn map, and changing maps."""

import re
from pathlib import Path

import pytest

from tests.driver import MARCH, Table, matchwar, rules_broken
from tests.files.test_imports import MISGUESSED

TEXT = MARCH.read_text(encoding="utf-8")


def pasted(text):
    def row(found):
        return "\t".join(
            found[0].replace("~", "").strip(" ") for found in re.finditer(r"\S+", found[0])
        )

    return re.sub(r"(?m)^ {9}\S.*$", row, text)


SAVED = {
    "BOM and CRLF": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "cp1251": TEXT.encode("cp1251"),
    "UTF-16": TEXT.encode("utf-16"),
    "Cyrillic codes": re.sub(r"\bne\b", "нв", TEXT).replace('"A1"', '"А1"').encode(),
    "pasted from a spreadsheet": pasted(TEXT).encode(),
}


@pytest.mark.parametrize(
    "way", [pytest.param(w, marks=[MISGUESSED] * (w == "cp1251")) for w in SAVED]
)
def test_a_map_reads_the_same_however_it_was_saved(table, way):
    Path("ours.toml").write_bytes(SAVED[way])
    assert Table.start("ours.db", "ours.toml").state() == table.state()


def test_every_fault_is_named_at_once():
    faulty = TEXT.replace("ma   ma   di   di   di   il   ~", "ma   mx   di   di   di   il")
    Path("ours.toml").write_text(faulty.replace('"D2"', '"A2"').replace("city", "sity", 1), "utf-8")
    checked = matchwar("map", "check", "ours.toml")
    assert checked.status == 2
    for fault in ("Row 5 has 7 cells", "Row 5, column 2 (B5)", "Nevers (ne)", "provinces.an.sity"):
        assert fault in checked.err
    assert matchwar("init", "--map", "ours.toml").status == 2
    assert not Path("matchwar.db").exists()


def test_a_map_that_is_too_large_is_refused():
    Path("vast.toml").write_text('grid = """\n' + "~ " * 201 + '\n"""')
    assert (
        matchwar("--json", "map", "check", "vast.toml").answers[0]["error"]["code"]
        == "map-too-large"
    )


def test_a_new_map_keeps_patents_and_fortresses_by_name(table):
    table.play("player add Ann\npatent give Nevers Ann\nbox add Ann --at C3")
    Path("new.toml").write_text(TEXT.replace('"D2"', '"E1"').replace('["Nevers", ', "["), "utf-8")
    table.play("fix box Ann-1 --lift\nmap set new.toml")
    assert table.ask("player show Ann")["patents"] == ["Невер"]
    assert table.ask("cell show E1")["holder"] == "Ann"
    Path("other.toml").write_text(TEXT.replace('["Nevers", "Невер"]', '"Auxerre"'), "utf-8")
    assert "Невер" in table.ask("map set other.toml")["error"]["message"]


@pytest.fixture
def mid_game(table):
    table.play("""
        player add Ann Bob
        patent give Nevers Ann
        box add Ann --at C3
        box add Bob --boxes 2
        take Bob Dijon
        fix box Bob-2 --at Dijon:citadel
        take Bob E1
        fix box Bob-1 --at G1
    """)
    return table


def mended(table, old, new):
    assert old in TEXT
    Path("new.toml").write_text(TEXT.replace(old, new), "utf-8")
    return table.ask("map set new.toml")


def test_a_map_is_mended_under_the_boxes(mid_game):
    assert mended(mid_game, 'at = "D2"', 'at = "C1"')["ok"]
    assert mid_game.ask("box show Ann-1")["cell"] == "C3"
    holders = [mid_game.ask(f"cell show {cell}")["holder"] for cell in ("Nevers", "C3", "E1", "G1")]
    assert holders == ["Ann", "Ann", "Bob", "Bob"]
    assert mid_game.ask("cell show Nevers")["cell"] == "C1"
    mid_game.play("undo")
    assert mid_game.ask("cell show Nevers")["cell"] == "D2"
    assert mid_game.ask("verify")["ok"]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('~    ch\n"""', '~    ch\n ma ma di di di il ~ ch\n"""', "8×5, and the new one is 8×6"),
        ("il   ch   ~\n", "il   ~    ch\n", "Bob-1 would be left in the sea, on G1"),
        ('at = "D5"', 'at = "C5"', "Bob-2 is in the citadel on D5"),
    ],
)
def test_a_map_that_would_strand_a_box_is_refused(mid_game, old, new, told):
    error = mended(mid_game, old, new)["error"]
    assert error["code"] == "map-in-use"
    assert told in error["message"]


def test_a_fortress_is_not_moved_under_an_enemy(mid_game):
    mid_game.play("fix box Bob-1 --at E1")
    error = mended(mid_game, 'at = "D2"', 'at = "E1"')["error"]
    assert "would move under Bob-1" in error["message"]


def test_a_map_waits_for_the_fight(mid_game):
    mid_game.play("fix box Bob-1 --at B3\nskirmish Ann-1 Bob-1 32")
    assert "`fix fight B3`" in mended(mid_game, "The March", "Ours")["error"]["message"]
    mid_game.play("fix fight B3")
    assert mended(mid_game, "The March", "Ours")["ok"]


def test_cells_keep_their_holders_with_no_box_on_the_map(table):
    table.play("player add Ann Bob\npatent give Nevers Bob\ntake Ann B2")
    before = table.state()
    table.play(f"map set '{MARCH}'")
    assert table.state() == before
    assert mended(table, 'at = "D2"', 'at = "C1"')["ok"]
    table.play("insert 1 player add Cid")
    copy = Table.start("copy.db")
    copy.play(table.run("export journal").out)
    for one in (table, copy):
        assert [one.ask(f"cell show {cell}")["holder"] for cell in ("B2", "E1")] == ["Ann", "Bob"]


def test_a_grid_of_another_size_says_what_it_would_lose(table):
    table.play("player add Ann\ntake Ann B2")
    refused = mended(table, '~    ch\n"""', '~    ch\n ma ma di di di il ~ ch\n"""')
    assert rules_broken(refused) == {"map.resize"}
    assert "Ann would lose 1 cell" in table.say("map set new.toml")
    assert "Ann потеряет 1 клетку" in table.say("map set new.toml --lang ru")
    assert table.ask("cell show B2")["holder"] == "Ann"
    assert "Left with no holder: 1 cell." in table.play("map set new.toml --force")
    assert table.ask("cell show B2")["holder"] is None


def test_a_change_of_map_that_once_cleared_the_cells_is_replayed_as_it_was(table):
    table.play(f"player add Ann\ntake Ann B2\nmap set '{MARCH}'")
    journal = table.run("export journal").out
    copy = Table.start("copy.db")
    copy.play(re.sub(r',\s*"keeps_holders":\s*true', "", journal))
    copy.play("insert 1 player add Cid")
    assert copy.ask("cell show B2")["holder"] is None


@pytest.mark.parametrize("command", ["map check", "map set", "--db new.db init --map"])
def test_a_maps_russian_names_are_shown_so_that_a_wrong_encoding_is_seen(table, command):
    Path("ours.toml").write_text(TEXT, "utf-8")
    assert re.search(r"Among the names: [А-я]+, ", table.say(f"{command} ours.toml"))
