"""The rarer things that happen at the imaginary table, and how each is reported by touch.

Each kind looks at the sober journal, and gives a deed, or None if none can happen now.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.web.card_steps import card, dice
from tests.web.lookup_steps import captives, open_hero
from tests.web.map_steps import pan_to, tap_cell
from tests.web.phones import open_screen, tap_all


class Deed(NamedTuple):
    line: str
    prepare: Callable
    """Does all on a phone but the touch that logs."""
    button: str
    cell: str | None = None
    """The cell of the map that the touch is on."""


def _with_tool(tool, player, *cells, goal=None):
    def prepare(page):
        open_screen(page, "map")
        tap_all(page, f"#tool-{tool}")
        if player:
            tap_all(page, "#whose", f"#for-whom :text-is('{player}')")
        for cell in cells:
            tap_cell(page, cell)
        if goal:
            pan_to(page, goal)

    return prepare


def _empty_cells(journal):
    return [one for one in journal.ask("map show")["cells"] if not one["boxes"]]


def march(journal, chance):
    empty, able = {one["cell"] for one in _empty_cells(journal)}, journal.ask("options")
    ways = [
        (box, cell, way["cell"])
        for box, cell in zip(able["boxes"], able["cells"], strict=True)
        for way in journal.ask(f"options {box}")["marches"]
        if way["cell"] in empty
    ]
    if not ways:
        return None
    box, cell, goal = chance.choice(ways)
    return Deed(f"move {box} {goal}", _with_tool("marches", None, cell, goal=goal), "#chart", goal)


def retreat(journal, chance):
    for box in journal.ask("status")["retreats"]:
        options = journal.ask(f"options {box}")
        goal = chance.choice(options["retreats"])

        def prepare(page, cell=options["cell"], goal=goal):
            _with_tool("marches", None)(page)
            if not page.locator(".lit-retreat").count():
                tap_cell(page, cell)
            pan_to(page, goal)

        return Deed(f"retreat {box} {goal}", prepare, "#chart", goal)
    return None


def take(journal, chance):
    player = chance.choice(journal.ask("status")["players"])
    others = [one["cell"] for one in _empty_cells(journal) if one["holder"] != player]
    cells = chance.sample(others, 2)
    return Deed(f"take {player} {' '.join(cells)}", _with_tool("lands", player, *cells), "#confirm")


def arrange(journal, chance):
    player = chance.choice(journal.ask("status")["players"])
    standing = [box["cell"] for box in journal.ask(f"box list {player}")["army"] if box["cell"]]
    goal = chance.choice(_empty_cells(journal))["cell"]
    line = f"arrange {player} {' '.join(standing[1:])} {goal}"
    return Deed(line, _with_tool("table", player, standing[0], goal), "#confirm")


def deploy(journal, chance):
    if journal.ask("status")["phase"] != "deploy":
        return None
    goal = chance.choice([one["cell"] for one in _empty_cells(journal) if one["holder"] == "Bob"])
    return Deed(f"deploy Bob {goal}", _with_tool("marches", "Bob", goal=goal), "#chart", goal)


def _touching(screen, *targets):
    def prepare(page):
        open_screen(page, "now")
        open_screen(page, screen)
        tap_all(page, *targets)

    return prepare


def exchange(journal, chance):
    lots = {(one["captor"], one["owner"]): one for one in journal.ask("prisoners list")["lots"]}
    mutual = [pair for pair in lots if pair < pair[::-1] and pair[::-1] in lots]
    for one, other in mutual:
        if lots[one, other]["unnamed"] and lots[other, one]["unnamed"]:
            both = *captives(one, other, unnamed=1), *captives(other, one, unnamed=1)
            line = f"prisoners exchange {one} {other} --give 1 --take 1"
            return Deed(line, _touching("prisoners", *both), "#exchange")
    return None


def release(journal, chance):
    lots = [
        one for one in journal.ask("prisoners list")["lots"] if one["unnamed"] and not one["place"]
    ]
    for lot in chance.sample(lots, len(lots)):
        sides = lot["captor"], lot["owner"]
        line = f"prisoners release {' '.join(sides)} --count 1"
        return Deed(line, _touching("prisoners", *captives(*sides, unnamed=1)), "#release")
    return None


def joust(journal, chance):
    for winner, loser in journal.ask("tournament show").get("to_fight", []):
        button = f"#pairs [data-who$='{winner}'] >> nth=0"
        return Deed(f"tournament duel {winner} {loser}", _touching("tournament"), button)
    return None


def withdrawal(journal, chance):
    left = journal.ask("tournament show").get("remaining", [])
    if len(left) < 3:
        return None
    button = f"[data-name={left[0]}] .withdraw"
    return Deed(f"tournament withdraw {left[0]}", _touching("tournament"), button)


def _battle(journal):
    return journal.ask("cards show").get("battle")


def blow(journal, chance):
    if not (battle := _battle(journal)):
        return None
    mine, theirs = sorted(battle["field"], key=lambda player: player != battle["turn"])
    unit, target = battle["field"][mine][0], battle["field"][theirs][0]
    first, last = dice("16")
    aiming = _touching("cards", card(unit), card(target), first)
    return Deed(f"cards melee {unit} {target} 1:6", aiming, last)


def wait(journal, chance):
    return _battle(journal) and Deed("cards wait", _touching("cards"), "#wait")


def death(journal, chance):
    for player, units in (_battle(journal) or {"field": {}})["field"].items():
        if units[1:]:
            line = f"cards lost {player} {units[-1]}"
            return Deed(line, _touching("cards", card(units[-1])), "#died")
    return None


def duel(journal, chance):
    for hero in journal.ask("kills --living --player Cid")["heroes"]:
        if hero["state"] == "free":

            def prepare(page, name=hero["name"]):
                open_hero(page, name)
                tap_all(page, "#to-duel", "[data-rival=Ann]")

            return Deed(f"duel {hero['name']} Ann", prepare, "#held-0")
    return None


def funeral(journal, chance):
    return (
        Deed("funeral", _touching("more"), "#funeral")
        if journal.ask("check funeral")["buried"]
        else None
    )


KINDS = (retreat, march, take, arrange, deploy)
KINDS += (exchange, release, joust, withdrawal, blow, wait, death, duel, funeral)
STAGING = {
    retreat: "move Ann-1 C3\nfix box Bob-1 --at C4\nskirmish Ann-1 Bob-1 3:2",
    deploy: "round end\nround start --beer 1",
    exchange: "fix prisoners Ann Bob 5\nfix prisoners Bob Ann 5",
    joust: "tournament open Cup --host Ann\ntournament enter Acorn Cinder Elm Flint Gorse Hazel\n"
    "tournament draw --seed 1",
    blow: "cards start Ann Bob\ncards deal Ann Hill:3\ncards deal Bob Fen:3\ncards attack Fen\n"
    "cards field Ann Elf:4 Owl:2 Rat:1\ncards field Bob Orc:4 Imp:1",
}
"""What lets those kinds happen which the imaginary table does not come to by itself."""
