"""The dice among a line's words, and new dice for an old entry."""

import re
from collections.abc import Sequence
from itertools import takewhile

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.phrase import Slot, slots
from matchwar.elements.battle.unit_names import DICE
from matchwar.elements.game.card_names import DIE


def dice_slot(model: type[Entry]) -> Slot | None:
    """Find the field that holds an entry's dice, if it may have any."""
    return next((slot for slot in slots(model) if slot.kind and slot.kind.dice), None)


def throws_pairs(model: type[Entry]) -> bool:
    """Say whether an entry has two dice for each target, as a melee does."""
    return any(slot.kind and slot.kind.dice == 2 for slot in slots(model))


def is_throw(word: str) -> bool:
    """Say whether a word is meant as one die or two. A 7 is, and gets its error later."""
    return bool(re.fullmatch("[0-9]([:-]?[0-9])?", word))


def paired(throws: Sequence[str]) -> list[str]:
    """Join dice that were typed apart, as in `3 2`."""
    pairs: list[str] = []
    for throw in throws:
        if pairs and len(pairs[-1]) == len(throw) == 1:
            pairs[-1] += throw
        else:
            pairs.append(throw)
    return pairs


def leading_throws(words: Sequence[str]) -> list[str]:
    return list(takewhile(is_throw, words))


def rethrown(entry: Entry, slot: Slot, throws: Sequence[str], number: int) -> Entry:
    """Return entry `number` with other dice in that field: a pair for each target, or one die."""
    old = getattr(entry, slot.name)
    if throws_pairs(type(entry)):
        return entry.model_copy(update={slot.name: _replaced(old, paired(throws), DICE, number)})
    new = _replaced(old if slot.many else [str(old)], throws, DIE, number)
    return entry.model_copy(update={slot.name: new if slot.many else int(new[0])})


def _replaced(words: Sequence[str], new: Sequence[str], kind: Kind, number: int) -> tuple[str, ...]:
    old = list(filter(is_throw, words))
    if not old:
        raise Unusable("diceless", number=number)
    if len(new) != len(old):
        raise Unusable("other-dice", number=number, dice=" ".join(old))
    thrown = iter(new)
    return tuple(str(kind.read(next(thrown))) if is_throw(word) else word for word in words)
