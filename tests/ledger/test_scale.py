"""A command's work does not grow with the campaign. SQLite's steps are counted, never seconds."""

import sqlite3

import pytest

from tests.driver import Table


@pytest.fixture
def steps_of(monkeypatch):
    connect, steps = sqlite3.connect, []

    def counting(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    def measure(table, command):
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            assert table.ask(command)["ok"], command
        return len(steps)

    return measure


def campaign(name, size):
    table = Table.start(name)
    crowd = [
        f"match add Cid H{n}\nbox add Cid --size 0\nskirmish Cid Dan 23 --captured H{n}"
        for n in range(size)
    ]
    table.play("player add Ann Bob Cid Dan\n" + "\n".join(crowd))
    table.play("""
        box add Ann --at C3
        box add Bob --at D3
        match add Ann Bread
        skirmish Ann-1 Bob-1 32
    """)
    return table


def test_the_commands_of_an_evening_read_only_the_rows_that_they_need(steps_of):
    small, large = campaign("small.db", 2), campaign("large.db", 200)
    for command in (
        "skirmish Ann Bob 32 --won bre",
        "undo",
        "check retreat Bob-1",
        "kills Bread",
        "status",
        "retreat Bob-1 E3",
        "move Ann-1 B3",
        "log --last 5",
        "log --about Ann-1 --last 2",
    ):
        assert steps_of(large, command) <= steps_of(small, command) + 50, command
