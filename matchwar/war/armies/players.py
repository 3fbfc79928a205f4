"""Seating players, renaming them, and setting their homes."""

from collections.abc import Iterator
from itertools import count

from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Name
from matchwar.core.phrases.names import require_no_look_alikes
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.state.rows import naming
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.army_names import require_free_force_name
from matchwar.war.map.place_names import DUCHY, DuchyName


class PlayerAdd(Entry):
    """Seat new players, perhaps with a home duchy or as a lord's vassals."""

    words = "player add"
    is_set_up = True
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
    """Make players, who join after all the others."""
    require_no_look_alikes(world, names)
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
    """Give a player another name."""

    words = "player rename"
    is_set_up = True
    admits_retired = True
    player: Arg[PlayerName]
    name: Arg[Name]

    def enact(self, world: World) -> None:
        player = PLAYER.of(world, self.player)
        require_free_force_name(world, self.name, player)
        world.update(player, **naming(self.name))
        world.tell("renamed", old=player, new=self.name)


class PlayerHome(Entry):
    """Set a player's home duchy."""

    words = "player home"
    is_set_up = True
    player: Arg[PlayerName]
    duchy: Arg[DuchyName]

    def enact(self, world: World) -> None:
        player = world.update(PLAYER.of(world, self.player), home=self.duchy)
        world.tell("home", players=[player], duchy=DUCHY.of(world, self.duchy))
