"""What follows when boxes come and go: cells change hands, and provinces with them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal

from matchwar.core.house import house_rule
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.engagements import forfeit_playoff
from matchwar.war.map.geography import Cell, Position, Province
from matchwar.war.map.grid import is_fortified
from matchwar.war.rows import Box, Counterattack, Hero, Title
from matchwar.war.territory import board

Claimant = tuple[Player, Callable[[Hero], bool]]
"""A player who enters a cell, and the test of whether a hero is carried there."""
Claim = Literal["home", "charter"]


def lapse_counterattacks(world: World, *positions: Position | None) -> None:
    """End every right to counterattack from or into these positions."""
    world.drop(
        *(c for c in world.find(Counterattack) if c.origin in positions or c.target in positions)
    )


def relocate(world: World, box: Box, position: Position | None) -> None:
    """Move a box without taking any cell. None lifts it off the map."""
    lapse_counterattacks(world, world.fresh(box).position, position)
    forfeit_playoff(world, box)
    world.update(box, position=position)


def lift(world: World, boxes: Sequence[Box]) -> None:
    """Take boxes off the map, and say so."""
    for box in boxes:
        relocate(world, box, None)
    if boxes:
        world.tell("lifted", boxes=boxes)


def enter(world: World, boxes: Sequence[Box], position: Position) -> None:
    """Move boxes into a position, and take its cell."""
    for box in boxes:
        relocate(world, box, position)
    if not position.in_citadel:
        take_cell(world, position, claimants(world, boxes))


def claimants(world: World, boxes: Sequence[Box]) -> list[Claimant]:
    """Return the claim that each of these boxes makes on entering a cell."""
    return [(forces.commander(world, b), partial(forces.serves_in, world, force=b)) for b in boxes]


def take_cell(
    world: World, position: Position, takers: list[Claimant], *, anew: bool = False
) -> None:
    """Announce the fall of an enemy's fortress, if the cell is one, and claim the cell."""
    first = takers[0][0]
    if _is_enemy_fortress(world, position, first):
        world.tell("fortress-taken", player=first, place=position)
    claim_cell(world, position, takers, anew=anew)


def _is_enemy_fortress(world: World, position: Position, player: Player) -> bool:
    return is_fortified(world, position) and board.is_enemy_held(world, position, player.id)


def claim_cell(world: World, position: Position, takers: list[Claimant], *, anew: bool) -> None:
    """Give a cell to the first taker's side, and with it any patent that this wins.

    `anew` counts a cell as taken now, though the side held it already.
    """
    cell, first = world.the(Cell, position), takers[0][0]
    province = world.the(Province, cell.province)
    world.outdate_advice()
    is_stormed = _is_enemy_fortress(world, position, first)
    if not forces.allied(world, cell.holder, first.id):
        cell, anew = world.update(cell, holder=first.id), True
    if anew and position == province.capital and board.counts_as_held(world, cell, first.id):
        for taker in takers:
            if claim(world, province, taker):
                hand_over(world, [province], taker[0])
                return
    if forces.allied(world, province.patent, first.id) or not position.on_grid:
        return
    if not any(lacking(world, province, first)):
        world.update(province, patent=first.id)
        world.tell("patent-won", player=first, province=province)
    elif is_stormed:
        world.advise("patent-lacks", province=province, cells=[*lacking(world, province, first)])


def claim(world: World, province: Province, claimant: Claimant) -> Claim | None:
    """Say by what right, if any, the capital alone would win a claimant the province."""
    player, carries = claimant
    if player.home == province.duchy:
        return "home"
    return "charter" if any(map(carries, charter_bearers(world, province))) else None


def lacking(world: World, province: Province, player: Player) -> Iterator[Position]:
    """Yield the cells that a player's side still needs for a province's patent."""
    must_stand = house_rule(world, "patent-needs") == "standing"

    def is_won(cell: Cell) -> bool:
        stands = not must_stand or bool(board.boxes_at(world, cell.id))
        return stands and board.counts_as_held(world, cell, player.id)

    return (cell.id for cell in world.find(Cell, province=province.id) if not is_won(cell))


def charter_bearers(world: World, province: Province) -> list[Hero]:
    """List the heroes who have a charter for a province or for its duchy."""
    titles = world.find(Title, land=province.id, is_duchy=False)
    titles += world.find(Title, land=province.duchy, is_duchy=True)
    return list(dict.fromkeys(world.the(Hero, title.hero) for title in titles if title.charter))


def hand_over(world: World, provinces: Sequence[Province], player: Player) -> None:
    """Give a player these provinces' patents, and every cell of them with no enemy on it."""
    for province in provinces:
        world.update(province, patent=player.id)
        for cell in world.find(Cell, province=province.id):
            if not board.enemies_at(world, cell.id, player.id):
                world.update(cell, holder=player.id)
    if provinces:
        world.tell("handed-over", player=player, provinces=provinces)
