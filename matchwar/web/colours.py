"""The players' colours on a screen, which are those of the drawn map."""

from matchwar.core.world import World
from matchwar.pages.palette import colours, ink_on
from matchwar.reports.mentions import lords_of


def worn(world: World) -> dict[str, str]:
    """Give each player's `data-wears` by name: their colour, and the ink that reads on it."""
    own = colours([{"name": name, "lord": lord} for name, lord in lords_of(world).items()])
    return {name: f"{colour} {ink_on(colour)}" for name, colour in own.items()}
