"""The dice among a line's words, and new dice for an old entry."""

import re
from collections.abc import Sequence
from itertools import takewhile

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Kind
from matchwar.elements.battle.unit_names import DICE
from matchwar.elements.game.card_names import DIE

MELEES = ("cards melee", "cards thorns")
ROLLED = (*MELEES, "cards cast", "cards bonus", "cards use")
"""The entries that may have dice."""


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


def rethrown(entry: Entry, throws: Sequence[str], number: int) -> Entry:
    """Return entry `number` with other dice: a pair for each target, or its one die."""
    if die := getattr(entry, "die", None):
        return entry.model_copy(update={"die": int(_replaced([str(die)], throws, DIE, number)[0])})
    if blows := getattr(entry, "blows", None):
        return entry.model_copy(update={"blows": _replaced(blows, paired(throws), DICE, number)})
    aims = getattr(entry, "aims", ())
    return entry.model_copy(update={"aims": _replaced(aims, throws, DIE, number)})


def _replaced(words: Sequence[str], new: Sequence[str], kind: Kind, number: int) -> tuple[str, ...]:
    old = list(filter(is_throw, words))
    if not old:
        raise Unusable("diceless", number=number)
    if len(new) != len(old):
        raise Unusable("other-dice", number=number, dice=" ".join(old))
    thrown = iter(new)
    return tuple(str(kind.read(next(thrown))) if is_throw(word) else word for word in words)
