"""Tables, colours and marks at a terminal, and their absence anywhere else."""

import os
import re

import pyte
import pytest

from matchwar.pages.palette import colours
from tests.terminal import on_a_terminal

pytestmark = pytest.mark.skipif(os.name == "nt", reason="a Windows console has its own 16 colours")

VIEWS = ["standings", "kills", "prisoners"]


@pytest.fixture
def war(table):
    table.play("""
        player add Ann [red]
        player add Пётр --lord Ann
        box add Ann --size 30 --at C3
        box add [red] --size 30 --at E5
        match name Ann-1 Bread:7
        match add [red] [bold]:500
        match add Пётр Crumb:2
        fix prisoners Пётр [red] 3
    """)
    return table


def screen_of(table, command, columns=80, **settings):
    screen = pyte.Screen(columns, 100)
    words = "--db", table.path, *command.split()
    program = on_a_terminal(*words, settings={"COLORTERM": "truecolor"} | settings, columns=columns)
    pyte.Stream(screen).feed(program.read())
    return screen


def lines(screen):
    return "\n".join(line.rstrip() for line in screen.display).rstrip().splitlines()


def paper_under(screen, text, offset=0):
    row = next(row for row, line in enumerate(screen.display) if text in line)
    return "#" + screen.buffer[row][screen.display[row].index(text) + offset].bg


@pytest.mark.parametrize("command", VIEWS)
def test_a_table_is_ruled_and_its_players_wear_the_colours_of_the_map(war, command):
    screen, worn = screen_of(war, command), colours(war.ask("map")["players"])
    assert screen.display[0].startswith("╭─")
    assert [paper_under(screen, name) for name in ("[red]", "Пётр")] == [
        worn["[red]"],
        worn["Пётр"],
    ]
    assert "lords" not in war.ask(command)


def test_the_map_and_its_legend_have_the_same_colours(war):
    screen, worn = screen_of(war, "map"), colours(war.ask("map")["players"])
    for letter, name in (("A", "Ann"), ("R", "[red]")):
        assert paper_under(screen, f" {letter}  {name}") == worn[name]
        box = re.search(f"[.=#@]{letter}", "\n".join(screen.display))[0]
        assert paper_under(screen, box, offset=1) == worn[name]


def test_marks_are_drawn_in_fives_and_a_fallen_hero_is_broken(war):
    assert re.search("7 ╪{5}═╪╪ +│ Bread", "\n".join(lines(screen_of(war, "kills"))))
    assert re.fullmatch("  ●══╪{5}═╪╪═+", lines(screen_of(war, "kills Bread"))[1])
    war.play("duel [bold] Crumb")
    assert re.fullmatch("  ●══╪╪═+╡ ╞══", lines(screen_of(war, "kills Crumb"))[1])
    assert re.fullmatch("  ●[═╪]+…═+", lines(screen_of(war, "kills [bold]", columns=60))[1])


@pytest.mark.parametrize("command", VIEWS)
def test_a_narrow_table_keeps_its_frame_and_its_names_whole(war, command):
    shown = lines(screen_of(war, f"--lang ru {command}", columns=60))
    rows = shown[1 : next(at for at, line in enumerate(shown) if line.startswith("╰"))]
    assert {(len(row), row[-1] in "│┤") for row in rows} == {(len(shown[0]), True)}
    assert all(name in "".join(rows) for name in ("[red]", "Пётр"))


@pytest.mark.parametrize("command", [*VIEWS, "kills Bread", "map"])
def test_no_color_and_a_pipe_get_the_same_plain_text(war, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    piped = war.say(command)
    assert not re.search("[\x1b│─╪]", piped)
    words = "--db", war.path, *command.split()
    shown = on_a_terminal(*words, settings={"NO_COLOR": "1"}).read()
    assert shown.splitlines() == piped.splitlines()


def test_a_skirmish_says_no_more_at_a_terminal_than_in_a_pipe(war, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    command = "skirmish Ann-1 [red]-1 32 --won Bread --stage field"
    shown = lines(screen_of(war, command))
    war.run("undo")
    assert len(shown) == len(war.say(command).splitlines()) <= 5
