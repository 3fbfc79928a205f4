"""The players' colours at a terminal, which are those of the drawn map."""

from matchwar.pages.palette import colours, ink_on
from matchwar.wording.blocks import Lords


def player_styles(lords: Lords) -> dict[str, str]:
    """Give each player a Rich style. The colour is behind the letters, to suit any background."""
    worn = colours([{"name": name, "lord": lord} for name, lord in lords.items()])
    return {name: f"{ink_on(colour)} on {colour}" for name, colour in worn.items()}
