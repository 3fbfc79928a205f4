"""Any character that a text may hold survives the journal, and leaves the pages well-formed."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from matchwar import Campaign, entries
from tests.driver import MARCH, Table, matchwar
from tests.playing import assert_rebuilds

FORBIDDEN = "\ufffe\uffff\ufdd0\U0001ffff\U0010ffff"
ODD = f"{FORBIDDEN}\ufeff\ufffd\u200b\u00ad\u00a0\u3000“"


def assert_pages_are_well_formed(table, forbidden):
    table.play("export svg m.svg\nexport html c.html\nexport html p.html --patents")
    ElementTree.parse("m.svg")
    for page in ("m.svg", "c.html", "p.html"):
        assert set(Path(page).read_text(encoding="utf-8")).isdisjoint(forbidden)


@pytest.mark.parametrize("odd", ODD, ids=ascii)
def test_an_odd_character_in_names_and_notes(table, odd):
    ann, hero = f"Zoé{odd}Ann", f"{odd}Bread{odd}x"
    for words in [
        ["player", "add", ann, "Bob"],
        ["box", "add", ann, "--size", "9", "--at", "C3"],
        ["match", "name", f"{ann}-1", hero],
        ["match", "epithet", "@1", f"the{odd}Stale"],
        ["patent", "give", "Nevers", ann, "--note", f"a{odd}gift"],
        ["cards", "start", ann, "Bob"],
        ["cards", "deal", "Bob", f"Hi{odd}ll:3"],
        ["note", f"{odd}so{odd}it goes"],
    ]:
        assert matchwar("--db", table.path, *words).status == 0, words
    assert table.sql("SELECT name FROM players WHERE id = 1") == [(ann,)]
    assert_rebuilds(table)
    assert Table("copy.db").say("export journal") == table.say("export journal")
    assert_pages_are_well_formed(table, FORBIDDEN)


def test_odd_characters_in_a_map_and_in_a_column_that_was_left_out():
    text = MARCH.read_text(encoding="utf-8").replace('"Nevers"', '"Ne\ufeffv\uffffers"')
    Campaign.create(Path("odd.db"), text).close()
    table = Table("odd.db")
    Path("roster.csv").write_text("name,owner,x\x01\uffff\nBread,Ann,1\n", encoding="utf-8")
    table.play("import roster roster.csv --create")
    assert_rebuilds(table)
    assert_pages_are_well_formed(table, "\x01\uffff")


def test_a_line_break_in_a_file_name_does_not_break_the_journal(table):
    with Campaign(table.path) as campaign:
        campaign.log(entries.MapSet(file="our\nmap", bulk=MARCH.read_text(encoding="utf-8")))
    copy = Table.start("copy.db", map_file=None)
    copy.play(table.run("export journal").out)
    assert copy.state() == table.state()


def test_a_byte_order_mark_outside_quotes_is_no_part_of_a_script(table):
    table.play("\ufeffplayer add Ann\n\ufeff# joined here\n\ufeffplayer add \ufeffBob")
    assert table.sql("SELECT name FROM players") == [("Ann",), ("Bob",)]


def test_a_surrogate_is_refused(table):
    assert matchwar("--db", table.path, "player", "add", "A\ud800").status == 2
