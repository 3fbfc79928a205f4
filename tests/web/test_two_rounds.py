"""Two whole rounds on France from three phones: one with marches, and one with lands alone."""

import pytest

from tests.driver import Table
from tests.web import fighting as fight
from tests.web.map_steps import deploy, drag, is_in_sight, lit, on_map, tap_cell
from tests.web.phones import catch_up, open_screen, tap_all

LANDS = {
    "Ann": "Anjou Maine Touraine Blois",
    "Bob": "Berry Nevers Orleans",
    "Cid": "Poitou Saintonge",
}
ARMIES = {
    "Ann": "H10 I10 J10 H11 I11 J11 I9 J9 K9 K10 K11 L10 L9 M9 L11",
    "Bob": "N10 N12 P12",
    "Cid": "J13 I13",
}


@pytest.fixture
def table(tmp_path):
    france = Table.start(tmp_path / "france.db", None)
    gifts = (f"patent give {land} {one}" for one, lands in LANDS.items() for land in lands.split())
    france.play("\n".join(["player add Ann Bob Cid", *gifts]))
    return france


def march_all(table, page):
    """Drags each box that is waiting one cell, those in sight first. Returns the gestures."""
    gestures = 0
    while waiting := sorted(lit(page, "waiting")):
        ways = [
            (cell, way["cell"])
            for cell in sorted(waiting, key=lambda cell: not is_in_sight(page, cell))[:3]
            for way in table.ask(f"options {cell}")["marches"]
            if way["cell"] not in waiting
        ]
        seen = (way for way in ways if all(is_in_sight(page, cell) for cell in way))
        gestures += drag(page, *next(seen, ways[0]))
    return gestures


def test_fifteen_marches_are_fifteen_drags_and_lands_take_under_ten_gestures(table, server, phone):
    pages = {player: on_map(phone, player) for player in LANDS}
    fight.start_round(pages["Ann"], 6)
    for player, page in pages.items():
        catch_up(page, server)
        deploy(page, *ARMIES[player].split())
    fight.begin_turns(pages["Cid"])
    gestures = {}
    for player, page in pages.items():
        catch_up(page, server)
        gestures[player] = march_all(table, page)
        fight.end_turn(page)
    assert gestures == {"Ann": 15, "Bob": 3, "Cid": 2}
    open_screen(pages["Cid"], "now")
    fight.end_round(pages["Cid"])

    table.play("\n".join(f"deploy {player} --afresh" for player in LANDS))
    fight.start_round(pages["Cid"], 6)
    fight.begin_turns(pages["Cid"])
    conquests = {
        "Ann": [("I8", "I8"), ("K7", "L7"), ("J8", "K8")],
        "Bob": [("P8", "P10"), ("Q9", "Q10"), ("O13", "Q13")],
        "Cid": [("L14", "N14"), ("L15", "M15"), ("K16", "L16")],
    }
    for player, page in pages.items():
        catch_up(page, server)
        strokes = (
            drag(page, *s) if s[0] != s[1] else tap_cell(page, s[0]) for s in conquests[player]
        )
        gestures[player] = (
            open_screen(page, "map") + sum(strokes) + tap_all(page, "#confirm", "#turn")
        )
        assert fight.last_commands(table, 2)[0].startswith(f"take {player} ")
    assert max(gestures.values()) < 10
