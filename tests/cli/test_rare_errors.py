"""The errors that no rule case, and no other test, brings about."""

import errno
import sqlite3
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.files.pictures import grainy
from tests.latin import latin_words


@pytest.fixture(params=["en", "ru"])
def error(request, armies):
    """A function from a command that fails to its error's code. Its message must be worded."""

    def code(command, stdin=""):
        answer = armies.run(f"--json --lang {request.param} {command}", stdin).answers[-1]
        message = answer["error"]["message"]
        assert (latin_words(message) <= {"Ann", "Cid"}) == (request.param == "ru"), message
        return answer["error"]["code"]

    return code


def test_a_line_that_is_too_long(error):
    assert error("run -", f"note {'ha' * 500_000}") == "line-too-long"


def test_a_stranger_to_the_front(armies, error):
    armies.play("player add Cid\nskirmish Ann-1 Bob-1 3:2")
    assert error("table", "Cid 32") == "not-on-front"


def test_an_address_that_is_not_this_computers(error):
    with patch("socket.create_server", side_effect=OSError(errno.EADDRNOTAVAIL, "not ours")):
        assert error("serve --host 127.0.0.1") == "bad-host"


def test_an_export_that_another_program_holds(armies, error):
    armies.play("export json war.json")
    with patch.object(Path, "replace", side_effect=PermissionError(errno.EACCES, "in use")):
        assert error("export json war.json") == "file-in-use"


def test_a_rule_that_has_lost_matches(armies, error):
    with patch("matchwar.war.armies.forces.take_unnamed"):
        armies.play("duel Crumb Ann-1")
    assert error("verify") == "matches-missing"


def test_a_file_that_cannot_be_written_anew_after_a_photograph_is_destroyed(armies, error):
    Path("duel.jpg").write_bytes(grainy(0, (200, 150)))
    armies.play("photo add duel.jpg")
    with patch("matchwar.ledger.purging.vacuum", side_effect=sqlite3.OperationalError("full")):
        assert error("photo destroy 1 --yes") == "not-vacuumed"
