"""The course of a fight for a position, from the first blow to the advance."""

from collections.abc import Iterator

from matchwar.core.house import house_rule
from matchwar.core.state.store import NOT_NONE
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces
from matchwar.war.armies.engagements import judge_engaged, moves_left
from matchwar.war.combat import ways_out
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.prisoners import pinning
from matchwar.war.rows import Box, Fight, Stage
from matchwar.war.territory import board, moves, occupation

MOST_ATTACKERS = 2


def attackers(world: World, fight: Fight) -> list[Box]:
    """List a fight's attacking boxes that still stand where the attack came from."""
    boxes = (world.the(Box, id) for id in fight.attackers)
    return [box for box in boxes if box.position == fight.origin]


def judge_step(world: World, box: Box, target: Position) -> Iterator[Violation]:
    """Refuse an attack by a box that lacks the moves to enter the target."""
    cost, left = grid.step_cost(world, target), moves_left(world, box)
    if cost > left:
        yield Violation(Rule.ATTACK_MOVES, ours=left > 0, box=box, cost=cost, left=left)


def judge_joining(world: World, box: Box, fight: Fight) -> Iterator[Violation]:
    """Refuse to let a box into a fight that is full, or that it is not free or able to reach."""
    if len(fight.attackers) >= MOST_ATTACKERS and box.id not in fight.attackers:
        yield Violation(Rule.SIEGE_JOIN, "full", ours=True, boxes=attackers(world, fight))
    yield from judge_engaged(world, box)
    yield from judge_step(world, box, fight.id)


def join(world: World, box: Box, fight: Fight) -> Fight:
    """Add a box to a fight's attackers, for the price of the step."""
    moves.spend(world, box, grid.step_cost(world, fight.id))
    world.tell("joined", box=box, place=fight.id)
    return world.update(fight, attackers=(*fight.attackers, box.id))


def clear_empty_boxes(world: World) -> None:
    """Lift the empty boxes off the map, and free the prisoners whom that leaves unguarded."""
    for box in world.find(Box, unnamed=0, position=NOT_NONE):
        if box.position and forces.is_empty(world, box):
            occupation.relocate(world, box, None)
            if not board.boxes_at(world, box.position):
                pinning.free(world, box.position)


def advance(world: World, fight: Fight) -> None:
    """End a fight whose defenders are gone, and move the winners in unless they hold back."""
    world.drop(fight)
    winners = attackers(world, fight)
    if fight.id.in_citadel:
        world.tell("citadel-fell", place=fight.id.cell, boxes=winners)
        if house_rule(world, "citadel-blocks") == "on":
            occupation.take_cell(
                world, fight.id.cell, occupation.claimants(world, winners), anew=True
            )
    elif fight.hold and not fight.is_close:
        world.tell("held-back", boxes=winners, place=fight.origin)
    else:
        world.tell("advanced", boxes=winners, place=fight.id)
        occupation.enter(world, winners, fight.id)
        if garrison := board.enemies_at(world, fight.id.citadel, winners[0].player):
            world.tell("citadel-holds", boxes=garrison)


def review(world: World, fight: Fight) -> Fight | None:
    """Bring a fight up to date and return it, or None if it has ended for want of a party.

    Defenders with no way out stop retreating, and fight on.
    """
    present = {box.id: box for box in board.boxes_at(world, fight.id)}
    attacking = attackers(world, fight)
    owing = tuple(id for id in fight.owing if id in present)
    is_contested = bool(attacking) and bool(board.enemies_at(world, fight.id, attacking[0].player))
    if not is_contested or not (owing or fight.is_close):
        world.drop(fight)
        return None
    stage = fight.stage
    if owing and not ways_out.options(world, fight, present[owing[0]]):
        world.tell("cornered", boxes=[present[id] for id in owing], place=fight.id)
        owing, stage = (), stage if fight.is_close else Stage.INSIDE
    return world.update(
        fight, attackers=tuple(box.id for box in attacking), owing=owing, stage=stage
    )


def offer_retreat(world: World, fight: Fight) -> list[Position]:
    """Say who must retreat, and return their ways out, which all of them share."""
    boxes = [world.the(Box, id) for id in fight.owing]
    options = ways_out.options(world, fight, boxes[0])
    world.tell("must-retreat", boxes=boxes, place=fight.id, options=options)
    return options


def settle(world: World) -> None:
    """Lift empty boxes, and review every fight until none changes."""
    clear_empty_boxes(world)
    # One position's new fight inside may close the last way out of another.
    before = None
    while (open_fights := world.find(Fight)) != before:
        before = open_fights
        for fight in open_fights:
            review(world, fight)
