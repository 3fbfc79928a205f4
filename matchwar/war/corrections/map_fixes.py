"""Corrections to boxes, cells, fights and patents. Each sets what it says, and wins nothing."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Count, Whole
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PLAYER, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import BOX, BoxName
from matchwar.war.map import grid
from matchwar.war.map.geography import Cell, Position, Province
from matchwar.war.map.place_names import CellRef, ProvinceName
from matchwar.war.rows import FULL_MOVES, Fight
from matchwar.war.territory import board, occupation


class FixBox(Entry):
    """Set a box's count, moves or position, or lift it off the map."""

    words = "fix box"
    changes_map = True
    is_correction = True
    box: Arg[BoxName]
    unnamed: Count | None = None
    moves: Annotated[int, Whole(0, FULL_MOVES)] | None = None
    at: CellRef | None = None
    lift: bool = False

    def judge(self, world: World) -> Iterator[Violation]:
        if self.unnamed is None and self.moves is None and not (self.at or self.lift):
            raise Unusable("option-needed", options=["unnamed", "moves", "at", "lift"])
        if self.at and self.lift:
            raise Unusable("options-clash", options=["at", "lift"])
        if self.at:
            box, at = BOX.of(world, self.box), Position(self.at)
            yield from board.judge_ground(world, at, box.player)
            yield from board.judge_stack(world, at, box.player, int(at != box.position))

    def enact(self, world: World) -> None:
        box = BOX.of(world, self.box)
        if self.unnamed is not None:
            forces.recount(world, box, self.unnamed)
            world.tell("box-counted", box=box, count=self.unnamed)
        if self.moves is not None:
            world.update(box, moves=self.moves)
            world.tell("moves-left", box=box, moves=self.moves)
        if self.lift:
            occupation.lift(world, [box])
        if self.at and (at := Position(self.at)) != box.position:
            if forces.is_empty(world, world.fresh(box)):
                world.tell("box-destroyed", box=box)
                return
            occupation.relocate(world, box, at)
            world.tell("placed", boxes=[box], place=at)
            if not forces.allied(world, board.holder(world, at), box.player):
                world.update(world.the(Cell, at), holder=box.player)


class FixCell(Entry):
    """Set who holds a cell, lifting the enemies off it."""

    words = "fix cell"
    is_correction = True
    cell: Arg[CellRef]
    player: Arg[PlayerName]

    def judge(self, world: World) -> Iterator[Violation]:
        if not grid.cell_at(world, Position(self.cell)):
            yield Violation(Rule.MOVE_BLOCKED, "sea", place=Position(self.cell))

    def enact(self, world: World) -> None:
        at, player = Position(self.cell), PLAYER.of(world, self.player)
        occupation.lift(world, board.enemies_at(world, at, player.id))
        # An empty citadel goes with its city.
        if not at.in_citadel:
            world.update(world.the(Cell, at), holder=player.id)
            world.headline("cell-taken", player=player, place=at)


class FixFight(Entry):
    """Call off the fight, or the retreat that is owed, in a cell."""

    words = "fix fight"
    is_correction = True
    cell: Arg[CellRef]

    def enact(self, world: World) -> None:
        at = Position(self.cell)
        fight = world.get(Fight, at) or world.get(Fight, at.citadel)
        if fight is None:
            raise Unusable(
                "no-fight", [other.id for other in world.find(Fight)], place=world.plain(at)
            )
        world.drop(fight)
        world.tell("fight-called-off", place=fight.id)


class FixPatent(Entry):
    """Set who holds a province's patent, and leave its cells alone."""

    words = "fix patent"
    is_correction = True
    province: Arg[ProvinceName]
    player: Arg[PlayerName]

    def enact(self, world: World) -> None:
        player = PLAYER.of(world, self.player)
        province = world.update(world.the(Province, self.province), patent=player.id)
        world.tell("patent-won", player=player, province=province)
