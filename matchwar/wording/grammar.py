"""A name's case, gender and number in a Russian sentence, or None where they are not certain.

`core.declension` accepts every form that a player might mean. Here only one will do.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar, get_args

from matchwar.core.spelling.declension import Case, dictionary

if TYPE_CHECKING:
    from pymorphy3.analyzer import Parse

T = TypeVar("T")
Gender = Literal["masc", "femn", "neut", "plur"]
"""What a verb or an adjective agrees with. The plural has no gender of its own."""

_RUSSIAN_WORDS = re.compile("[А-ЯЁа-яё][а-яё]+( [А-ЯЁа-яё][а-яё]+)*")
_REGNAL_NUMBER = re.compile(" [IVX]+$")
_MAY_BE_PLURAL = re.compile(r"([ыи]е?|[^лр]ья|ята|ане|ойска)\b")
_REGULAR_PLACES = (
    # The dictionary lacks most of France. These endings decline in one way, like the model's.
    (re.compile("ия$"), "ия", "армия"),
    (re.compile("(?<![оеё])[вк]$|(?<![иы])н$|[бгдзлмпрстфх]$"), "", "стол"),
)


class _Name(NamedTuple):
    """One way to read a name: Белый волк севера is an adjective, the head and a tail."""

    adjectives: tuple["Parse", ...]
    head: "Parse"


@lru_cache(maxsize=4096)
def declined(name: str, case: Case, *, is_place: bool = False) -> str | None:
    """Put a name in a case. Whatever it is named after, all but a place is alive: вижу Хлеба."""
    readings = _readings(name, is_place)
    if not readings and (is_place or name.endswith("ия")):
        return _regular_place(name, case)
    return _agreed(_spelled(name, reading, case, is_place) for reading in readings)


@lru_cache(maxsize=4096)
def gender(name: str, *, is_place: bool = False) -> Gender | None:
    return _agreed(map(_gender, _readings(name, is_place)))


@lru_cache(maxsize=4096)
def is_plural(name: str) -> bool:
    """Say whether a name is certainly plural, as Добровольцы is. Few need the dictionary."""
    return bool(_MAY_BE_PLURAL.search(name)) and gender(name) == "plur"


def form_after(number: int) -> int:
    """Say which of a noun's three forms follows a number: those of 1, of 2 or of 5."""
    if number % 100 // 10 == 1:
        return 2
    return {1: 0, 2: 1, 3: 1, 4: 1}.get(number % 10, 2)


def _agreed(answers: Iterable[T | None]) -> T | None:
    distinct = set(answers)
    return distinct.pop() if len(distinct) == 1 else None


def _readings(name: str, is_place: bool) -> list[_Name]:
    name = _REGNAL_NUMBER.sub("", name)
    if not _RUSSIAN_WORDS.fullmatch(name):
        return []
    words = name.lower().split()
    for at, word in enumerate(words):
        if not all(map(_is_genitive, words[at + 1 :])):
            continue
        return [
            _Name(tuple(filter(None, adjectives)), head)
            for head in _heads(word, is_place)
            if all(adjectives := [_adjective(before, head) for before in words[:at]])
        ]
    return []


def _known(word: str) -> list["Parse"]:
    """Look a word up. Серега is Серёга, but Небо is not нёбо."""
    found = [one for one in dictionary().parse(word) if one.is_known]
    return [one for one in found if one.word == word] or found


def _is_genitive(word: str) -> bool:
    cases = {one.tag.case for one in _known(word)}
    return "gent" in cases and "nomn" not in cases


def _heads(word: str, is_place: bool) -> list["Parse"]:
    """Read a word as a name's head, in its likeliest sense: Лев is a man, not a coin."""
    found = [one for one in _known(word) if one.tag.case == "nomn" and "Abbr" not in one.tag]
    nouns = [one for one in found if one.tag.POS == "NOUN"]
    if is_place:
        return [one for one in nouns if "Geox" in one.tag]
    common = [one for one in nouns if "Surn" not in one.tag]
    if any({"Name", "plur"} in one.tag for one in common):
        # Ники is likelier one girl than several called Ника, but Львы are lions.
        return [one for one in common if "anim" in one.tag and "Name" not in one.tag]
    return (
        [one for one in common if "Name" in one.tag]
        or [one for one in common if "anim" in one.tag]
        or common
        or [one for one in found if one.tag.POS == "ADJF"]
        or nouns
    )


def _adjective(word: str, head: "Parse") -> "Parse | None":
    wanted = {"masc", "femn"} if "ms-f" in head.tag else {_agreement(head)}
    for one in _known(word):
        if one.tag.POS in ("ADJF", "PRTF") and one.tag.case == "nomn" and _agreement(one) in wanted:
            return one
    return None


def _agreement(word: "Parse") -> Gender | None:
    if "plur" in word.tag:
        return "plur"
    if "ms-f" in word.tag:
        return None
    # The dictionary's own gender raises an error when it is compared with "plur".
    return next((one for one in get_args(Gender) if one in word.tag), None)


def _gender(name: _Name) -> Gender | None:
    return None if "Fixd" in name.head.tag else _agreement((*name.adjectives, name.head)[0])


def _spelled(name: str, reading: _Name, case: Case, is_place: bool) -> str | None:
    if "Fixd" in reading.head.tag:
        return None
    words = name.split()
    for at, word in enumerate((*reading.adjectives, reading.head)):
        if (form := _form(word, case, is_place)) is None:
            return None
        if "ё" in word.word and "ё" not in words[at].lower():
            form = form.replace("ё", "е")
        words[at] = form.capitalize() if words[at].istitle() else form
    return " ".join(words)


def _form(word: "Parse", case: Case, is_place: bool) -> str | None:
    wanted: str = case
    ends_in_a = word.tag.POS == "NOUN" and word.word.endswith(("а", "я"))
    if case == "accs" and ("plur" in word.tag or (_agreement(word) == "masc" and not ends_in_a)):
        wanted = "nomn" if is_place else "gent"
    form = word.inflect({wanted})
    return str(form.word) if form else None


def _regular_place(name: str, case: Case) -> str | None:
    if " " in name or not _RUSSIAN_WORDS.fullmatch(name):
        return None
    for pattern, ending, model in _REGULAR_PLACES:
        if pattern.search(name):
            head = next(one for one in _known(model) if one.tag.case == "nomn")
            form = _form(head, case, is_place=True)
            return form and name.removesuffix(ending) + form[len(model) - len(ending) :]
    return None
