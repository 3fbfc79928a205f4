"""Seeded random wars on the map, with no corrections."""

import pytest

from tests.driver import rules_broken
from tests.playing import TACTICS, Dice, assert_rebuilds, step

OPENING = """
    player add Ann Bob
    player add Vic --lord Ann
    patent give Burgundy Bob --duchy
    box add Ann --boxes 2 --size 60 --at C5
    box add Ann --size 40 --at C2
    box add Vic --size 40 --at D3
    box add Bob --boxes 2 --size 60 --at Dijon
    box add Bob --size 60 --at Nevers
    box add Bob --size 40 --at D4
    match add Ann-1 A1 A2
    match add Bob-1 B1 B2
    skirmish Ann-1 Bob-1 41
    skirmish Ann-3 Bob-3 41
"""
CELLS = [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 6)] + ["D5:citadel"]
HOUSES = ["", "diagonals on", "stack-retreat beaten", "citadel-blocks on", "patent-needs standing"]
POSTS = """
    SELECT b.name, position, coalesce(lord, p.id) FROM boxes b JOIN players p ON p.id = player
    WHERE position IS NOT NULL
"""


def distance(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1]))


def next_command(dice):
    posts = dice.table.sql(POSTS)
    if not posts or dice.random() < 0.05:
        return f"box add {dice.player()} --size 30 --at {dice.choice(CELLS)} --force"
    box, at, side = dice.choice(posts)
    foes = [name for name, there, other in posts if other != side and distance(at, there) <= 1]
    near = dice.choice([cell for cell in CELLS if distance(at, cell) <= 2])
    others = [
        *[f"move {box} {near} --ahead"] * 4,
        *["turn", "turn", "round start --beer 5", dice.maybe("round end") or "turn", f"join {box}"],
        dice.choice(TACTICS)(dice),
    ]
    extra = dice.choice(["", "", "--ahead", "--ahead", "--hold", "--playoff", "--force"])
    return dice.choice(others + [f"{dice.skirmish(box, foe)} {extra}" for foe in foes] * 8)


def take_owed_retreats(table, dice):
    while retreats := table.ask("status")["retreats"]:
        box = dice.choice(retreats)
        options = table.ask(f"check retreat {box}")["options"]
        checks = "\n".join(f"check retreat {box} {cell}" for cell in CELLS)
        answers = table.run("--json run --keep-going -", stdin=checks).answers
        assert {cell for cell, a in zip(CELLS, answers, strict=True) if a["ok"]} == set(options)
        assert step(table, f"retreat {box} {dice.choice(options)}")["ok"]


def assert_play_can_go_on(table):
    """Every owed retreat has an option, and every open fight can be fought."""
    status = table.ask("status")
    for front in status["fronts"]:
        if front["owing"]:
            assert table.ask(f"check retreat {front['owing'][0]} {front['options'][0]}")["ok"]
        elif not status["retreats"]:
            pair = f"{front['defenders'][0]} {front['attackers'][0]}"
            # A box that is down to its heroes must name them, which any table can do.
            assert rules_broken(table.ask(f"check skirmish {pair} 00")) <= {"skirmish.lineup"}
    if not status["fronts"]:
        assert table.ask("check round end" if status["round"] else "check round start --beer 1")[
            "ok"
        ]


@pytest.mark.parametrize("seed", range(5))
def test_random_wars_keep_every_promise(table, seed):
    table.play(OPENING + (f"house {HOUSES[seed]}" if HOUSES[seed] else ""))
    dice = Dice(seed, table)
    for _ in range(130):
        step(table, next_command(dice))
        sides = {(at, side) for _box, at, side in table.sql(POSTS)}
        assert len(sides) == len({at for at, _side in sides}), "enemies share a position"
        assert_play_can_go_on(table)
        if dice.random() < 0.6:
            take_owed_retreats(table, dice)
    assert len(table.sql("SELECT DISTINCT stage FROM skirmishes WHERE position IS NOT NULL")) >= 3
    assert_rebuilds(table)
