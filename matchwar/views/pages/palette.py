"""The players' colours, chosen to stay apart under the common kinds of colour blindness."""

from collections.abc import Sequence

from matchwar.core.facts import Data

# The first are Okabe and Ito's. A player keeps their place, so a new oath recolours nobody else.
_COLOURS = (
    "#0072b2", "#d55e00", "#009e73", "#f0e442", "#cc79a7", "#56b4e9",
    "#e69f00", "#332288", "#882255", "#222222", "#117733", "#bbbbbb",
)  # fmt: skip
_BLACK, _WHITE = "#000000", "#ffffff"


def colours(players: Sequence[Data]) -> dict[str, str]:
    """A vassal wears a lighter or a darker shade of the lord's colour."""
    own = {}
    for place, player in enumerate(players):
        lap, index = divmod(place, len(_COLOURS))
        own[player["name"]] = _mixed(_COLOURS[index], _WHITE, lap / (lap + 2))
    worn = dict(own)
    for lord, colour in own.items():
        vassals = [player["name"] for player in players if player["lord"] == lord]
        worn.update(zip(vassals, _shades(colour, len(vassals)), strict=True))
    return worn


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on the colour."""
    return _BLACK if _is_light(colour) else _WHITE


def _shades(colour: str, count: int) -> list[str]:
    """By turns lighter and darker, beginning on the side that has more room."""
    ends = (_BLACK, _WHITE) if _is_light(colour) else (_WHITE, _BLACK)
    steps = (count + 1) // 2
    return [_mixed(colour, ends[i % 2], 0.8 * (i // 2 + 1) / (steps + 1)) for i in range(count)]


def _is_light(colour: str) -> bool:
    red, green, blue = _channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue > 135


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
