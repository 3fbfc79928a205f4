"""A right-to-left name does not reorder what stands around it."""

import re
from pathlib import Path

import pytest

from tests.web.server import Server

DAN, RUTH = "\u05d3\u05df", "\u0623\u0628\u0648 \u0639\u0644\u064a"


def isolated(name):
    return f"\u2068{name}\u2069"


def assert_isolated(text):
    assert isolated(DAN) in text
    assert not re.search("[\u0590-\u06ff]", re.sub("\u2068[^\u2068]*?\u2069", "", text))


def text_of(page):
    return re.sub(r"(?s)<script.*?</script>|<[^>]*>", "", page)


@pytest.fixture
def fought(table):
    table.play(f"player add {DAN} '{RUTH}' {DAN * 2}\nskirmish {DAN} {DAN * 2} 32")
    return table


@pytest.mark.parametrize("language", ["en", "ru"])
def test_in_the_terminal(fought, language):
    for command in (f"skirmish {DAN} '{RUTH}' 41", "player list", "log", "recap", "standings"):
        assert_isolated(fought.say(f"--lang {language} {command}"))
    assert isolated(RUTH) in fought.say("player list")
    assert f'"{isolated(DAN)}" "{isolated(DAN * 2)}" 3:2' in fought.say(f"--lang {language} log")


def test_a_shown_command_can_be_pasted_and_programs_get_plain_names(fought):
    shown = fought.say("log").splitlines()[-1]
    fought.play(shown[shown.index("skirmish") :])
    assert "\u2068" not in fought.say("--json log") + fought.say("export journal")


def test_in_the_chronicle_and_on_a_phone(fought):
    fought.play("export html c.html")
    assert_isolated(text_of(Path("c.html").read_text("utf-8")))
    with Server(fought.path) as server:
        line = f"skirmish '{RUTH}' {DAN} 41"
        assert_isolated(text_of(server.http.post("/tap", json={"command": line}).json()["html"]))
