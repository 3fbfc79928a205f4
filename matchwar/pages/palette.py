"""The players' colours, chosen to stay apart under the common kinds of colour blindness."""

from collections.abc import Sequence

from matchwar.reports.war.map.map import MapPlayer

# As tints on the map, any two are at least 10 apart in CIELAB, under simulated protanopia,
# deuteranopia and tritanopia too. They go by seat, so a new oath recolours only the vassal.
_COLOURS = (
    "#0077bb", "#d81b60", "#ffc33b", "#999933", "#490092", "#33bbee",
    "#7a4a12", "#cc79a7", "#222222", "#ee6677", "#8400cd", "#9f0162",
)  # fmt: skip
_BLACK, _WHITE = "#000000", "#ffffff"


def colours(players: Sequence[MapPlayer]) -> dict[str, str]:
    """Give each player a colour. A vassal wears a lighter or a darker shade of the lord's."""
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
    """Choose black or white, whichever reads better on the colour."""
    return _BLACK if _is_light(colour) else _WHITE


def _shades(colour: str, count: int) -> list[str]:
    """Make shades by turns lighter and darker, beginning on the side that has more room."""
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
