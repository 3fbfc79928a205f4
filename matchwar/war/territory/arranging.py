"""Making a player's boxes match the table, after marches that nobody logged."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import Field

from matchwar.core.errors import Unusable
from matchwar.core.house import house_rule
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import TO, Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.engagements import judge_engaged
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box
from matchwar.war.territory import board, occupation, placing
from matchwar.war.territory.deploying import Posts, muster, positions


class Plan(NamedTuple):
    moved: list[tuple[Box, Position]]
    unfilled: list[Position]
    """The cells that no box on the map is left for."""
    lifted: list[Box]
    """The player's own that are left over, and the enemies in the way."""

    @property
    def filled(self) -> list[Position]:
        return [*(at for _box, at in self.moved), *self.unfilled]


class Arrange(Entry):
    """Say where a player's boxes stand. Each goes to the nearest cell, and the rest are lifted."""

    words = "arrange"
    changes_map = True
    is_march = True
    little_words = TO
    player: Arg[PlayerName]
    cells: Arg[Posts] = Field(min_length=1)

    def judge(self, world: World) -> Iterator[Violation]:
        player = PLAYER.of(world, self.player)
        plan = self._plan(world, player)
        leaving = [*(box for box, _at in plan.moved), *plan.lifted]
        yield from judge_engaged(world, *leaving)
        emptied = world.trial()
        for box in leaving:
            occupation.relocate(emptied, box, None)
        for at, count in Counter(plan.filled).items():
            if board.close_fight_at(world, at) and board.boxes_at(emptied, at):
                yield Violation(Rule.MOVE_BLOCKED, "fight", place=at)
            yield from board.judge_stack(emptied, at, player.id, count)
            yield from placing.judge_territory(world, player, at)

    def enact(self, world: World) -> None:
        player = PLAYER.of(world, self.player)
        plan = self._plan(world, player)
        come = muster(world, player, len(plan.unfilled))
        placed = [*plan.moved, *zip(come, plan.unfilled, strict=True)]
        world.headline("arranged", player=player, count=len(placed))
        occupation.lift(world, plan.lifted)
        # All stand in their places before any takes its cell, for a patent may need them all.
        for box, at in placed:
            occupation.relocate(world, box, at)
        for box, at in placed:
            occupation.take_cell(world, at, occupation.claimants(world, [box]))
        world.answer["placed"] = [{"box": box, "cell": at} for box, at in placed]
        world.answer["lifted"] = plan.lifted

    def _plan(self, world: World, player: Player) -> Plan:
        unfilled, loose = self._posts(world), []
        for box in sorted(world.find(Box, player=player.id), key=lambda box: box.id):
            if box.position in unfilled:
                unfilled.remove(box.position)
            elif box.position and not box.position.in_citadel:
                loose.append(box)
        enemies = [box for at in unfilled for box in board.enemies_at(world, at, player.id)]
        moved = []
        for box, at in _nearest_first(world, loose, unfilled):
            if box in loose and at in unfilled:
                loose.remove(box)
                unfilled.remove(at)
                moved.append((box, at))
        return Plan(moved, unfilled, [*loose, *dict.fromkeys(enemies)])

    def _posts(self, world: World) -> list[Position]:
        posts = positions(self.cells)
        for at in posts:
            if at.in_citadel:
                raise Unusable("arranged-citadel", place=at.cell.mention(world))
            if not grid.cell_at(world, at):
                raise Unusable("is-sea", cell=str(at))
            if not at.on_grid:
                raise Unusable("off-grid", place=at.mention(world))
        return posts


def _nearest_first(
    world: World, boxes: list[Box], cells: list[Position]
) -> list[tuple[Box, Position]]:
    """Pair every box with every cell, by the steps between them and then by the box's age."""
    has_diagonals = house_rule(world, "diagonals") == "on"

    def steps(pair: tuple[Box, Position]) -> int:
        box, at = pair
        assert box.position
        apart = [abs(one - other) for one, other in zip(box.position.xy, at.xy, strict=True)]
        return max(apart) if has_diagonals else sum(apart)

    return sorted(((box, at) for box in boxes for at in dict.fromkeys(cells)), key=steps)
