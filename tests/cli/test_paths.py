"""Paths and suggested commands, as they are typed and pasted on Windows."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from matchwar.clerk.lines import read_line
from matchwar.wording.pasting import pasteable
from tests.driver import matchwar

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (r"backup C:\Games\friday.db", ["backup", r"C:\Games\friday.db"]),
        (r'копия "C:\Мои игры\1.db"', ["копия", r"C:\Мои игры\1.db"]),
        (r"backup «C:\Мои игры\1.db»", ["backup", r"C:\Мои игры\1.db"]),
        (r"backup \\nas\c$\.old\O'Neil.db", ["backup", r"\\nas\c$\.old\O'Neil.db"]),
        (r'backup "\\nas\a b\f.db"', ["backup", r"\\nas\a b\f.db"]),
        (r"backup ..\spare\1.db # a\b", ["backup", r"..\spare\1.db"]),
        ("export csv D:\\ --json", ["export", "csv", "D:\\", "--json"]),
        ('export csv "D:\\a b\\"', ["export", "csv", "D:\\a b\\"]),
        ("export csv tables\\", ["export", "csv", "tables\\"]),
        (r"init --map=C:\maps\a.toml", ["init", r"--map=C:\maps\a.toml"]),
        (r"check map set m\a --note x\y", ["check", "map", "set", r"m\a", "--note", "xy"]),
        (r"amend 3 import roster C:\r.csv", ["amend", "3", "import", "roster", r"C:\r.csv"]),
        (r"backup my\ game.db", ["backup", "my game.db"]),
        (r"backup a\\b.db", ["backup", r"a\b.db"]),
        (r"backup 'a\ b'", ["backup", r"a\ b"]),
        (r"note C:\Games\ x", ["note", "C:Games x"]),
        (r"player add A\nn", ["player", "add", "Ann"]),
    ],
)
def test_only_a_file_keeps_its_backslashes(line, words):
    assert read_line(line).words == words


@pytest.mark.parametrize("way", ["table", "run --keep-going -"])
def test_a_backslash_reaches_the_file_system(table, way):
    Path("Games").mkdir()
    table.run(way, stdin="export journal Games\\friday.txt\n")
    assert Path("Games\\friday.txt").is_file()


def test_a_tilde_is_the_home_folder(table, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    table.run("table", stdin="backup ~/f.db\nexport csv ~/csv\nexport journal ~/j.txt\n")
    assert table.run("restore ~/f.db").status == 0
    assert matchwar("--db", "~/f.db", "status").status == 0
    assert {"f.db", "csv", "j.txt"} <= {path.name for path in home.iterdir()}
    assert not Path("~").exists()


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        (r"C:\Игры\a.db", r"C:\Игры\a.db"),
        (r"C:\My Games\a.db", r'"C:\My Games\a.db"'),
        ("C:\\My Games\\", '"C:\\My Games\\\\"'),
        ("@17", '"@17"'),
        ("Ann,Bob", '"Ann,Bob"'),
        ("D'Arc", '"D\'Arc"'),
        (r"C:\a$b c", r'C:\a"$"b" "c'),
    ],
)
def test_a_suggestion_on_windows_is_quoted_for_cmd_and_powershell(monkeypatch, word, typed):
    monkeypatch.setattr(sys, "platform", "win32")
    assert pasteable(word) == typed


def test_the_advice_to_restore_can_be_pasted_into_the_shell(tmp_path):
    (folder := tmp_path / "Мои игры & co").mkdir()
    campaign = folder / "friday.db"
    for words in (["init"], ["player", "add", "Ann"], ["backup"]):
        matchwar("--db", campaign, *words)
    campaign.write_bytes(b"")
    advice = matchwar("--db", campaign, "status").err.split("`")[1]
    program = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    line = advice.replace("matchwar", program([sys.executable, "-m", "matchwar"]), 1)
    pasted = subprocess.run(line, shell=True, capture_output=True, input=b"")
    assert pasted.returncode == 0, pasted.stderr
    assert "Ann" in matchwar("--db", campaign, "players").out


def test_powershell_gets_a_completion_with_a_space_in_quotes(table):
    table.play("""player add "Old Bob" "Old D'Arc" Olga""")
    asking = {
        "_MATCHWAR_COMPLETE": "complete_powershell",
        "_TYPER_COMPLETE_ARGS": "matchwar player show 'Ol'",
        "_TYPER_COMPLETE_WORD_TO_COMPLETE": "'Ol'",
        "MATCHWAR_DB": str(table.path),
    }
    words = [sys.executable, "-m", "matchwar"]
    offers = subprocess.check_output(words, env=os.environ | asking, input="", encoding="utf-8")
    assert [line.partition(":::")[0] for line in offers.splitlines()] == [
        "'Old Bob'",
        "'Old D''Arc'",
        "Olga",
    ]
    assert "[Text.Encoding]::UTF8" in matchwar("completion", "powershell").out


def test_excel_gets_its_own_separator(armies):
    assert "--separator semicolon" in armies.say("export csv plain")
    assert "--separator" not in armies.say("export csv excel --separator ;")
    assert Path("excel/players.csv").read_text("utf-8-sig").startswith("id;")
    assert Path("plain/players.csv").read_text("utf-8-sig").startswith("id,")


@on_windows
def test_no_table_is_replaced_while_one_is_open_elsewhere(armies):
    armies.run("export csv tables")
    before = Path("tables/journal.csv").read_bytes()
    armies.play("note later")
    with Path("tables/players.csv").open("rb"):
        refused = armies.run("export csv tables")
    assert (refused.status, "Close it" in refused.err) == (2, True)
    assert Path("tables/journal.csv").read_bytes() == before
