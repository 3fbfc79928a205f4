"""No command destroys a file that matchwar did not write, and none shows what was taken back."""

import shutil
from pathlib import Path

import pytest

from matchwar.clerk import Caller, Clerk
from matchwar.clerk.caller import WATCHER
from tests.files.pictures import flag, saved

WRITERS = {
    "photo save 1 duel.jpg": "duel.jpg",
    "export csv .": "players.csv",
    "export csv . --separator semicolon": "rounds.csv",
    "export json out.json": "out.json",
    "export journal out.txt": "out.txt",
    "export html out.html": "out.html",
    "export html out.html --patents": "out.html",
    "export cards out.html": "out.html",
    "export svg out.svg": "out.svg",
    "export png out.png": "out.png",
}
every_writer = pytest.mark.parametrize(("command", "file"), WRITERS.items())


@pytest.fixture
def played(armies):
    Path("taken.png").write_bytes(saved(flag(), "PNG"))
    armies.play("photo add taken.png\ncards define land Hill --level 1")
    return armies


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@every_writer
def test_their_file_is_replaced_only_when_they_say_so(played, command, file):
    Path(file).write_text("mine")
    before = files()
    answer = played.run(command)
    assert (answer.status, files()) == (2, before)
    assert file in answer.err and "--replace" in answer.err
    assert played.run(f"{command} --заменить").status == 0
    assert Path(file).read_bytes() != b"mine"
    played.play("player add Cid")
    assert played.run(command).status == 0


@every_writer
def test_a_database_is_never_replaced(played, command, file):
    shutil.copy(played.path, file)
    assert played.ask(f"{command} --replace")["error"]["code"] == "would-overwrite"
    assert Path(file).read_bytes() == played.path.read_bytes()


def test_an_export_that_they_have_edited_is_theirs(played):
    played.play("export journal out.txt")
    with Path("out.txt").open("a") as script:
        script.write("note mine\n")
    assert played.ask("export journal out.txt")["error"]["code"] == "not-ours"


def test_an_empty_file_has_nothing_to_lose(played):
    Path("out.json").touch()
    assert played.ask("export json out.json")["ok"]


def test_exports_and_watchers_get_only_what_is_live(played):
    played.play("""
        note Secret
        erase 8
        photo add taken.png --caption Secret
        undo
        skirmish Ann Bob 3:2 --note Secret
        amend 10 --note Public
        export csv out
        export json out/all.json
        export journal out/journal.txt
        export html out/page.html
    """)
    assert played.say("log --all").count("Secret") == 3
    assert not [path for path in Path("out").glob("*.*") if b"Secret" in path.read_bytes()]
    with Clerk(played.path) as clerk:
        for line in ("log --all", "log", "log --all --about Ann", "recap"):
            reply = clerk.answer(Caller(may=WATCHER), line)
            assert "Public" in str(reply.data) or line == "recap"
            assert "Secret" not in f"{reply.data} {reply.text}"
