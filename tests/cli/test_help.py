"""The help, and the Typer application that it describes."""

import re

import pytest
import typer
from typer.testing import CliRunner

from matchwar.cli.app import app
from matchwar.wording.chapters import COMMANDS, GROUPS
from matchwar.wording.language import speaking
from matchwar.wording.retyping import retyped
from tests.driver import matchwar

in_both_languages = pytest.mark.parametrize("language", ["en", "ru"])


def panels(text):
    """The lines inside each frame."""
    frames = re.findall(r"(?s)[╭┌].*?\n(.*?)\n[╰└]", text)
    return [[line.strip("│ ") for line in frame.splitlines()] for frame in frames]


def spelled(words, language):
    with speaking(language):
        return retyped(words)


@in_both_languages
def test_one_screen_leads_to_every_command(language, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shown = matchwar("--help", "--lang", language).out
    assert shown == matchwar("help", "--lang", language).out
    assert len(shown.splitlines()) <= 45
    assert max(map(len, shown.splitlines())) <= 80
    assert "\x1b" not in shown
    evening, groups, others = panels(shown)
    assert len(evening) == 12
    assert spelled("skirmish", language) in [line.split()[0] for line in evening]
    named = [line.split()[0] for line in evening + groups] + " ".join(others).split(", ")
    assert sorted(named) == sorted({spelled(words.split()[0], language) for words in COMMANDS})


@in_both_languages
@pytest.mark.parametrize("group", GROUPS)
def test_a_group_lists_its_own_commands_and_no_others(group, language):
    shown = matchwar(*group.split(), "--help", "--lang", language).out
    listed = set(re.findall(r"(?m)^│ (\S.*?)  ", shown))
    own = [words for words in COMMANDS if words.startswith(f"{group} ")]
    assert listed == {spelled(words, language) for words in own}
    assert f": matchwar {spelled(group, language)} " in shown.splitlines()[-1]


def test_the_help_of_help_explains_the_options_of_any_command():
    (options,) = panels(matchwar("help", "help").out)
    assert re.search("--json +Answer with one JSON object", "\n".join(options))


def test_the_json_still_has_every_command():
    (answer,) = matchwar("--help", "--json").answers
    assert [one["command"] for one in answer["commands"]] == list(COMMANDS)
    assert set(answer["commands"][0]) == {"command", "summary", "usage", "options", "example"}


def test_typers_own_runner_logs_an_entry_and_gets_each_status(armies):
    def typed(*words):
        return CliRunner().invoke(app, [*words, "--db", str(armies.path)])

    assert typed("поединок", "Bread", "Crumb").exit_code == 0
    assert armies.ask("kills Bread")["kills"] == 7
    assert typed("duel", "Bread", "Crumb").exit_code == 1
    assert typed("duel", "Bread").exit_code == 2


def test_the_application_has_every_command_with_the_options_of_its_help():
    program = typer.main.get_command(app)
    context = typer.Context(program)

    def commands(group, words):
        for word in group.list_commands(context):
            found = group.get_command(context, word)
            if hasattr(found, "list_commands"):
                yield from commands(found, [*words, word])
            else:
                flags = [one.opts[0] for one in found.params if one.opts[0].startswith("--")]
                yield " ".join([*words, word]), flags

    described = matchwar("help", "--json").answers[0]["commands"]
    assert dict(commands(program, [])) == {one["command"]: one["options"] for one in described}
    assert program.get_command(context, "nonsense") is None
