"""Reading the map: who stands where, who holds what, and who is surrounded."""

from collections.abc import Iterator

from matchwar.core.house import house_rule
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.engagements import phase
from matchwar.war.armies.forces import allied
from matchwar.war.map.geography import Cell, Position, Terrain
from matchwar.war.map.grid import around, cell_at, is_fortified, neighbours, room
from matchwar.war.rows import CITADEL_STAGES, RETREAT, Box, Fight, Phase, Stage, StormRecord

_SIEGE_STATES: dict[str, str] = {
    Stage.STREETS: "streets",
    RETREAT: "streets",
    Stage.CITADEL_WALLS: "citadel",
    Stage.CITADEL_STREETS: "citadel-streets",
}


def boxes_at(world: World, position: Position) -> list[Box]:
    return world.find(Box, position=position)


def enemies_at(world: World, position: Position, player: int) -> list[Box]:
    return [box for box in boxes_at(world, position) if not allied(world, box.player, player)]


def holder(world: World, position: Position) -> int | None:
    """Return the id of the player who holds a position. An empty citadel goes with its city."""
    if position.in_citadel and (boxes := boxes_at(world, position)):
        return boxes[0].player
    cell = cell_at(world, position)
    return cell.holder if cell else None


def is_enemy_held(world: World, position: Position, player: int) -> bool:
    held_by = holder(world, position)
    return held_by is not None and not allied(world, held_by, player)


def counts_as_held(world: World, cell: Cell, player: int) -> bool:
    """Say whether a player's side holds a cell, for a patent or the crown.

    A house rule lets an enemy's citadel spoil a city.
    """
    if cell.terrain is Terrain.CITY and house_rule(world, "citadel-blocks") == "on":
        is_stormed = any(
            storm.stage in CITADEL_STAGES and not allied(world, storm.defender, player)
            for storm in storms_at(world, cell.id)
        )
        if is_stormed or enemies_at(world, cell.id.citadel, player):
            return False
    return allied(world, cell.holder, player)


def storms_at(world: World, fortress: Position) -> list[StormRecord]:
    """List the storms off the map that are open for a fortress."""
    return [storm for storm in world.find(StormRecord, ending=None) if storm.fortress == fortress]


def close_fight_at(world: World, position: Position) -> Fight | None:
    fight = world.get(Fight, position)
    return fight if fight and fight.is_close else None


def is_surrounded(world: World, position: Position) -> bool:
    """Say whether the boxes in a position have enemies on all the land around them."""
    boxes = boxes_at(world, position)
    if not boxes:
        return False
    player = boxes[0].player
    if position.in_citadel and is_enemy_held(world, position.cell, player):
        return True
    land = [near for near in around(world, position.cell) if cell_at(world, near)]
    return all(enemies_at(world, near, player) for near in land)


def is_besieged(world: World, cell: Cell) -> bool:
    return cell.is_fortress and siege_state(world, cell.id) != "open"


def siege_state(world: World, fortress: Position) -> str:
    """Return the stage of a fortress's storm, or else `citadel`, `besieged` or `open`."""
    for position in (fortress, fortress.citadel):
        if fight := close_fight_at(world, position):
            return fight.stage
    garrison = boxes_at(world, fortress.citadel)
    if garrison and is_enemy_held(world, fortress, garrison[0].player):
        return "citadel"
    for storm in storms_at(world, fortress):
        return _SIEGE_STATES.get(storm.stage, "besieged")
    return "besieged" if is_surrounded(world, fortress) else "open"


def opening_stage(world: World, origin: Position, target: Position) -> Stage:
    """Return the stage at which an attack from one position on another begins."""
    if origin.in_citadel:
        return Stage.STREETS
    if target.in_citadel:
        return Stage.CITADEL_WALLS
    return Stage.WALLS if is_fortified(world, target) else Stage.FIELD


def judge_ground(world: World, position: Position, player: int) -> Iterator[Violation]:
    """Refuse sea, land off the grid and an enemy's position. Even a correction obeys this."""
    if not cell_at(world, position):
        yield Violation(Rule.MOVE_BLOCKED, "sea", place=position)
    elif not position.on_grid:
        yield Violation(Rule.MOVE_BLOCKED, "off-grid", place=position)
    elif enemies := enemies_at(world, position, player):
        yield Violation(Rule.MOVE_BLOCKED, "enemy", place=position, box=enemies[0])


def judge_entering(world: World, position: Position, player: int) -> Iterator[Violation]:
    """Refuse a position that a box cannot stand in, or that a close fight is open in."""
    blocked = list(judge_ground(world, position, player))
    yield from blocked
    if not blocked and close_fight_at(world, position):
        yield Violation(Rule.MOVE_BLOCKED, "fight", place=position)


def judge_stack(world: World, position: Position, player: int, coming: int) -> Iterator[Violation]:
    """Refuse `coming` more boxes where there is no room for them."""
    friends = [box for box in boxes_at(world, position) if allied(world, box.player, player)]
    if coming and len(friends) + coming > room(world, position):
        ours = position.in_citadel or phase(world) is not Phase.DEPLOY
        yield Violation(Rule.STACK_LIMIT, ours=ours, place=position, most=room(world, position))


def judge_no_retreat_near(world: World, *positions: Position | None) -> Iterator[Violation]:
    """Refuse while a retreat is owed at or beside these positions, or anywhere if none."""
    for fight in world.find(Fight):
        if fight.owing and (
            not positions or {fight.id, *neighbours(world, fight.id)} & {*positions}
        ):
            box = world.the(Box, fight.owing[0])
            yield Violation(Rule.RETREAT_OWED, ours=True, box=box, place=fight.id)
