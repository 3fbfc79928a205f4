"""Players, their homes, and who serves whom."""

from collections.abc import Iterator
from itertools import count

from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.kinds import Name
from matchwar.core.names import require_distinct
from matchwar.core.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.rows import naming
from matchwar.core.rules import Rule
from matchwar.core.store import ANY
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.war import captivity, forces
from matchwar.war.geography import Cell
from matchwar.war.rows import Box, Fight
from matchwar.war.words import DUCHY, DuchyName, require_free_force_name


class PlayerAdd(Entry):
    words = "player add"
    names: Arg[tuple[Name, ...]]
    home: DuchyName | None = None
    lord: PlayerName | None = None

    def judge(self, world: World) -> Iterator[Violation]:
        if self.lord and (lord := PLAYER.of(world, self.lord)).lord:
            yield Violation(Rule.SIDE_MIXED, "vassal", player=lord)

    def enact(self, world: World) -> None:
        lord = PLAYER.of(world, self.lord) if self.lord else None
        players = new_players(world, list(self.names), self.home, lord)
        world.tell("players-added", players=players)
        if lord:
            world.tell("sworn", players=players, lord=lord)
        if self.home:
            world.tell("home", players=players, duchy=DUCHY.of(world, self.home))
        world.answer["players"] = players


def new_players(
    world: World, names: list[str], home: str | None = None, lord: Player | None = None
) -> list[Player]:
    require_distinct(names)
    for name in names:
        require_free_force_name(world, name)
    ranks = count(max((player.joined for player in world.find(Player)), default=0) + 1)
    return [
        world.put(
            Player(
                id, **naming(name), joined=next(ranks), lord=lord.id if lord else None, home=home
            )
        )
        for id, name in zip(world.new_ids(Player, names), names, strict=True)
    ]


class PlayerRename(Entry):
    words = "player rename"
    player: Arg[PlayerName]
    name: Arg[Name]

    def enact(self, world: World) -> None:
        player = PLAYER.of(world, self.player)
        require_free_force_name(world, self.name, player)
        world.update(player, **naming(self.name))
        world.tell("renamed", old=player, new=self.name)


class PlayerHome(Entry):
    words = "player home"
    player: Arg[PlayerName]
    duchy: Arg[DuchyName]

    def enact(self, world: World) -> None:
        player = world.update(PLAYER.of(world, self.player), home=self.duchy)
        world.tell("home", players=[player], duchy=DUCHY.of(world, self.duchy))


class PlayerSwear(Entry):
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
    for fight in world.find(Fight)[:1]:
        yield Violation(Rule.SIDE_MIXED, "fight", place=fight.id)
    for position in dict.fromkeys(b.position for b in world.find(Box, player=player.id)):
        others = {box.player for box in world.find(Box, position=position)} if position else set()
        if any(forces.side_of(world, other) != side for other in others - {player.id}):
            yield Violation(Rule.SIDE_MIXED, "together", player=player, place=position)


def realign(world: World) -> None:
    """After a change of sides each box holds its cell, and nobody keeps a friend in prison."""
    for box in world.find(Box, position=ANY):
        cell = world.get(Cell, box.position)
        if cell and not forces.allied(world, cell.holder, box.player):
            world.update(cell, holder=box.player)
    captivity.free_own_side(world)
