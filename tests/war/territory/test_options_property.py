"""Over seeded wars with each house rule, `options` lists exactly what `check` accepts."""

from collections import Counter
from contextlib import suppress

import pytest

from matchwar import Campaign, Unusable, entries, queries
from tests.playing import Dice
from tests.war.combat.test_map_property import CELLS, HOUSES, OPENING, POSTS, next_command

POSITIONS = sorted({*CELLS, "A3:citadel", "G3:citadel", "F3:citadel", "A1:citadel"})


class TakeBack(Exception):
    pass


def is_accepted(campaign, entry):
    with suppress(Unusable):
        # Which heroes fought, and what scores a short box allows, is no part of the question.
        broken = {violation.rule for violation in campaign.check(entry).violations}
        return broken <= {"skirmish.lineup"}
    return False


def attacks_by_trial(campaign, box, others, stands):
    """March to each cell and attack every box from it. Gives, by enemy, each cell that would do."""
    found = {}
    for cell, cost in stands.items():
        with suppress(TakeBack), campaign.batch():
            if cost:
                campaign.log(entries.Move(box=box, cells=[cell]))
            for other in others:
                if is_accepted(campaign, entries.Skirmish(first=box, second=other, score="00")):
                    found.setdefault(other, {})[cell] = cost
            raise TakeBack
    return found


def assert_exact(campaign, box, at, others):
    listed = campaign.ask(queries.Options(box=box))
    marches = {march["cell"]: march["cost"] for march in listed["marches"]}
    accepted = [c for c in POSITIONS if is_accepted(campaign, entries.Move(box=box, cells=[c]))]
    assert set(marches) == set(accepted) - {at}
    for cell, cost in marches.items():
        assert campaign.check(entries.Move(box=box, cells=[cell])).facts[0].data["cost"] == cost
    ways = [c for c in POSITIONS if is_accepted(campaign, entries.Retreat(box=box, cell=c))]
    assert set(listed["retreats"]) == set(ways)
    joins = (is_accepted(campaign, entries.Join(box=box, cell=cell)) for cell in POSITIONS)
    assert listed["can_join"] == any(joins)
    tried = attacks_by_trial(campaign, box, others, {at: 0} | marches)
    assert {attack["box"] for attack in listed["attacks"]} == set(tried)
    for attack in listed["attacks"]:
        costs = tried[attack["box"]]
        assert costs[attack["from"]] == min(costs.values()) <= attack["cost"]
    can_act = bool(marches or ways or tried)
    assert (box in campaign.ask(queries.Options())["boxes"]) == can_act
    assert can_act or listed["can_join"] or listed["obstacles"]
    return [key for key in ("marches", "attacks", "retreats", "obstacles") if listed[key]]


@pytest.mark.parametrize("seed", range(len(HOUSES)), ids=[house or "none" for house in HOUSES])
def test_options_are_exactly_what_is_accepted(table, seed):
    table.play(OPENING + (f"house {HOUSES[seed]}" if HOUSES[seed] else ""))
    table.play("box add Ann --at F4\nbox add Bob --at G4\nskirmish F4 G4 32")
    dice, seen = Dice(seed, table), Counter()
    with Campaign(table.path) as campaign:
        for _ in range(30):
            posts = {box: at for box, at, _side in table.sql(POSTS)}
            status = table.ask("status")
            owing, waiting = (
                status["retreats"],
                [f["attackers"][0] for f in status["fronts"] if f["owing"]],
            )
            for box in [dice.choice(list(posts)), *owing[:1], *waiting[:1]]:
                seen.update(assert_exact(campaign, box, posts[box], posts.keys() - {box}))
            if owing and dice.random() < 0.6:
                way = dice.choice(table.ask(f"options {owing[0]}")["retreats"])
                table.run(f"retreat {owing[0]} {way}")
            table.run(next_command(dice))
    assert set(seen) == {"marches", "attacks", "retreats", "obstacles"}


@pytest.mark.parametrize("score", ["23", "05"])
def test_an_attack_costs_what_it_is_listed_at(table, score):
    table.play("player add Ann Bob\nbox add Ann --at B3\nbox add Bob --at D4")
    table.play("round start --beer 1\nturn")
    (attack,) = table.ask("options Ann-1")["attacks"]
    table.play(f"move Ann-1 {attack['from']}\nskirmish Ann-1 Bob-1 {score}")
    if score == "23":
        assert table.ask("box show Ann-1")["moves"] == 4 - attack["cost"]
    else:
        assert table.ask("options Bob-1")["attacks"][0]["cost"] == 0
