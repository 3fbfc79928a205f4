"""Recording captures whose skirmishes were not logged on the map."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import Arg, Typed
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import HERO, HeroName
from matchwar.war.combat import storms
from matchwar.war.map import grid
from matchwar.war.map.geography import Cell, Position
from matchwar.war.map.place_names import CellRef
from matchwar.war.prisoners import pinning, shutting_in
from matchwar.war.rows import Fight
from matchwar.war.territory import board, occupation


class Capture(Entry):
    """An entry by which a player may take a cell as a box of theirs would."""

    is_war = True
    carrying: Annotated[HeroName | None, Typed("with")] = None

    def judge_carried(self, world: World, player: Player) -> Iterator[Violation]:
        """Refuse a hero who could not be in a box of the player's."""
        if self.carrying:
            hero = HERO.of(world, self.carrying)
            yield from lives.judge_alive(hero)
            force = forces.force_of(world, hero)
            if force is None or forces.commander(world, force) != player:
                yield Violation(Rule.SKIRMISH_LINEUP, "not-theirs", hero=hero, player=player)

    def take_whole(self, world: World, player: Player, at: Position) -> None:
        """Take a cell with its citadel, which ends the side's storms for it."""
        was_held = board.counts_as_held(world, world.the(Cell, at), player.id)
        for storm in storms.open_storms(world):
            if storm.fortress == at and forces.allied(world, storm.attacker, player.id):
                shutting_in.free(world, storm)
                world.update(storms.step(world, storm), ending="fallen")
        self.take(world, player, (at, at.citadel), was_held=was_held)

    def take(
        self, world: World, player: Player, positions: tuple[Position, ...], *, was_held: bool
    ) -> None:
        """Clear some positions of one cell, and claim the cell."""
        for position in positions:
            world.drop(*world.find(Fight, id=position))
            occupation.lift(world, board.enemies_at(world, position, player.id))
            pinning.free(world, position)
        taker = player, lambda hero: hero.ref == self.carrying
        occupation.claim_cell(world, positions[0], [taker], anew=not was_held)


class Take(Capture):
    """Give cells to a player as if they had been won, lifting the enemies off them."""

    words = "take"
    changes_map = True
    player: Arg[PlayerName]
    cell: Arg[CellRef]
    more: Arg[tuple[CellRef, ...]] = ()

    def judge(self, world: World) -> Iterator[Violation]:
        for at in self._cells():
            if not grid.cell_at(world, at):
                yield Violation(Rule.MOVE_BLOCKED, "sea", place=at)
        yield from self.judge_carried(world, PLAYER.of(world, self.player))

    def enact(self, world: World) -> None:
        player, cells = PLAYER.of(world, self.player), self._cells()
        if cells[1:]:
            world.tell("cells-taken", player=player, count=len(cells), places=cells)
        else:
            world.tell("cell-taken", player=player, place=cells[0])
        for at in cells:
            self.take_whole(world, player, at)

    def _cells(self) -> list[Position]:
        return list(dict.fromkeys(Position(cell).cell for cell in (self.cell, *self.more)))
