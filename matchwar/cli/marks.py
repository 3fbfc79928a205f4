"""A hero's marks, drawn in fives as they are on the match."""

from matchwar.wording.blocks import Match

_HEAD, _WOOD, _MARK = "●", "═", "╪"
_SHORTEST = 24


def tally(kills: int, room: int) -> str:
    """Draw as many of the marks as there is room for, and dots for the rest."""
    drawn = _WOOD.join(_MARK * min(5, kills - done) for done in range(0, min(kills, room), 5))
    return drawn if len(drawn) <= room else f"{drawn[: room - 1]}…"


def match_parts(match: Match, width: int) -> tuple[str, str]:
    """Draw a match's head, and its stick. That of a fallen hero is in two pieces."""
    stick = f"{_WOOD * 2}{tally(match.kills, width - 12)}{_WOOD}".ljust(_SHORTEST, _WOOD)
    return _HEAD, stick + ("╡ ╞══" if match.is_broken else _WOOD * 5)
