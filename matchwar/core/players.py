"""The people at the table, who play both games."""

from typing import Annotated

from matchwar.core.phrases.names import NameOf
from matchwar.core.state.overlay import Overlay
from matchwar.core.state.rows import Named

PlayerId = Annotated[int, "players"]


class Player(Named, table="players"):
    """One person at the table, with the counts of their unnamed matches."""

    tag = "p"

    joined: int
    """The order of joining, which an inserted entry can make differ from that of the ids."""
    lord: PlayerId | None = None
    home: str | None = None
    # The rest count unnamed matches. `mustered` is how many the others must add up to.
    reserve: int = 0
    fallen: int = 0
    buried: int = 0
    mustered: int = 0

    @property
    def side(self) -> int:
        """The id of the player who leads this one's side: their lord's, or their own."""
        return self.lord or self.id


def players(world: Overlay) -> list[Player]:
    """Return every player, in the order of joining."""
    return sorted(world.find(Player), key=lambda player: player.joined)


PLAYER = NameOf("PLAYER", Player)
PlayerName = Annotated[str, PLAYER]
