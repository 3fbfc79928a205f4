"""Runs the real command line in this process, on real files."""

import io
import json
import shlex
import sqlite3
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from matchwar.clerk import Caller, Clerk
from matchwar.clerk.caller import SCRIPT
from matchwar.cli.main import run
from matchwar.cli.screen import Screen

ROOT = Path(__file__).parent.parent
MARCH = ROOT / "tests" / "cases" / "maps" / "march.toml"
BOOKKEEPING = {
    *("journal", "operations", "counters", "settings", "requests", "pictures"),
    *("tombstones", "senders", "_sqlite_migrations"),
}


class Output(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def answers(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


def matchwar(*words, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", typed):
        status = run([str(word) for word in words])
    return Output(status, out.getvalue(), err.getvalue())


class Table:
    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def start(cls, path, map_file=MARCH):
        """With no map file, on the bundled France."""
        started = matchwar("--db", path, "init", *(["--map", map_file] if map_file else []))
        assert started.status == 0, started.text
        return cls(path)

    def run(self, command, stdin=""):
        return matchwar("--db", self.path, *shlex.split(command), stdin=stdin)

    def say(self, command):
        """The text of an answer."""
        return self.run(command).text

    def ask(self, command):
        """The JSON of an answer."""
        (answer,) = self.run(f"--json {command}").answers
        return answer

    def play(self, script):
        """Runs a script that must succeed."""
        played = self.run("run -", stdin=script)
        assert played.status == 0, played.text
        return played.out

    def replies(self, lines, language):
        """The reply to each line of a script, which holds both its JSON and its text."""
        caller = Caller(language=language, may=SCRIPT, is_present=False)
        with Clerk(self.path) as clerk:
            return [clerk.answer(caller, line) for line in lines]

    def sql(self, query):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query).fetchall()

    def state(self):
        """Every state table, read without the program's help."""
        with closing(sqlite3.connect(self.path)) as connection:
            tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            return {
                name: connection.execute(f"SELECT * FROM {name} ORDER BY id").fetchall()
                for (name,) in tables.fetchall()
                if name not in BOOKKEEPING
            }


def as_json(reply):
    return json.loads(json.dumps(reply.data))


def shown(replies):
    """The text that a pipe would get."""
    screen = Screen(text := io.StringIO())
    for reply in replies:
        screen.show(reply.text)
    return text.getvalue()


def rules_broken(answer):
    return {violation["rule"] for violation in answer.get("violations", [])}
