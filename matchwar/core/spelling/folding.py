"""Spellings that count as one name, and the ways in which a name is typed without its keyboard.

The keys are cached, or a sheet of misspelt names would take five times as long to refuse.
"""

import operator
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, TypeVar

from matchwar.core.spelling.look_alikes import INVISIBLE, look_the_same, tidy_name

T = TypeVar("T")

_LONGER_THAN_A_NAME = 500
_CYRILLIC = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
_LATIN = "a,b,v,g,d,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya"
_TO_LATIN = str.maketrans(dict(zip(_CYRILLIC, _LATIN.split(","), strict=True)))
_QWERTY = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}\"<>"
_JCUKEN = "ёйцукенгшщзхъфывапролджэячсмитьбюёхъэбю"
_LETTER_KEYS = set("`[];,.~{}<>")
"""Punctuation on a Latin keyboard, and letters on a Russian one."""
_OTHER_LAYOUT = str.maketrans(_JCUKEN[::-1] + _QWERTY, _QWERTY[::-1] + _JCUKEN)
# People transliterate in many ways. Applied in order, these bring them all to one.
_SOUND_ALIKES = (
    *(("shch", "sch"), ("kh", "h"), ("ts", "c"), ("tz", "c"), ("ou", "u"), ("w", "v")),
    *(("x", "ks"), ("y", "i"), ("j", "i"), ("io", "e"), ("ie", "e"), ("ii", "i")),
)
_MERGING = ("e", "o", "u", "h", "ch", "s", "z")
"""The ends of those spellings."""
_SIGN = re.compile(rf"""[^\w\s{INVISIBLE}\u0300-\u036f.,:;/'"`‘’“”„«»‐-―−-]""")
"""What is no letter, and does not merely part or quote words as a dash does."""


def normalised(form: Literal["NFC", "NFD", "NFKC"], text: str) -> str:
    """Normalise what could be a name. On a long run of accents that would take minutes."""
    return unicodedata.normalize(form, text) if len(text) <= _LONGER_THAN_A_NAME else text


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Return the key that a name shares with its variants in case, spacing and ё.

    SQLite cannot fold Cyrillic, so keys are made here. Accents stay, or й would become и.
    """
    caseless = normalised("NFKC", name).casefold()
    return " ".join(normalised("NFC", caseless).replace("ё", "е").split())


def in_latin(text: str) -> str:
    """Fold the text and transliterate its Cyrillic."""
    return fold(text).translate(_TO_LATIN)


@lru_cache(maxsize=4096)
def sound(name: str) -> str:
    """Return a key for how a name sounds, which Хлеб, hleb and khleb all share."""
    key = re.sub(r"[\W_]+", "", normalised("NFD", in_latin(name)))
    for spelling, alike in _SOUND_ALIKES:
        key = key.replace(spelling, alike)
    return key


def in_other_layout(text: str) -> str:
    """Return what the same keys would have typed in the other layout, Russian or Latin."""
    return text.lower().translate(_OTHER_LAYOUT)


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    """No punctuation, and no Latin accents."""
    bare = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", normalised("NFD", fold(name)))
    return re.sub(r"[\W_]+", "", normalised("NFC", bare))


@lru_cache(maxsize=4096)
def is_cyrillic(text: str) -> bool:
    return bool(re.search("[а-я]", fold(text)))


@lru_cache(maxsize=64)
def _transliterations(text: str) -> set[str]:
    latin = in_latin(text)
    swaps = (("", ""), ("x", "h"), ("j", "zh"), ("zh", "j"))
    return {sound(latin.replace(*swap)) for swap in swaps}


def sounds(typed: str) -> set[str]:
    """Return the sound keys that some typed text may stand for."""
    return (_transliterations(typed) | _transliterations(in_other_layout(typed))) - {""}


def openings(typed: str) -> set[str]:
    """Return how the sound key may begin of a name that begins with the text.

    Its last sound may merge with the next, as the й does in Морской ёж.
    """
    keys = sounds(typed)
    merged = {sound(key + after) for key in keys for after in _MERGING}
    return keys | {key for key in merged if not key.startswith(tuple(keys))}


def has_signs_of(name: str, typed: str) -> bool:
    """Say whether the name has each sign that was typed. Oak may be Oak🔥, but Oak💀 is not."""
    own = iter(_signs(name))
    return all(sign in own for sign in _signs(typed))


@lru_cache(maxsize=4096)
def _signs(text: str) -> list[str]:
    return _SIGN.findall(fold(text))


def _comparisons(typed: str, name: str) -> Iterator[tuple[str, str]]:
    """Sound counts only across alphabets. Within one, Мишка is not Мышка."""
    for reading in (typed, in_other_layout(typed)):
        # In the other layout the typo хлб is `[k,`, which must not shrink to the start of Kate.
        if _LETTER_KEYS.intersection(reading).difference(name) or not has_signs_of(name, reading):
            continue
        if is_cyrillic(reading) == is_cyrillic(name):
            yield _letters(name), _letters(reading)
        elif reading == typed:
            word_by_word = "".join(map(sound, name.split()))
            yield from product({sound(name), word_by_word}, _transliterations(reading))


def best_matches(typed: str, names: Iterable[tuple[str, T]], *, prefix: bool = True) -> list[T]:
    """Return the things named exactly so, or else those that look, sound or begin so."""
    names, key = list(names), fold(typed)
    found = [thing for name, thing in names if fold(name) == key]
    if not found and len(typed) <= _LONGER_THAN_A_NAME:
        found = [thing for name, thing in names if look_the_same(fold(name), key)]
        typed = tidy_name(typed)
    for fits in (operator.eq, _begins) if prefix else (operator.eq,):
        found = found or [
            thing
            for name, thing in names
            if any(reading and fits(known, reading) for known, reading in _comparisons(typed, name))
        ]
    return list(dict.fromkeys(found))


def _begins(name: str, start: str) -> bool:
    # Half a number is another number: Ann-1 never means Ann-12.
    return name.startswith(start) and not name[len(start) - 1 : len(start) + 1].isdigit()


def near_names(typed: str, names: Iterable[str]) -> list[str]:
    """Suggest names for a typo. Never act on one: "squad 11" is very like "squad 12"."""
    from rapidfuzz import fuzz, process

    def plain(name: str) -> str:
        return in_latin(name).lstrip("-")

    names = list(dict.fromkeys(names))
    alike = process.extract(typed, names, scorer=fuzz.ratio, processor=plain, score_cutoff=60)
    part = fold(typed).lstrip("-")
    found = [name for name in names if part[2:] and part in fold(name)]
    found += [name for name, _score, _index in alike]
    # Whoever typed in one alphabet has no use for the same word in the other.
    found = [name for name in found if is_cyrillic(name) == is_cyrillic(typed)] or found
    return list(dict.fromkeys(found))[:3]
