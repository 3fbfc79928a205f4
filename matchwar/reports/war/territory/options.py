"""All that a box can do now. Every option has been put to the judge, and no rule is repeated."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player
from matchwar.core.state.store import NOT_NONE
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.reports.mentions import name_by_id, place_names
from matchwar.reports.war.map.map import MapReport, map_around
from matchwar.war.armies.army_names import BOX, BoxName
from matchwar.war.armies.engagements import moves_left, running_round
from matchwar.war.combat.approaches import approaches
from matchwar.war.combat.retreats import Join, legal_retreats
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Fight
from matchwar.war.territory.marches import Move, legal_marches


class MarchOption(TypedDict):
    cell: PlaceName
    cost: int


AttackOption = TypedDict(
    "AttackOption", {"box": str, "cell": PlaceName, "from": PlaceName, "cost": int}
)


class Obstacle(TypedDict):
    rule: str
    why: str
    facts: dict[str, object]


class BoxOptions(TypedDict):
    box: str
    cell: PlaceName | None
    moves: int
    marches: list[MarchOption]
    attacks: list[AttackOption]
    retreats: list[PlaceName]
    can_join: bool
    obstacles: list[Obstacle]
    """What holds it, if it can do nothing."""
    picture: NotRequired[MapReport]


class TurnOptions(TypedDict):
    turn: str | None
    boxes: list[str]
    cells: list[PlaceName]
    """Where each of those boxes stands."""


class Options(Query[BoxOptions | TurnOptions]):
    """Ask what one box can do now, or which boxes can still do anything."""

    words = "options"
    box: Arg[BoxName | None] = None

    def answer(self, world: World) -> BoxOptions | TurnOptions:
        if self.box:
            return box_options(world, BOX.of(world, self.box))
        running = running_round(world)
        able = [box for box in world.find(Box, position=NOT_NONE) if _can_act(world, box)]
        return {
            "turn": name_by_id(world, Player, running.turn if running else None),
            "boxes": [box.name for box in able],
            "cells": place_names(world, [box.position for box in able if box.position]),
        }


def box_options(world: World, box: Box, *, ahead: bool = False) -> BoxOptions:
    marches, retreats = list(legal_marches(world, box, ahead=ahead)), legal_retreats(world, box)
    found = approaches(world, box, iter(marches), ahead=ahead)
    attacks = [(attack, attack.enemy.position or attack.origin) for attack in found]
    fights = (fight for fight in world.find(Fight) if fight.origin == box.position)
    can_join = any(Join(box=box.ref, cell=fight.id).is_legal(world) for fight in fights)
    is_stuck = not (marches or attacks or retreats or can_join)
    report: BoxOptions = {
        "box": box.name,
        "cell": box.position.mention(world) if box.position else None,
        "moves": moves_left(world, box),
        "marches": [{"cell": cell.mention(world), "cost": cost} for cell, cost in marches],
        "attacks": [
            {
                "box": attack.enemy.name,
                "cell": target.mention(world),
                "from": attack.origin.mention(world),
                "cost": attack.cost,
            }
            for attack, target in attacks
        ],
        "retreats": place_names(world, retreats),
        "can_join": can_join,
        "obstacles": [
            {"rule": found.rule.value, "why": found.why, "facts": world.plain(found.facts)}
            for found in (_obstacles(world, box, ahead) if is_stuck else ())
        ],
    }
    if box.position and not is_stuck:
        goals = (*(march.cell for march in marches), *(target for _, target in attacks), *retreats)
        report["picture"] = map_around(world, [box.position, *goals])
    return report


def _can_act(world: World, box: Box) -> bool:
    # An attack after a march needs the march, so only those from where it stands are tried.
    here = approaches(world, box, iter(()))
    return any(legal_marches(world, box)) or any(here) or bool(legal_retreats(world, box))


def _obstacles(world: World, box: Box, ahead: bool) -> Iterator[Violation]:
    """Yield the judge's objections to a single step: those to every step, or else to each."""
    steps: list[Position] = grid.neighbours(world, box.position) if box.position else []
    refusals = [
        list(Move.of(box, to, ahead=ahead).judge(world)) for to in steps if not to.in_citadel
    ]
    everywhere = set.intersection(*({v.rule for v in each} for each in refusals or [[]]))
    general = [
        v for each in refusals[:1] for v in each if v.rule in everywhere - {Rule.MOVE_BLOCKED}
    ]
    told: list[Violation] = []
    for found in general or [each[0] for each in refusals if each]:
        if not any(found.repeats(other) for other in told):
            told.append(found)
            yield found
