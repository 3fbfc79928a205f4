"""Recording a capture whose skirmishes were not logged on the map."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import Arg, Typed
from matchwar.core.players import PLAYER, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import HERO, HeroName
from matchwar.war.map import grid
from matchwar.war.map.geography import Cell, Position
from matchwar.war.map.place_names import CellRef
from matchwar.war.prisoners import pinning
from matchwar.war.rows import Fight, Hero
from matchwar.war.territory import board, occupation


class Take(Entry):
    """Give a cell to a player as if it had been won, lifting the enemies off it."""

    words = "take"
    is_war = True
    player: Arg[PlayerName]
    cell: Arg[CellRef]
    carrying: Annotated[HeroName | None, Typed("with")] = None

    def judge(self, world: World) -> Iterator[Violation]:
        player = PLAYER.of(world, self.player)
        if not grid.cell_at(world, Position(self.cell)):
            yield Violation(Rule.MOVE_BLOCKED, "sea", place=Position(self.cell))
        for hero in self._carried(world):
            yield from lives.judge_alive(hero)
            force = forces.force_of(world, hero)
            if force is None or forces.commander(world, force) != player:
                yield Violation(Rule.SKIRMISH_LINEUP, "not-theirs", hero=hero, player=player)

    def enact(self, world: World) -> None:
        player, at = PLAYER.of(world, self.player), Position(self.cell).cell
        was_held = board.counts_as_held(world, world.the(Cell, at), player.id)
        world.tell("cell-taken", player=player, place=at)
        for position in (at, at.citadel):
            world.drop(*world.find(Fight, id=position))
            occupation.lift(world, board.enemies_at(world, position, player.id))
            pinning.free(world, position)
        taker = player, lambda hero: hero in self._carried(world)
        occupation.claim_cell(world, at, [taker], anew=not was_held)

    def _carried(self, world: World) -> list[Hero]:
        return [HERO.of(world, self.carrying)] if self.carrying else []
