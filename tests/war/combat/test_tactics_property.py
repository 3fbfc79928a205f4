"""Seeded random evenings away from the map."""

import pytest

from tests.playing import FIXES, TACTICS, Dice, assert_rebuilds, step

OPENING = """
    player add Ann Bob Cid
    box add Ann --boxes 2 --size 25
    box add Bob --boxes 2 --size 25
    box add Cid --size 25
    match add Ann-1 A1 A2 A3
    match add Bob-1 B1 B2 B3
    match add Cid-1 C1 C2
"""
EVERY_MATCH = """
    SELECT (SELECT sum(unnamed) FROM boxes) + (SELECT total(unnamed) FROM prisoners)
         + (SELECT sum(reserve + fallen) FROM players) + (SELECT count(*) FROM heroes)
"""


@pytest.mark.parametrize("seed", range(4))
def test_random_entries_keep_every_promise(table, seed):
    table.play(OPENING)
    dice = Dice(seed, table)
    logged = 0
    for _ in range(120):
        command = dice.choice(TACTICS + FIXES)(dice) + dice.maybe(" --force", 0.2)
        logged += step(table, command)["ok"]
    assert logged > 30
    assert_rebuilds(table)


@pytest.mark.parametrize("seed", range(3))
def test_counted_armies_neither_lose_nor_gain_a_match(table, seed):
    table.play(OPENING)
    dice, at_first = Dice(seed, table), table.sql(EVERY_MATCH)
    for _ in range(60):
        enlist = dice.enlist(dice.name())
        others = [
            enlist,
            f"prisoners release {dice.captivity()}",
            f"duel {dice.hero()} {dice.box()}",
        ]
        table.ask(dice.choice([dice.skirmish(dice.box(), dice.box())] * 4 + others))
        assert table.sql(EVERY_MATCH) == at_first
    assert table.sql("SELECT count(*) > 5 FROM skirmishes") == [(1,)]
