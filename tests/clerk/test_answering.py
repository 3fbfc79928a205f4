"""What the clerk does for a caller, and what it will not."""

import shlex
from pathlib import Path

import pytest

from matchwar import entries, index, queries
from matchwar.clerk import Caller, Clerk, Exit
from matchwar.clerk.caller import COMMAND_LINE, WATCHER
from matchwar.clerk.parsing import english_flag, parse
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.query import Query
from matchwar.wording.chapters import CHAPTERS, COMMANDS, GROUPS, OPTIONS
from matchwar.wording.language import speaking
from tests.driver import MARCH


@pytest.fixture
def clerk(armies):
    with Clerk(armies.path) as clerk:
        yield clerk


def code(reply):
    return reply.data.get("error", {}).get("code")


@pytest.mark.parametrize("line", ["kills Bread", "duel Bread Bread", "kills Nobody", "duel", "log"])
def test_a_reply_is_finished_in_its_callers_language(clerk, line):
    russian = clerk.answer(Caller(language="ru"), line)
    with speaking("ru"):
        english = clerk.answer(Caller(language="en"), line)
    assert any("а" <= letter <= "я" for letter in str(russian.text))
    assert str(english.text).isascii()
    assert str(english.data).isascii()


def test_the_data_is_the_same_whatever_the_output(clerk):
    for line in ("log", "check duel Bread Crumb", "help", "rules crown"):
        assert clerk.answer(Caller(), line) == clerk.answer(Caller(), f"{line} --json")


NOT_FOR_A_PHONE = [
    *("init", "demo", "backup", "backup copy.db", "restore copy.db", "verify --repair", "table"),
    *("run script.txt", "export json out", "export csv out", "export html out", "export svg out"),
    *("export png out", "export cards out"),
    *("export journal out", "map check map.toml", "status --db other.db"),
    'note Rain #: {"entry": 50, "at": "2025-06-09T21:30:00"}',
    *(
        f"{wrapper} {command}"
        for wrapper in ("", "check", "amend 5", "insert 5")
        for command in ("map set map.toml", "import roster map.toml", "import cards map.toml")
    ),
]


@pytest.mark.parametrize("line", NOT_FOR_A_PHONE)
def test_a_caller_without_the_laptops_files_reaches_none(armies, clerk, line):
    Path("map.toml").write_bytes(MARCH.read_bytes())
    before = armies.path.read_bytes(), sorted(Path().rglob("*"))
    assert code(clerk.answer(Caller(), line)) == "not-here"
    assert (armies.path.read_bytes(), sorted(Path().rglob("*"))) == before


def test_a_watcher_may_ask_anything_and_change_nothing(armies, clerk):
    watcher, before = Caller(may=WATCHER), armies.path.read_bytes()
    for line in ("status", "check duel Bread Crumb", "log", "verify", "export journal", "house"):
        assert clerk.answer(watcher, line).status is Exit.DONE, line
    for line in ("note Rain", "undo", "redo", "erase 5", "amend 5 note x", "house beer off"):
        assert code(clerk.answer(watcher, line)) == "watching", line
    assert armies.path.read_bytes() == before


def test_what_needs_a_terminal_is_refused_to_everyone(clerk):
    assert code(clerk.answer(Caller(may=COMMAND_LINE), "table")) == "not-here"


def test_parsing_reads_no_file_and_needs_no_campaign():
    for command in COMMANDS.values():
        assert parse(shlex.split(command.example)).words == command.words
    assert list(Path().iterdir()) == []


def test_a_request_changes_the_campaign_once_even_across_a_restart(armies, clerk):
    ann = Caller("Ann", "ru")
    armies.play("place Ann-1 C3\nplace Bob-1 D3")
    first = clerk.answer(ann, "skirmish Ann-1 Bob-1 32", "tap 1")
    with Clerk(armies.path) as restarted:
        again = restarted.answer(ann, "skirmish Ann-1 Bob-1 32", "tap 1")
    assert again.data == first.data
    assert again.stored() == first.stored()
    assert [line["by"] for line in armies.ask("log")["entries"][6:]] == [None, "Ann"]
    undone = [clerk.answer(ann, "undo", "tap 2").data["entries"] for _ in range(2)]
    assert undone == [[8], [8]]
    assert len(armies.ask("log")["entries"]) == 7


def test_a_refused_request_may_be_tried_again(armies, clerk):
    assert code(clerk.answer(Caller(), "duel Ash Crumb", "tap")) == "unknown-name"
    armies.play("match add Ann Ash")
    assert clerk.answer(Caller(), "duel Ash Crumb", "tap").status is Exit.DONE


def test_by_is_kept_shown_and_undone_from_the_command_line(armies):
    armies.play("note one --by Ann\nnote two --кто bob\nnote three")
    assert "note one  [by Ann]" in armies.say("log")
    assert armies.ask("undo --by Ann")["entries"] == [6]
    assert [line["by"] for line in armies.ask("log --last 2")["entries"]] == ["Bob", None]
    assert armies.ask("redo --by Ann")["entries"] == [6]
    assert armies.ask("note four --by Nobody")["error"]["code"] == "unknown-name"
    armies.run("table --by Bob", stdin="Ann Bob 32\n")
    assert armies.ask("log --last 1")["entries"][0]["by"] == "Bob"


def test_the_index_the_models_and_the_wording_agree():
    assert COMMANDS.keys() == {*index.ENTRIES, *index.QUERIES, *index.ACTIONS}
    for places, base in ((index.ENTRIES, Entry), (index.QUERIES, Query), (index.ACTIONS, object)):
        for words, place in places.items():
            assert issubclass(index.load(place), base)
            assert index.load(place).words == words
    assert {words for words, command in COMMANDS.items() if command.view} == index.QUERIES.keys()
    assert {words.rpartition(" ")[0] for words in COMMANDS} - {""} == GROUPS.keys()
    assert all(Access.WRITE in getattr(entries, name).access for name in entries.__all__)
    assert all(getattr(queries, name).access is Access.READ for name in queries.__all__)


@pytest.mark.parametrize("table", ["options", "facts", "findings", "problems"])
def test_no_chapter_words_what_another_does(table):
    keys = [key for chapter in CHAPTERS for key in getattr(chapter, table)]
    assert len(keys) == len(set(keys))


def test_each_russian_spelling_is_read_as_its_own_flag():
    for key, option in OPTIONS.items():
        assert english_flag(f"--{option.russian}") == "--" + key.rpartition("--")[2]
