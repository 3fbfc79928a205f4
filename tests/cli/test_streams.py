"""Pipes, consoles and disks that misbehave never lose an entry or misreport one."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from matchwar.cli.main import run
from tests.driver import Table

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix shell and /dev/full")
SCRIPT = "игрок добавить Аня Боря\r\nзаметка Пиво кончилось\r\n"


def program(table, *words):
    return [sys.executable, "-m", "matchwar", "--db", str(table.path), *words]


def fed(table, data, *words):
    return subprocess.run(program(table, *words), input=data, capture_output=True)


def in_shell(table, line):
    words = ["sh", "-c", f'exec "$@" {line}', "sh", *program(table)]
    return subprocess.run(words, capture_output=True, text=True)


def commands(table):
    return [entry["command"] for entry in table.ask("log")["entries"]]


@pytest.mark.parametrize("encoding", ["cp866", "cp1251", "utf-16", "utf-16-be", "utf-8-sig"])
def test_the_table_reads_a_pipe_in_any_encoding(table, encoding):
    assert fed(table, SCRIPT.encode(encoding), "table").returncode == 0
    assert commands(table) == ["player add Аня Боря", "note 'Пиво кончилось'"]


@pytest.mark.parametrize("console", ["cp866", "cp437", "cp850", "cp1251"])
def test_a_journal_redirected_by_powershell_replays(table, console):
    table.play("player add Аня Илья\nnote Ёж — «рим»")
    journal = table.run("export journal").out
    shown = journal.encode().decode(console, "surrogateescape").replace("\udc98", "\x98")
    Path("j.txt").write_bytes(shown.replace("\n", "\r\n").encode("utf-16"))
    again = Table.start("again.db")
    assert again.run("run j.txt").status == 0
    assert again.run("export journal").out.splitlines()[1:] == journal.splitlines()[1:]


def test_a_redirected_journal_may_be_edited(table):
    table.play("player add Аня\nnote first")
    shown = table.run("export journal").out.encode().decode("cp866").replace("first", "первая")
    Path("j.txt").write_text(f"{shown}player add Боря\n", "utf-16")
    again = Table.start("again.db")
    again.play(Path("j.txt").read_text("utf-16"))
    assert commands(again) == ["player add Аня", "note первая", "player add Боря"]


@pytest.mark.parametrize(
    "garbled",
    [
        lambda data: data.decode("cp852"),
        lambda data: data.decode("cp865"),
        lambda data: data.decode("ascii", "replace"),
        lambda data: data.decode().encode("ascii", "replace").decode(),
        lambda data: data.decode("cp866").encode().decode("cp866"),
        lambda data: data.decode("cp866").replace("add ", "add Боря "),
    ],
)
def test_a_journal_garbled_past_mending_is_refused_with_the_cause(table, garbled):
    table.play("player add Аня")
    Path("j.txt").write_text(garbled(table.run("export journal").out.encode()), "utf-16")
    again = Table.start("again.db")
    refused = again.run("run j.txt")
    assert (refused.status, "PowerShell" in refused.err) == (2, True)
    assert commands(again) == []


def test_a_scrambled_name_that_a_campaign_really_has_is_kept(table):
    table.play("player add ╨Р╨╜╤П")
    again = Table.start("again.db")
    again.play(table.run("export journal").out)
    assert commands(again) == commands(table)


@pytest.mark.parametrize("words", [("run", "-"), ("table",)])
@pytest.mark.parametrize(
    "piped", [b"player add ??????\r\n", b"note '???? ??'\r\n", b"player add ???"]
)
def test_letters_lost_in_a_pipe_are_refused_with_the_cure(table, words, piped):
    refused = fed(table, piped, *words)
    assert (refused.returncode, b"PowerShell" in refused.stderr) == (2, True)
    assert commands(table) == []


def test_a_note_may_ask_questions(table):
    table.play("note who won???\nnote ???\n# ???")
    assert len(commands(table)) == 2


def test_a_console_gets_the_nearest_letters_that_it_has(table):
    class Console(io.TextIOWrapper):
        def isatty(self):
            return True

    table.play("player add Éloïse Œuf Аня")
    console = Console(io.BytesIO(), encoding="cp866")
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(console):
        for module in ("streams", "screen"):
            patch.setattr(f"matchwar.cli.{module}.is_console", Console.isatty)
        run(["--db", str(table.path), "log"])
    assert "Eloise Oeuf Аня" in console.buffer.getvalue().decode("cp866")


@pytest.mark.parametrize(
    ("words", "last", "status"),
    [
        (("run", "--keep-going", "s.txt"), "", 0),
        (("run", "--keep-going", "s.txt"), "skirmish Nobody Else 32", 2),
        (("table",), "", 0),
    ],
)
def test_a_reader_who_leaves_stops_nothing(table, words, last, status):
    Path("s.txt").write_text("note hello\n" * 300 + last, encoding="utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with Path("s.txt").open("rb") as lines:
        process = subprocess.Popen(program(table, *words), stdin=lines, **pipes)
    with process:
        process.stdout.readline()
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()
    assert (process.returncode, len(commands(table))) == (status, 300)


@on_unix
@pytest.mark.parametrize("output", [">/dev/full", ">&-", ">&- 2>&-", ">/dev/full 2>&1"])
@pytest.mark.parametrize(
    ("line", "status", "saved"),
    [
        ("skirmish Ann-1 Bob-1 32", 0, 1),
        ("skirmish Ann-1 Ann-1 32", 1, 0),
        ("export journal", 3, 0),
        ("backup spare.db", 0, 0),
    ],
)
def test_the_status_is_true_when_the_answer_is_lost(armies, output, line, status, saved):
    before = len(commands(armies))
    result = in_shell(armies, f"{line} {output}")
    assert "Traceback" not in result.stderr
    assert "Exception" not in result.stderr
    assert (result.returncode, len(commands(armies)) - before) == (status, saved)


@on_unix
@pytest.mark.parametrize("line", ["run -", "table"])
def test_closed_input_is_named(table, line):
    result = in_shell(table, f"{line} <&-")
    assert (result.returncode, "cannot be read" in result.stderr) == (2, True)


def test_the_table_ends_quietly_with_both_streams_on_nothing(table):
    with Path(os.devnull).open("r+b") as nothing:
        pipes = {"stdin": nothing, "stdout": nothing, "stderr": subprocess.PIPE}
        result = subprocess.run(program(table, "table"), **pipes)
    assert (result.returncode, result.stderr) == (0, b"")
