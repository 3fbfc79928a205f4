"""The names of classes, abilities and effects."""

import re
from collections.abc import Sequence

from matchwar.elements.battle.battles import OUTCOME
from matchwar.elements.game.features import EFFECTS, ELEMENTS, RUSSIAN
from matchwar.wording.language import N_, spoken
from matchwar.wording.sentences import _, local

_RUSSIAN = EFFECTS | ELEMENTS | RUSSIAN
_KEYWORDS_AFTER = {
    **dict.fromkeys(("--class", "--ability", "--strike"), RUSSIAN),
    **dict.fromkeys(("--add-effect", "--drop-effect"), EFFECTS),
    "--element": ELEMENTS,
}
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


def in_russian(before: list[str], word: str) -> str:
    """The next word of a `cards` command as it is typed in Russian, with its names untouched."""
    if before == ["cards", "result"] and word in OUTCOME.russian:
        return outcome(word)
    if before[-1] in ("--note", "--custom") or word.startswith(("--note=", "--custom=")):
        return word
    if before[-1] in _KEYWORDS_AFTER:
        word = _respelled(word, "^", _KEYWORDS_AFTER[before[-1]])
    elif before[1] in ("cast", "bonus") and len(before) == 3:
        word = _respelled(word, "^", RUSSIAN)
    return _respelled(_respelled(word, ",", RUSSIAN), ":", ELEMENTS)


def _respelled(word: str, after: str, russian: dict[str, str]) -> str:
    def spelling(id: re.Match[str]) -> str:
        return russian.get(id[0], id[0]).partition("|")[0].lower().replace(" ", "-")

    return re.sub(rf"(?<={after})[a-z-]+(?![^:,'\"])", spelling, word)
