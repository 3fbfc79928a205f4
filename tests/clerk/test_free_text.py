"""What a person types as free text is kept whole, at the prompt and on a phone."""

import json

import pytest

from tests.playing import assert_rebuilds
from tests.web.server import Server

TEXTS = [
    "Round #2 was the best",
    "#1",
    "Ann's box and Bob's cat",
    '"Ура!" сказал  он — и «ушёл»',
    r'a 5" nail in C:\Games\ ',
    "-5 outside -- use --force next time",
    "'Tis 3 2 to Ann",
]
LINES = {
    "note {}": "text",
    "заметка --когда 9 июня 2007 {} --force": "text",
    "match epithet Old O'Nail {} --consent": "epithet",
    "match epithet Bread 'the Stale' --note={}": "note",
    "skirmish Ann Bob 32 --note {} --when 2020-01-01": "note",
    "amend 1 --заметка {}": "note",
    "insert 1 note {}": "text",
    "tournament open Cup --host Ann --occasion {}": "occasion",
}


def last_entry(table):
    return json.loads(table.sql("SELECT entry FROM journal WHERE live ORDER BY id")[-1][0])


def stored(table, field):
    rows = table.sql("SELECT entry FROM journal WHERE live")
    return [json.loads(entry).get(field) for (entry,) in rows]


@pytest.mark.parametrize("line", LINES)
def test_free_text_at_the_prompt(armies, line):
    armies.play('match add Ann "Old O\'Nail"')
    for text in map(str.strip, TEXTS):
        said = armies.run("table", stdin=line.format(text))
        assert text in stored(armies, LINES[line]), said.text
        armies.play("undo")


def test_free_text_on_a_phone_but_not_from_a_program(armies):
    with Server(armies.path) as server:
        for text in map(str.strip, TEXTS):
            assert server.http.post("/tap", json={"command": f"note {text}"}).json()["ok"]
            assert last_entry(armies)["text"] == text
        server.send("note Round #2")
        assert last_entry(armies)["text"] == "Round"
    assert_rebuilds(armies)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("note 'Round #2' --json", "note 'Round #2'"),
        ("note «Ура»", "note Ура"),
        ("player add O'Neil D'Arc # at last", 'player add "O\'Neil" "D\'Arc"'),
        ("skirmish --note rain Ann Bob 32", "skirmish Ann Bob 3:2 --note rain"),
        (
            "Ann-1 Bob-1 32 --note win #1 +Bread",
            "skirmish Ann-1 Bob-1 3:2 --won Bread --note 'win #1'",
        ),
        ("Ann Bob 32 --note «Хлеб» - герой", "skirmish Ann Bob 3:2 --note '«Хлеб» - герой'"),
        ('Ann Bob 32 --note "a b" 41', "skirmish Ann Bob 4:1"),
        ("player add Cy --note 'late' Di", "player add Cy Di --note late"),
        ("Ann Bob 32 --note 'rain' 41", "skirmish Ann Bob 4:1"),
        (
            "cards define creature Elf --custom Sings #1 --level 3",
            "cards define creature Elf --level 3 --custom 'Sings #1'",
        ),
    ],
)
def test_the_rest_of_the_line_keeps_its_meaning(armies, line, command):
    said = armies.run("table", stdin=line)
    assert armies.ask("log")["entries"][-1]["command"] == command, said.text


def test_a_script_keeps_its_quoting_and_comments(table):
    table.play("note Round #2\nnote Ann's box and Bob's cat")
    assert stored(table, "text")[-2:] == ["Round", "Anns box and Bobs cat"]
