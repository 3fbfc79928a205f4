"""Whose turn it is, and the moves that a box has left."""

from collections.abc import Iterator

from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.engagements import moves_left, running_round
from matchwar.war.rows import FULL_MOVES, Box, Phase


def judge_turn(world: World, player: int, *, ahead: bool = False) -> Iterator[Violation]:
    """Refuse a player whose turn it is not, unless they are moving ahead."""
    running = running_round(world)
    if running and running.phase is Phase.DEPLOY:
        yield Violation(Rule.TURN_ORDER, "deploy")
    elif running and running.turn != player and not ahead:
        current = world.get(Player, running.turn)
        yield Violation(Rule.TURN_ORDER, player=world.get(Player, player), current=current)


def spend(world: World, box: Box, moves: int) -> None:
    """Take moves from a box, down to none. In free play nothing is counted."""
    if running_round(world):
        world.update(box, moves=max(0, moves_left(world, box) - moves))


def refresh(world: World, boxes: list[Box]) -> None:
    """Give the boxes their full moves again."""
    for box in boxes:
        if box.moves != FULL_MOVES:
            world.update(box, moves=FULL_MOVES)
