"""The names of classes, abilities and effects."""

import re
from collections.abc import Sequence

from matchwar.elements.game.card_names import CREATURE
from matchwar.elements.game.features import EFFECT_NOUNS, ELEMENTS, RUSSIAN
from matchwar.wording.language import N_, spoken
from matchwar.wording.sentences import _

_RUSSIAN = EFFECT_NOUNS | ELEMENTS | RUSSIAN
_TOWARDS = {"fire": "к огню", "sun": "к солнцу", "water": "к воде", "ice": "ко льду"}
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
    head, _colon, element = id.partition(":")
    word = _RUSSIAN[head].partition("|")[0].lower() if head in _RUSSIAN else head
    return f"{word} {_TOWARDS.get(element, f'к стихии «{element}»')}" if element else word


def fighter(name: str) -> str:
    """Name a creature, which in a question to the referee may be only described: (5,flying)."""
    if spoken() == "ru" and (described := re.fullmatch(r"\((\d.*)\)", name)):
        return CREATURE.in_russian(f":{described[1]}").replace(":", "(", 1) + ")"
    return name
