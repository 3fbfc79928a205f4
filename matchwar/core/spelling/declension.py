"""Russian names in their grammatical cases: Хлеб, Хлеба, Хлебу, Хлебом."""

import re
from functools import cache
from typing import TYPE_CHECKING, Literal, get_args

from matchwar.core.spelling.folding import fold, has_signs_of, sound

if TYPE_CHECKING:
    from pymorphy3 import MorphAnalyzer
    from pymorphy3.analyzer import Parse

Case = Literal["gent", "datv", "accs", "ablt", "loct"]
"""The cases besides the nominative, as the dictionary calls them."""

_LONGEST_ENDING = 4
"""How many letters at a word's end a case can change, as in Лев and Львом."""
_MODELS = (
    # A name's ending, how many of its letters the cases replace, and words that decline so.
    ("[жшчщц]", 0, ("врач", "товарищ")),
    ("[бвгдзклмнпрстфх]", 0, ("слон",)),
    ("[гкх]а", 1, ("собака",)),
    ("[жшчщ]а", 1, ("госпожа", "крыша")),
    ("ца", 1, ("птица",)),
    ("[бвдзлмнпрстф]а", 1, ("корова",)),
    ("ия", 1, ("армия",)),
    ("я", 1, ("няня",)),
    ("ий", 1, ("гений",)),
    ("й", 1, ("герой",)),
    ("ь", 1, ("житель", "тетрадь")),
)


def is_case_of(typed: str, name: str) -> bool:
    """Say whether the text is the name in another case. Any word may stay, as in Ле-Мана.

    The dictionary is slow to load, and is asked only about Russian words that begin alike.
    """
    said, known = _words(typed), _words(name)
    if len(said) != len(known) or not has_signs_of(name, typed):
        return False
    changed = [(form, word) for form, word in zip(said, known, strict=True) if form != word]
    if not changed or not all(_differ_in_ending(form, word) for form, word in changed):
        return False
    return any(all(form in forms(word, case) for form, word in changed) for case in get_args(Case))


def opening_sound(typed: str) -> str | None:
    """Return how the sound key begins of any name that the text is a case of, if it can be one."""
    words = _words(typed)
    if not any(map(_is_russian, words)):
        return None
    # The stem's last sounds may merge with those of an ending.
    return sound(typed)[: max(1, len(sound(_stem(words[0]))) - 2)]


def forms(word: str, case: Case) -> frozenset[str]:
    """Return, folded, each way to put one word in a case. Лев may be a man, a beast or a coin."""
    readings = _nominatives(word)
    found = {form for reading in readings for form in _inflected(reading, case)}
    if not any(reading.is_known and "Fixd" not in reading.tag for reading in readings):
        found |= _by_analogy(word, case)
    return frozenset(found)


def nominative(word: str) -> str:
    """Put a common Russian noun back in the nominative. Any other word stays as it is."""
    if not _is_russian(word):
        return word
    nouns = (one for one in dictionary().parse(word) if one.tag.POS == "NOUN" and one.is_known)
    return next((fold(noun.normal_form) for noun in nouns), word)


def _words(name: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", fold(name))


def _is_russian(word: str) -> bool:
    return bool(re.fullmatch("[а-я]+", word))


def _stem(word: str) -> str:
    return word[: max(1, len(word) - _LONGEST_ENDING)]


def _differ_in_ending(form: str, word: str) -> bool:
    return (
        _is_russian(form + word) and word.startswith(_stem(form)) and form.startswith(_stem(word))
    )


@cache
def dictionary() -> "MorphAnalyzer":
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def _nominatives(word: str) -> list["Parse"]:
    return [reading for reading in dictionary().parse(word) if reading.tag.case == "nomn"]


def _inflected(reading: "Parse", case: Case) -> set[str]:
    # Whatever it is named after, a hero is alive: вижу Хлеба, as well as вижу Хлеб.
    is_like_genitive = reading.tag.number == "plur" or (
        reading.tag.gender == "masc" and not reading.word.endswith(("а", "я"))
    )
    cases = (case, "gent") if case == "accs" and is_like_genitive else (case,)
    return {fold(form.word) for one in cases if (form := reading.inflect({one}))}


def _by_analogy(word: str, case: Case) -> set[str]:
    """Decline a word that the dictionary lacks or mistakes, as it does Невер, like a common one."""
    for ending, cut, models in _MODELS:
        if re.search(f"{ending}$", word):
            return {
                word[: len(word) - cut] + form[len(model) - cut :]
                for model in models
                for form in _inflected(_nominatives(model)[0], case)
            }
    return set()
