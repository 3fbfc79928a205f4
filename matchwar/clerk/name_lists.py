"""Several names in a row, as people list them: `Аня, Боря и Вика`, or `Oak 6, Elm 3`."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from matchwar.clerk.parsing import arguments_and_options
from matchwar.core.errors import Unusable
from matchwar.core.phrases.importing import UNITS
from matchwar.core.phrases.kinds import NewName
from matchwar.core.phrases.phrase import Phrase, slots
from matchwar.core.players import PLAYER
from matchwar.core.spelling.folding import fold, is_cyrillic
from matchwar.war.armies.army_names import Recruit

AND = ("и", "and", "&", "+")
_MARKS = re.compile(rf"(?:[-–—:=] |[–—:=])?\(?([0-9]+) ?(?:(?:{UNITS})\.?)?\)?")
"""What may follow a hero's name: `6`, `: 6`, `— 6`, `(6 kills)`. With a capital, Mark is a hero."""
_LONGEST_MARKS = 3


def separated(
    model: type[Phrase], words: Sequence[str], is_taken: Callable[[str], bool]
) -> list[str]:
    """Leave only the names in a command's list, and give each new hero its marks.

    `is_taken` says whether a hero or a card has a name. After `--` every word is a name.
    """
    if not model.lists_names():
        return list(words)
    said, options = arguments_and_options(model, list(words))
    names = _names(model, said, is_taken)
    return list(words) if names == said else [*names, *options]


def _names(model: type[Phrase], said: list[str], is_taken: Callable[[str], bool]) -> list[str]:
    *before, kind = (slot.kind for slot in slots(model) if not slot.flag)
    are_new = isinstance(kind, NewName | Recruit)
    words = [
        name
        for place, word in enumerate(said)
        for name in _parted(word, is_new=are_new and place >= len(before))
    ]
    names = [
        word
        for place, word in enumerate(words)
        if not (0 < place < len(words) - 1 and fold(word) in AND)
        or (not are_new and kind is not PLAYER and is_taken(word))
    ]
    if isinstance(kind, Recruit):
        return [*names[: len(before)], *_with_marks(names[len(before) :])]
    return names


def _parted(word: str, *, is_new: bool) -> list[str]:
    """Part a word at its commas. But `[kt,` is Хлеб on the wrong layout, and `7,0` a number."""
    if word in (",", ";"):
        return []
    if not (is_new or word[:1].isupper() or is_cyrillic(word)):
        return [word]
    # In `Witch:7,Mage` and `Witch,Mage` the comma brings in a trait.
    parts = re.split(r"[,;] +|,(?=[A-ZА-ЯЁ])", word) if is_new else [word]
    return [re.sub("(?<=.)[,;]$", "", part) for part in parts]


def _with_marks(recruits: list[str]) -> list[str]:
    """Join each name and the number after it, as `Oak:6`."""
    joined: list[str] = []
    place = 0
    while place < len(recruits):
        name, colon, rest = recruits[place].partition(":")
        takes_marks = colon or not name.isdecimal()
        after = recruits[place + 1 : place + 1 + _LONGEST_MARKS] if takes_marks else []
        readings = (
            (count, _MARKS.fullmatch(" ".join([rest, *after[:count]]).strip()))
            for count in range(len(after), -1, -1)
        )
        count, marks = next((one for one in readings if one[1]), (0, None))
        joined.append(f"{name}:{marks[1]}" if marks else recruits[place])
        place += 1 + count
    _require_no_number(joined)
    return joined


def _require_no_number(names: list[str]) -> None:
    for name, number in pairwise(names):
        if number.isdecimal() and not name.isdecimal():
            raise Unusable("number-as-hero", name=name.partition(":")[0], number=number)
