"""The names of classes, abilities and effects."""

from collections.abc import Sequence

from matchwar.elements.battle.battles import OUTCOME
from matchwar.elements.game.features import EFFECTS, ELEMENTS, RUSSIAN
from matchwar.wording.language import N_, spoken
from matchwar.wording.sentences import _, local

_RUSSIAN = EFFECTS | ELEMENTS | RUSSIAN
_REASONS = {
    "native": N_("own land"),
    "outclassed": N_("level 1 never kills level 10"),
}


def feature(id: str | Sequence[str] | None) -> str:
    """Name a class, element, ability or effect, or a list of them."""
    if id is not None and not isinstance(id, str):
        return ", ".join(map(feature, id)) or "-"
    if id in _REASONS:
        return _(_REASONS[id])
    if id is None or spoken() != "ru":
        return id or "-"
    parts = (_RUSSIAN[p].partition("|")[0].lower() if p in _RUSSIAN else p for p in id.split(":"))
    return ":".join(parts)


def outcome(id: str) -> str:
    """Give a battle's outcome as it is typed in the language being spoken."""
    return local([id, *OUTCOME.russian[id]])
