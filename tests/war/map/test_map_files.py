"""Typing in a hand-drawn map, and changing maps."""

import re
from pathlib import Path

import pytest

from tests.driver import MARCH, Table, matchwar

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


@pytest.mark.parametrize("way", SAVED)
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
    assert table.ask("map set new.toml")["error"]["code"] == "map-in-use"
    table.play("fix box Ann-1 --lift\nmap set new.toml")
    assert table.ask("player show Ann")["patents"] == ["Невер"]
    assert table.ask("cell show E1")["holder"] == "Ann"
    Path("other.toml").write_text(TEXT.replace('["Nevers", "Невер"]', '"Auxerre"'), "utf-8")
    assert "Невер" in table.ask("map set other.toml")["error"]["message"]
