"""Nothing that was answered is lost: not to a crash, to another program, or to a bad disk."""

import json
import multiprocessing
import os
import random
import sqlite3
import stat
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from itertools import cycle
from pathlib import Path

import pytest

from matchwar.cli.main import run
from tests.driver import Table, matchwar

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
CAN_FORK = hasattr(os, "fork")
PROCESSES = multiprocessing.get_context("fork" if CAN_FORK else "spawn")


def _answer_each(pipe, table, commands, prepare):
    if prepare:
        prepare()
    for command in commands:
        output = table.run(f"--json {command}")
        (answer,) = output.answers
        pipe.send(answer | {"status": output.status})


class Child:
    """Runs commands in another process: a fork if it can be, to spare the start of Python."""

    def __init__(self, table, commands, prepare=None):
        self.pipe, far_end = PROCESSES.Pipe(duplex=False)
        self.process = PROCESSES.Process(
            target=_answer_each, args=(far_end, table, commands, prepare)
        )
        with far_end:
            self.process.start()

    def answers(self, killed=False):
        answers = []
        with self.pipe, suppress(EOFError):
            while True:
                answers.append(self.pipe.recv())
        self.process.join()
        assert self.process.exitcode < 0 if killed else self.process.exitcode == 0
        return answers


@contextmanager
def prompt(table):
    """An open `table` in another process, as a function from a line to its answer."""
    words = [sys.executable, "-m", "matchwar", "--db", table.path, "--json", "table"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(words, encoding="utf-8", **pipes) as process:

        def enter(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert enter("status")["ok"]
        yield enter
        assert process.communicate()[0] == ""
    assert process.returncode == 0


def logged(table):
    return {line["entry"]: line["command"] for line in table.ask("log")["entries"]}


def answered(answers):
    return {answer["entry"]: answer["command"] for answer in answers}


def test_a_writer_killed_at_any_moment_loses_nothing(armies):
    round_of = (
        "match add Ann Sled{0} Nail{0}:2",
        "skirmish Ann Bob 4:1 --won Sled{0} --fell Nail{0}",
    )
    commands = [command.format(n) for n in range(500) for command in round_of]

    # Warms the code up, and shows how long a command takes on this machine.
    start, rehearsal = armies.path.read_bytes(), Table("rehearsal.db")
    rehearsal.path.write_bytes(start)
    states, spans = {len(logged(armies)): armies.state()}, []
    for command in commands[:6]:
        began = time.perf_counter()
        number = rehearsal.ask(command)["entry"]
        spans.append(time.perf_counter() - began)
        states[number] = rehearsal.state()

    dice, journal, torn = random.Random(1), Path(f"{armies.path}-journal"), 0
    for kill in range(200):
        journal.unlink(missing_ok=True)
        armies.path.write_bytes(start)
        child = Child(armies, commands)
        # A child that is not a fork must have started, or its pipe would never close.
        answers = [child.pipe.recv() for _ in range(dice.randrange(0 if CAN_FORK else 1, 3))]
        # A commit is brief, so every other kill is aimed at one.
        while kill % 2 and not journal.exists():
            assert child.process.is_alive()
        time.sleep(dice.random() * min(spans) * (0.2 if kill % 2 else 2))
        child.process.kill()
        answers += child.answers(killed=True)
        torn += journal.exists()

        entries = logged(armies)
        assert answered(answers).items() <= entries.items()
        assert len(entries) - min(states) - len(answers) in (0, 1)
        assert armies.ask("verify")["ok"]
        if expected := states.get(len(entries)):
            assert all(armies.state()[name] == expected[name] for name in ("heroes", "players"))
        # Without fork each child takes seconds to start.
        if not CAN_FORK and torn and kill >= 11:
            break
    assert torn


def test_four_programs_log_at_once_and_each_hero_dies_once(armies):
    victims = [f"Pawn{n}" for n in range(20)]
    armies.play(f"match add Bob {' '.join(victims)}\nmatch add Ann K0 K1 K2 K3")
    before = logged(armies)

    def lines(killer):
        for victim in victims:
            yield from (f"duel K{killer} {victim}", "box add Ann --size 1")

    with prompt(armies) as enter:
        children = [Child(armies, list(lines(killer))) for killer in (1, 2, 3)]
        answers = [children[0].pipe.recv()]
        answers += [enter(line) for line in lines(0)]
        answers += [answer for child in children for answer in child.answers()]

    done = [answer for answer in answers if answer["ok"]]
    assert len(done) == len(answered(done)) == 5 * len(victims)
    assert all("violations" in answer for answer in answers if not answer["ok"])
    assert logged(armies) == before | answered(done)
    assert sum(armies.ask(f"kills K{killer}")["kills"] for killer in range(4)) == len(victims)
    assert armies.ask("box show Ann-81")["strength"] == 1
    assert armies.ask("verify")["ok"]


def test_an_open_prompt_judges_by_what_others_have_logged(armies):
    with prompt(armies) as enter:
        assert enter("check duel Crumb Bread")["ok"]
        armies.play("duel Bread Crumb")
        assert enter("duel Crumb Bread")["violations"]
        armies.play("undo")
        assert enter("duel Crumb Bread")["ok"]


LOCKS = {
    "reader": "BEGIN; SELECT count(*) FROM journal",
    "writer": "BEGIN IMMEDIATE",
    "committer": "BEGIN EXCLUSIVE",
}


@pytest.fixture
def waits(monkeypatch):
    """Shortens the wait for a lock, and lists the statements that waited in vain."""
    failed, connect = [], sqlite3.connect

    class Watched(sqlite3.Connection):
        def execute(self, sql, *values):
            try:
                return super().execute(sql, *values)
            except sqlite3.OperationalError as error:
                failed.extend([sql] if error.sqlite_errorcode == sqlite3.SQLITE_BUSY else [])
                raise

    def watched(*arguments, timeout=5, **options):
        factory = Watched if timeout else sqlite3.Connection
        return connect(*arguments, timeout=timeout / 100, factory=factory, **options)

    monkeypatch.setattr(sqlite3, "connect", watched)
    return failed


@pytest.mark.parametrize("lock", LOCKS)
@pytest.mark.parametrize("command", ["duel Bread Crumb", "undo", "restore copy.db"])
def test_a_lock_that_lasts_is_waited_for_once(armies, waits, lock, command):
    armies.ask("backup copy.db")
    before = armies.path.read_bytes()
    with closing(sqlite3.connect(armies.path, isolation_level=None)) as other:
        other.executescript(LOCKS[lock])
        answer = armies.run(command)
    assert (answer.status, len(waits)) == (3, 1)
    assert "Another program is holding" in answer.err
    assert armies.path.read_bytes() == before
    assert armies.run(command).status == 0


@pytest.mark.parametrize("line", ["duel Bread Crumb", "Ann Bob 32 41", "backup", "verify --repair"])
def test_a_prompt_waits_once_for_a_lock_and_goes_on(table, waits, monkeypatch, capsys, line):
    table.play("player add Ann Bob\nmatch add Ann Bread\nmatch add Bob Crumb")
    for backup in Path().glob("*.backups/*"):
        backup.unlink()

    class Keyboard:
        def __init__(self, lines):
            self.buffer, self.read1, self.isatty = self, lambda _most: next(lines), lambda: False

    def typing():
        with closing(sqlite3.connect(table.path, isolation_level=None)) as other:
            other.execute(LOCKS["committer"])
            yield f"{line}\n".encode()
        yield from (b"duel Bread Crumb\n", b"")

    monkeypatch.setattr(sys, "stdin", Keyboard(typing()))
    assert run(["--db", str(table.path), "--json", "table"]) == 0
    refused, accepted = map(json.loads, capsys.readouterr().out.splitlines())
    assert (refused["error"]["code"], len(waits)) == ("locked", 1)
    assert accepted["entry"] == 4


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot limit the size of a file")
@pytest.mark.parametrize("room", [0, 0.5, 1, 1.01])
@pytest.mark.parametrize("command", ["box add Ann --boxes 500", "run big.txt", "restore big.db"])
def test_a_full_disk_changes_nothing(armies, room, command):
    import resource

    before = armies.path.read_bytes()
    Path("big.txt").write_text("note first\nbox add Ann --boxes 500\nnote last")
    Path("big.db").write_bytes(before)
    Table("big.db").ask("box add Ann --boxes 500")

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(len(before) * room),) * 2)

    (answer,) = Child(armies, [command], fill_the_disk).answers()
    assert answer["status"] == 3
    assert answer["error"]["code"] in ("disk-full", "no-backup")
    if room == 0.5:
        # This limit forbids even the overwriting that a rollback needs, so the next run does it.
        armies.ask("status")
    assert armies.path.read_bytes() == before
    assert not list(Path().rglob("*.part*"))
    assert armies.ask("verify")["ok"]
    assert armies.run(command).status == 0


def test_a_read_only_campaign_can_be_read_and_not_written(armies):
    armies.ask("backup copy.db")
    before = armies.path.read_bytes()
    armies.path.chmod(stat.S_IREAD)
    for command in ("duel Bread Crumb", "undo", "erase 5", "restore copy.db"):
        answer = armies.run(command)
        assert answer.status == 3
        assert "read-only" in answer.err
    for command in ("status", "check duel Bread Crumb", "verify", "backup other.db"):
        assert armies.run(command).status == 0
    assert armies.path.read_bytes() == before


def truncated(size):
    return lambda table: table.path.write_bytes(table.path.read_bytes()[:size])


def foreign(table):
    table.path.unlink()
    table.sql("CREATE TABLE recipes (name)")


SPOILED = {
    "empty": (truncated(0), "not-a-campaign"),
    "cut in the header": (truncated(50), "not-a-campaign"),
    "cut at a page": (truncated(8192), "damaged"),
    "a page short": (truncated(-4096), "damaged"),
    "a byte short": (truncated(-1), "damaged"),
    "text": (lambda table: table.path.write_text("Dear diary\n" * 99), "not-a-campaign"),
    "another database": (foreign, "not-a-campaign"),
    "newer": (lambda table: table.sql("PRAGMA user_version = 99"), "too-new"),
}


@pytest.mark.parametrize("how", SPOILED)
def test_a_file_that_cannot_be_used_is_left_as_it_was(table, how):
    spoil, code = SPOILED[how]
    spoil(table)
    before = table.path.read_bytes()
    commands = ["status", "player add Cy", "undo", "verify", "verify --repair", "backup", "table"]
    for command, language in zip([*commands, "export json out.json"], cycle(["en", "ru"])):
        answer = table.run(f"--lang {language} {command}")
        assert answer.status == 3
        assert table.path.name in answer.err
        assert table.ask(command)["error"]["code"] == code
    assert table.path.read_bytes() == before


def test_an_open_prompt_does_not_write_to_a_file_that_has_become_newer(armies):
    with prompt(armies) as enter:
        armies.sql("PRAGMA user_version = 99")
        before = armies.path.read_bytes()
        assert enter("duel Bread Crumb")["error"]["code"] == "too-new"
    assert armies.path.read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="an open file cannot be moved")
def test_an_open_prompt_does_not_log_into_a_file_that_is_gone(armies):
    with prompt(armies) as enter:
        armies.path.rename("moved.db")
        assert enter("duel Bread Crumb")["error"]["code"] == "replaced"
    assert Table("moved.db").ask("kills Crumb")["state"] == "free"


def test_a_missing_campaign_is_not_created():
    for path in ("none.db", "no/folder.db", ".", "x" * 5000):
        assert matchwar("--db", path, "player", "add", "Ann").status == 3
    assert not list(Path().iterdir())
