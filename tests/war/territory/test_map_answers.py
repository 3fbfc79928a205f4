"""What players read about the map."""

import pytest

from tests.driver import Table


@pytest.fixture
def rout(table):
    table.play("player add Ann Bob\nbox add Ann --at F4\nbox add Bob --at G4")
    return table, table.say("skirmish Ann-1 Bob-1 5:0")


def test_an_owed_retreat_is_offered_with_a_sketch(rout):
    assert rout[1].splitlines()[:6] == [
        "#4 Ann-1 beats Bob-1 5:0 at G4.",
        "    Bob-1 must retreat to H4.",
        "      F    G    H",
        "  3  @    =    #",
        "  4  .A   .B!  . *",
        "  5  .         .",
    ]


def test_a_check_explains_each_neighbour(rout):
    said = rout[0].say("check retreat Bob-1 G3")
    for line in ("G3 is off the line", "F4 has the enemy on it", "yes  H4 is free", "G5 is sea"):
        assert line in said


def test_status_says_what_is_owed(rout):
    assert "Bob-1 must retreat from G4 to H4." in rout[0].say("status")
    advice = "`retreat Bob-1`. Or call the fight off: `fix fight G4`"
    assert advice in rout[0].say("round start --beer 1")


def test_a_patent_shows_the_cells_that_are_lacking(table):
    table.play("player add Ann\nbox add Ann --at A4\nmove Ann-1 A5")
    assert "Ann still lacks B4, B5." in table.say("patent show Maine")


def test_patents_are_dealt_evenly_and_by_the_seed(table):
    table.play("player add Ann Bob\nplayer add Vic --lord Ann\npatent deal --seed 7")
    hands = [table.ask(f"player show {name}")["patents"] for name in ("Ann", "Bob", "Vic")]
    assert list(map(len, hands)) == [3, 3, 0]
    table.play("undo\npatent deal --seed 7")
    assert table.ask("player show Ann")["patents"] == hands[0]


def test_from_and_at_may_swap_two_stale_positions(table):
    table.play("player add Ann Bob\nbox add Ann --at D3\nbox add Bob --at C3")
    assert table.ask("skirmish Ann-1 Bob-1 22 --from C3 --at D3")["stage"] == "field"


@pytest.mark.parametrize("columns", [60, 80])
def test_france_fits_the_terminal(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    france = Table.start("france.db", map_file=None)
    france.play("player add Ann Bob\npatent deal\nbox add Ann --at Paris")
    drawn = france.say("map show")
    assert "@A" in drawn
    assert max(map(len, drawn.splitlines())) <= columns


def test_a_deal_favours_home_duchies(table):
    table.play("player add Ann --home Burgundy\nplayer add Bob --home Anjou\npatent deal")
    assert {"Dijon", "Nevers"} < set(table.ask("player show Ann")["patents"])
    assert {"Anjou", "Maine"} < set(table.ask("player show Bob")["patents"])


def test_the_fall_of_a_city_says_that_its_citadel_is_next(table):
    table.play("player add Ann Bob\nbox add Ann --at C5\nbox add Bob --at Dijon")
    table.play("skirmish Ann-1 Bob-1 41\nskirmish Ann-1 Bob-1 41")
    said = table.say("retreat Bob-1 citadel")
    assert "Ann takes D5 (Dijon)." in said
    assert "Next: the citadel's walls, held by Bob-1." in said


def test_a_vassals_home_is_dealt_to_its_lord(table):
    table.play("player add Ann Bob\nplayer add Vic --lord Bob --home Anjou\npatent deal")
    assert {"Anjou", "Maine"} < set(table.ask("player show Bob")["patents"])


def test_a_fortress_taken_says_what_its_patent_still_needs(table):
    table.play("player add Ann Bob\npatent give Maine Bob\nbox add Ann --at A4")
    assert "The patent of Maine also needs B4, B5." in table.say("move Ann-1 A5")


def test_a_rout_of_the_attacker_says_that_its_moves_are_gone(table):
    table.play("player add Ann Bob\nbox add Ann --at C3\nbox add Bob --at D3")
    table.play("round start --beer 1\nturn")
    said = table.say("skirmish Ann-1 Bob-1 05")
    assert "Ann-1 loses all its moves." in said
    assert "Bob-1 may counterattack for free." in said


def test_a_box_that_runs_short_is_named(table):
    table.play("player add Ann Bob\nbox add Bob --size 8")
    assert "Bob-1 is down to 3 matches." in table.say("skirmish Ann Bob-1 32")
    refusal = table.say("skirmish Ann Bob-1 32 --force")
    assert "Bob-1 has only 3 matches, too few for 3:2." in refusal
    assert refusal.endswith("--force cannot overrule skirmish.score.\n")
