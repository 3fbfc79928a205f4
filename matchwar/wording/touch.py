"""What is said otherwise on a phone, where a button takes the place of a command."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from matchwar.wording.language import N_

FACTS = {
    "may-play-off": N_("The draw stands, or {pairs:pairs} of survivors may play it off."),
    "fortress-yields": N_("That wins the fortress, unless it has a citadel to storm."),
    "turn-abandoned": N_("It was the turn of {player}. Pass it on."),
    "deploy": N_("Put your boxes on the map, and then begin the first turn."),
    "coronation-to-finish": N_("It can be finished once a turn has passed."),
    "enter-now": N_("Now choose the entrants."),
    "last-unnamed": N_("One match is left. Give it a name."),
    "game-started": N_("{first} and {second} begin a game. Deal the lands."),
    "field-won": N_("{player} wins the battle."),
    "field-empty": N_("Nobody is left, so {player} keeps the land."),
    "rebirth-offered": N_("{unit} may be reborn now."),
    "pact-offered": N_("{ally} may die instead."),
    "invention-by-hand": N_("Tap any card that died."),
}

_is_by_touch = ContextVar("is_by_touch", default=False)


@contextmanager
def by_touch() -> Iterator[None]:
    """Word everything inside it for a phone's page."""
    token = _is_by_touch.set(True)
    try:
        yield
    finally:
        _is_by_touch.reset(token)


def is_by_touch() -> bool:
    return _is_by_touch.get()
