"""What `goals` says is lacking is just what wins the patent."""

import pytest

OPENINGS = {
    "cells": ("cells", "box add Ann --at C4"),
    "a vassal's cells": ("cells", "player swear Cat Ann\nbox add Cat --at C4"),
    "standing": ("cells", "house patent-needs standing\ntake Ann E4\nbox add Ann --at C4"),
    "home": ("home", "player home Ann Burgundy"),
    "home, with the capital held": ("cells", "take Ann Dijon\nplayer home Ann Burgundy"),
}


def goal(table, province):
    goals = table.ask("goals Ann")["provinces"]
    return next((one for one in goals if one["province"] == province), None)


@pytest.mark.parametrize(("by", "opening"), OPENINGS.values(), ids=OPENINGS)
def test_the_last_lacking_cell_wins_the_patent(table, by, opening):
    table.play(f"player add Ann Bob Cat\n{opening}")
    dijon = goal(table, "Dijon")
    assert dijon["by"] == by
    for cell in dijon["lacking"]:
        assert table.ask("patent show Dijon")["holder"] is None
        table.play(f"deploy Ann {cell}")
    assert table.ask("patent show Dijon")["holder"] == "Ann"
    assert goal(table, "Dijon") is None


def test_a_charter_wins_with_the_capital(table):
    table.play("""
        player add Ann Bob
        box add Ann
        match add Ann-1 Bread Crumb
        fix king Crumb
        grant Bread Dijon
    """)
    assert goal(table, "Dijon") == {"province": "Dijon", "lacking": ["D5"], "by": "charter"}
    table.play("place Ann-1 D5")
    assert table.ask("patent show Dijon")["holder"] == "Ann"


@pytest.mark.parametrize(("blocks", "lacking"), [("on", ["D5", "E5"]), ("off", ["E5"])])
def test_an_enemy_citadel_spoils_its_city_by_house_rule(table, blocks, lacking):
    table.play(f"""
        house citadel-blocks {blocks}
        player add Ann Bob
        deploy Bob Dijon:citadel
        deploy Ann C4 D4 E4 C5 D5
    """)
    assert goal(table, "Dijon")["lacking"] == lacking
    table.play("deploy Ann E5")
    assert (table.ask("patent show Dijon")["holder"] == "Ann") == (blocks == "off")


def test_the_lacking_cells_are_drawn_but_the_map_is_not_in_the_json(table):
    table.play("player add Ann\ndeploy Ann C1 A4 B4")
    answer = table.ask("goals Ann")
    assert [one["province"] for one in answer["provinces"]] == ["Maine", "Nevers"]
    assert "picture" not in answer
    drawing, _, text = table.say("goals Ann").partition("? lacking")
    assert drawing.count("?") == 2 + 8
    assert "no hero to crown" in text
