"""Who logged what. An author is kept as a player's id, and shown under today's name."""

from matchwar.core.players import PLAYER, Player
from matchwar.core.spelling.folding import fold
from matchwar.core.state.store import Store
from matchwar.core.world import World
from matchwar.ledger.journal import Journal


def author_called(store: Store, typed: str | None, judged: World | None = None) -> int | None:
    """Find the player whom `--by` means: one at the table, or one whom the judged entry seats."""
    if typed is None:
        return None
    for player in judged.written(Player) if judged else ():
        if player.folded == fold(typed) and not store.get(Player, player.id):
            return player.id
    return PLAYER.of(World(store), typed).id


def players_today(store: Store, journal: Journal) -> dict[int, Player]:
    """Map each id that a player has had to who that is today. A merged one is the survivor."""
    players = {player.id: player for player in store.find(Player)}
    for merge in reversed(list(journal.of_command("player merge"))):
        duplicate, survivor = (
            int(merge.entry[role].removeprefix(f"@{Player.tag}"))
            for role in ("duplicate", "player")
        )
        players[duplicate] = players[survivor]
    return players
