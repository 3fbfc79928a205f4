"""A file at a limit is read, one beyond it is refused, and what is already stored is exempt."""

from pathlib import Path

import pytest

from matchwar import Campaign, entries
from tests.driver import Table
from tests.files.large import CARDS, LARGEST, REFUSED, lines, square_map
from tests.playing import assert_rebuilds


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_beyond_a_limit_is_refused(table, name):
    command, content, code = REFUSED[name]
    before = table.state()
    Path("input").write_bytes(content())
    assert table.ask(command)["error"]["code"] == code
    assert table.state() == before


def test_the_largest_map_is_laid_and_dealt(table):
    Path("input").write_bytes(LARGEST["the largest map"][1]())
    table.play("player add Ann Bob\nmap set input\npatent deal")
    assert table.sql("SELECT count(*) FROM cells GROUP BY holder") == [(20_000,), (20_000,)]


def test_the_largest_roster_is_read(table):
    command, content = LARGEST["10,000 heroes"]
    Path("input").write_bytes(content())
    assert table.ask(command)["imported"] == 10_000


def test_dots_and_brackets_in_strings_and_comments_are_not_keys(table):
    odd = """[ "a.b.c.d", 'e.f.g."h', "i\\".j.k.l", '''m.n.o.p''', \"\"\"q.r.s.t\"\"\" ]  # ...'"""
    Path("input").write_bytes(f"name = {odd}\n".encode() + square_map(20))
    assert table.ask("map check input")["provinces"] == 20


def test_empty_rows_do_not_count(table):
    Path("input").write_bytes(lines(f"{CARDS}Lake,land,3\n", ",,,", 6000))
    assert table.ask("import cards input")["imported"] == 1


def test_a_campaign_that_holds_more_than_the_limits_replays():
    spellings = str([f"Duchy {{n}} {more}" for more in range(21)])
    vast = square_map(20, spellings).decode() + "#" * 2**20
    rows = [[n, f"C{n}", "land", "3", "", "", [], []] for n in range(5001)]
    with Campaign.create(Path("old.db"), vast) as campaign:
        campaign.log(entries.ImportCards(file="deck.csv", bulk={"rows": rows, "ignored": []}))
    assert_rebuilds(Table("old.db"))


def test_a_name_of_countless_accents_is_refused(table):
    Path("r.csv").write_text("name,owner\na" + "\u0301\u0323" * 500_000 + ",Ann", encoding="utf-8")
    refused = table.run("import roster r.csv --create")
    assert (refused.status, "Row 2" in refused.err) == (2, True)
