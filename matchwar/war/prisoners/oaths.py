"""Swearing to a lord and leaving one, and what a change of sides does."""

from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.state.store import NOT_NONE
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces
from matchwar.war.map.geography import Cell
from matchwar.war.prisoners import captivity
from matchwar.war.rows import Box, Fight


class PlayerSwear(Entry):
    """Make a player the vassal of a lord."""

    words = "player swear"
    player: Arg[PlayerName]
    lord: Arg[PlayerName]

    def judge(self, world: World) -> Iterator[Violation]:
        player, lord = PLAYER.of(world, self.player), PLAYER.of(world, self.lord)
        if lord.lord or lord == player:
            yield Violation(Rule.SIDE_MIXED, "vassal", player=lord)
        if world.find(Player, lord=player.id):
            yield Violation(Rule.SIDE_MIXED, "vassal", player=player)
        yield from judge_new_side(world, player, lord.id)

    def enact(self, world: World) -> None:
        player, lord = PLAYER.of(world, self.player), PLAYER.of(world, self.lord)
        world.tell("sworn", players=[player], lord=lord)
        world.update(player, lord=lord.id)
        realign(world)


class PlayerFree(Entry):
    """Release a vassal from their lord."""

    words = "player free"
    player: Arg[PlayerName]

    def judge(self, world: World) -> Iterator[Violation]:
        player = PLAYER.of(world, self.player)
        if not player.lord:
            raise Unusable("not-a-vassal", player=player.name)
        return judge_new_side(world, player, player.id)

    def enact(self, world: World) -> None:
        world.tell("independent", player=world.update(PLAYER.of(world, self.player), lord=None))
        realign(world)


def judge_new_side(world: World, player: Player, side: int) -> Iterator[Violation]:
    """Refuse a change of sides during a fight, or one that would leave enemies in one cell."""
    for fight in world.find(Fight)[:1]:
        yield Violation(Rule.SIDE_MIXED, "fight", place=fight.id)
    for position in dict.fromkeys(b.position for b in world.find(Box, player=player.id)):
        others = {box.player for box in world.find(Box, position=position)} if position else set()
        if any(forces.side_of(world, other) != side for other in others - {player.id}):
            yield Violation(Rule.SIDE_MIXED, "together", player=player, place=position)


def realign(world: World) -> None:
    """Give each box its cell and free friends from prison, after a change of sides."""
    for box in world.find(Box, position=NOT_NONE):
        cell = world.get(Cell, box.position)
        if cell and not forces.allied(world, cell.holder, box.player):
            world.update(cell, holder=box.player)
    captivity.free_own_side(world)
