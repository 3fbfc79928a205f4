"""Whatever is typed or read, the answer is an answer, and a failure changes nothing.

MATCHWAR_FUZZ=50 runs fifty times as many examples.
"""

import io
import json
import os
import re
import shlex
import shutil
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from matchwar.core.phrases.phrase import slots
from matchwar.index import model_of
from matchwar.wording.chapters import COMMANDS
from tests.driver import MARCH, Table, matchwar

EFFORT = int(os.environ.get("MATCHWAR_FUZZ", "1"))
SETUP = """
    player add Ann Bob
    box add Ann --size 30 --at C3
    box add Bob --size 30 --at D3
    match name Ann-1 Bread:6
    match name Bob-1 Crumb
    skirmish Ann Bob 3:2
    tournament open Cup --host Ann
    tournament enter Ann Bob --count 2
    cards start Ann Bob
    cards deal Bob Lake:3:water
    cards deal Ann Hill:2
    cards attack Lake
    cards field Ann Wolf:4 Witch:7:fire,mage,lightning
    cards field Bob Rat:2
"""


def fuzz(examples):
    return settings(
        max_examples=examples * EFFORT,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def one_of(words):
    return st.sampled_from(words.split())


def glued(*parts, joint="", most=5):
    return st.lists(st.one_of(*parts), min_size=1, max_size=most).map(joint.join)


# \udcff is what an undecodable byte in an argument becomes.
ODD = st.sampled_from(
    ["", " ", "\0", "\n", "\t", "\x1b[2J", "\udcff", "\u202e", "\u0301", "\u00a0", "😀", "я" * 70]
) | one_of("""' " \\ # #: - -- = + ? @ № / : , . ~ { } {0} %s [b] [/] « » — ² ٣ ß İ ь""")
NUMBER = one_of("0 1 2 3 5 6 10 11 99 1000000 1000000000 -1 1.5 1e3 nan") | st.just("9" * 5000)
NOISE = glued(ODD, NUMBER, st.text(max_size=4), most=3)
NAME = one_of("Ann Bob Ann-1 Bob-1 Bread Crumb Ann/Bread @1 №2 @p1 @b9 Wolf Rat Witch Lake New")
SCORE = one_of("32 3:2 0-5 22 00 55 4:1") | glued(NUMBER, one_of(": -"), ODD, most=3)
CELL = one_of("A1 C3 D3 E3 H1 Paris Париж Paris:citadel 3.3 0.0 A0 ZZZZ1 Anjou") | glued(
    one_of("A c С Paris . : citadel"), NUMBER, ODD, most=4
)
CARD = one_of("Wolf Imp:3 Imp:3:fire,mage 7:fire") | glued(
    one_of("Wolf Imp Lake : : , , 4 fire mage flying immunity:fire native crush"), NUMBER, ODD
)
WORD = st.one_of(NAME, NAME, NUMBER, SCORE, CELL, CARD, NOISE)


def mutations(original, pieces):
    """The original, with a few stretches cut out or replaced."""
    edit = st.tuples(st.sampled_from(range(len(original))), st.integers(0, 6), pieces)

    def apply(edits):
        mutant = original
        for at, cut, piece in edits:
            mutant = mutant[:at] + piece + mutant[at + cut :]
        return mutant

    return st.lists(edit, min_size=1, max_size=3).map(apply)


def as_bytes(text):
    return text.encode("utf-8", "surrogateescape")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    table = Table.start(tmp_path_factory.mktemp("fuzz") / "campaign.db")
    table.play(SETUP)
    return table.path


@pytest.fixture
def survives(original):
    """Runs a command on a fresh copy of the campaign, in words and then in JSON."""
    before, path = original.read_bytes(), Path("fuzzed.db")

    def run(*words, stdin=""):
        for style in (["--lang", "ru"], ["--json"]):
            path.write_bytes(before)
            answer = matchwar("--db", path, *style, *words, stdin=stdin)
            assert answer.status in (0, 1, 2), answer.text
            if answer.status:
                assert answer.text.strip()
                assert path.read_bytes() == before
        assert answer.answers or not answer.status
        for one in answer.answers:
            assert one["ok"] or one.get("violations") or one["error"]["message"]
        if path.read_bytes() != before:
            assert any(one["ok"] for one in answer.answers)
            for command in ("verify", "log"):
                assert Table(path).ask(command)["ok"]
        return answer

    return run


@fuzz(40)
@given(one_of("skirmish|Ann|Bob skirmish|Ann-1|Bob-1 ask|score amend|6"), SCORE)
def test_scores(survives, command, score):
    survives(*command.split("|"), score)


@fuzz(40)
@given(one_of("cell|show place|Ann-1 move|Ann-1 take|Ann map|show|--around fix|fight"), CELL)
def test_cells(survives, command, cell):
    survives(*command.split("|"), cell)


@fuzz(40)
@given(one_of("cards|lost|Ann cards|field|Bob cards|melee|Wolf|Rat ask|melee|4 cards|unit"), CARD)
def test_cards(survives, command, card):
    survives(*command.split("|"), card)


# The others write files wherever they are told to.
# `serve` would listen on the network, and never end.
SAFE = [w for w in COMMANDS if not re.match("init|demo|export|backup|restore|serve", w)]


@st.composite
def commands(draw):
    name = draw(st.sampled_from(SAFE))
    words = name.split()
    for slot in slots(model_of(name)):
        if slot.kind and slot.kind.label in ("FILE", "FOLDER"):
            words += [] if slot.flag else ["missing.txt"]
        elif slot.required or draw(st.integers(0, 3)) == 3:
            words += [f"--{slot.flag}"] if slot.flag else []
            words += [draw(WORD)] if slot.kind else []
    return words


@fuzz(100)
@given(commands())
@example(["kills", "Br\udcffead"])
def test_any_command(survives, words):
    survives(*words)


SHORT = one_of(
    "32 23 41 1 2 9 u ? ?32 front flip +Bread -Crumb =Bread +Bread:Crumb + - check amend insert"
    " 6 skirmish --stage field --note --playoff -- lost melee fix turn retreat help rules"
)
PROMPT_LINE = glued(SHORT, SHORT, SHORT, NAME, NOISE, joint=" ").filter(lambda s: "\udcff" not in s)


@fuzz(70)
@given(glued(PROMPT_LINE, joint="\n", most=4))
@example("? " * 2000)
@example("check " * 2000)
@example("amend 6 " * 2000)
def test_no_line_ends_the_prompt(survives, lines):
    answer = survives("table", stdin=f"{lines}\nask points 1\n")
    assert "points" in answer.answers[-1]


@fuzz(50)
@given(mutations("player add 'Le Roi'\nskirmish Ann Bob 32 --note \"a b\" # c\nundo\n", NOISE))
def test_scripts(survives, script):
    Path("script.txt").write_bytes(as_bytes(script))
    survives("run", "script.txt")


TEXT = NAME | one_of("@ Cy Di Anjou Maine @p2 creature") | NOISE
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)
ROWS = st.lists(
    st.tuples(st.integers(), TEXT, NAME, st.just("") | TEXT, NUMBER, TEXT)
    | st.tuples(st.integers(), TEXT, TEXT, NUMBER, TEXT, TEXT, st.lists(CARD), st.lists(TEXT)),
    max_size=2,
)
TRAILER = st.fixed_dictionaries(
    {
        "entry": st.sampled_from([50, 50, 50, 0, 1, 10**9]),
        "at": st.sampled_from(["2025-06-09T21:30:00", "0001-01-01T00:00:00+14:00", 0]),
    },
    optional={
        "ids": st.dictionaries(
            one_of("players boxes heroes"), st.dictionaries(TEXT, st.integers(1, 6), max_size=2)
        ),
        "names": st.lists(NAME, max_size=3),
        "order": st.lists(TEXT, max_size=4),
        "bulk": JSON | st.fixed_dictionaries({"rows": ROWS, "ignored": st.lists(TEXT, max_size=1)}),
    },
)
TRAILED = st.sampled_from(
    [
        "player add Cy Di",
        "box add Ann --boxes 2 --size 5",
        "box add Ann --at A2",
        "match add Ann Cy Di",
        "patent deal",
        "tournament draw",
        "import roster r.csv --create",
        "import cards c.csv",
        "map set m.toml",
        "note Rain",
    ]
)
STAMP = {"entry": 50, "at": "2025-06-09T21:30:00"}


@fuzz(70)
@given(TRAILED, TRAILER)
@example("note Rain", STAMP | {"ids": {"players": {"@": 5}}})
@example("match add Ann Cy Di", STAMP | {"ids": {"heroes": {"Cy": 5, "Di": 5}}})
@example("box add Ann --boxes 2 --size 5", STAMP | {"names": ["New", "New"]})
@example("box add Ann --at A2", STAMP | {"names": []})
def test_trailers(survives, command, trailer):
    survives("run", "-", stdin=f"{command} #: {json.dumps(trailer)}")


TOML = one_of('''[ ] [[ = " """ \\u0000 true 1979-05-27 an il= ~ A1 [provinces.x] at city''')
MAP = MARCH.read_text(encoding="utf-8")
MAP_VALUES = [found.span(1) for found in re.finditer(r'(?m)^\w+ = (?!""")(.+)', MAP)]


@st.composite
def revalued_maps(draw):
    start, end = draw(st.sampled_from(MAP_VALUES))
    return MAP[:start] + json.dumps(draw(CELL | JSON), ensure_ascii=False) + MAP[end:]


@fuzz(60)
@given(mutations(MAP, TOML | NOISE) | revalued_maps())
@example("a = " + "[" * 5000)
@example(MAP.replace('"A1"', "0x" + "f" * 5000))
def test_maps(text):
    Path("map.toml").write_bytes(as_bytes(text))
    Path("new.db").unlink(missing_ok=True)
    checked = matchwar("map", "check", "map.toml")
    started = matchwar("--db", "new.db", "--json", "init", "--map", "map.toml")
    assert checked.status == started.status == (0 if Path("new.db").exists() else 2)
    if not started.status:
        for command in ("map show", "patent list", "verify"):
            assert Table("new.db").run(command).status in (0, 2)


SHEETS = {
    "roster": 'name,owner,box,kills,epithet\nSled,Ann,Ann-1,3,"the, Bold"\nГвоздь,Cy,,1.0,\n',
    "cards": "name;type;level;class;element;abilities\nImp;creature;3;mage;fire;flying\n",
}


def workbook(rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def garbled_workbooks(rows):
    with ZipFile(io.BytesIO(workbook(rows))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"

    def packed(xml):
        saved = io.BytesIO()
        with ZipFile(saved, "w") as archive:
            for name, content in (parts | {sheet: xml}).items():
                archive.writestr(name, content)
        return saved.getvalue()

    return mutations(parts[sheet], NOISE.map(as_bytes)).map(packed)


def sheets(text):
    encodings = one_of("utf-8 utf-8-sig utf-16 cp1251")
    rows = [re.split("[,;]", line) for line in text.splitlines()]
    value = st.one_of(NAME, st.floats(), st.integers(), st.booleans(), st.dates(), st.just("=1/0"))
    return st.one_of(
        st.builds(str.encode, mutations(text, WORD), encodings, st.just("replace")),
        mutations(text.encode(), st.binary(max_size=4)),
        st.lists(value, max_size=6).map(lambda row: workbook([*rows[:2], row])),
        garbled_workbooks(rows[:2]),
    )


@pytest.mark.parametrize("kind", SHEETS)
@fuzz(40)
@given(data=st.data())
def test_imports(survives, kind, data):
    Path("sheet").write_bytes(data.draw(sheets(SHEETS[kind])))
    survives("import", kind, "sheet", "--create")


@fuzz(20)
@given(st.integers().map(Random))
def test_a_campaign_with_a_stray_byte_is_verified_or_refused(original, dice):
    content = bytearray(original.read_bytes())
    used = [at for at, byte in enumerate(content) if byte]
    content[dice.choice(used)] = dice.randrange(256)
    table = Table("stray.db")
    shutil.rmtree("stray.db.backups", ignore_errors=True)
    table.path.write_bytes(content)
    for command in ("verify", "verify --repair"):
        assert table.run(command).status == 0 or table.path.read_bytes() == content


@pytest.mark.parametrize(
    "command",
    [
        "box add Ann --boxes 1000000000",
        "box add Ann --size 1000000000",
        "box transfer Ann-1 Ann --count 1000000000",
        "match add Ann Sled:1000000000",
        "skirmish Ann Bob 32 --pairs 1000000000",
        "tournament enter Ann --count 1000000000",
        "map show --around C3 --radius 1000000000",
        "cell show A1000000000",
        "cards draw 1000000000",
        "cards cast Witch lightning 1 Rat --turns 1000000000",
        "undo --last 1000000000",
        "round start --beer 1000000000",
        pytest.param(f"player add {'x' * 100_000}", id="a long name"),
        pytest.param(f"kills {'x' * 100_000}", id="a long unknown name"),
        pytest.param(f"note {'x' * 100_000}", id="a long note"),
    ],
)
def test_an_absurd_size_is_refused(survives, command):
    assert survives(*shlex.split(command)).status == 2
