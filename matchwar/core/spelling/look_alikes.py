"""Names that differ only in what cannot be seen: look-alike letters, and invisible characters.

The stored keys, `fold` and `sound`, tell such names apart, because old campaigns hold them.
"""

import re

_LATIN, _CYRILLIC = "ABCEHKMOPTXYËacekopxyë", "АВСЕНКМОРТХУЁасекорхуё"
_TO_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_TO_LATIN = str.maketrans(_CYRILLIC + "ІЈЅіјѕ", _LATIN + "IJSijs")
_TO_SHAPES = str.maketrans("авсенкмортхуëіјѕ", "abcehkmoptxyeijs")
_FROM_SHAPES = str.maketrans("abcehkmoptxyëi", "авсенкмортхуеі")
_HAS_LATIN, _HAS_CYRILLIC = re.compile("[A-Za-zÀ-ɏ]"), re.compile("[Ѐ-ӿ]")
_WORD = re.compile(r"[^\W\d_]+")

CONTROLS = "\u202a-\u202e\u2066-\u2069"
"""The characters that reorder a line. No stored name or text has them."""
INVISIBLE = (
    f"{CONTROLS}\u00ad\u034f\u061c\u115f\u1160\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb\U000e0000-\U000e01ef"
)
_UNSEEN = re.compile(
    "(?P<emoji>[\u2190-\u27ff\u2b00-\u2bff\U0001f000-\U0001faff]"
    f"[\u200d\ufe0f\U000e0020-\U000e007f]++)|[{INVISIBLE}]"
)


def visible(text: str) -> str:
    """Drop the invisible characters, but for those that hold an emoji together."""
    return text if text.isascii() else _UNSEEN.sub(lambda found: found["emoji"] or "", text)


def _bare(key: str) -> str:
    """Also drop the selector that asks for an emoji in colour, which only some keyboards add."""
    return visible(key).replace("\ufe0f", "")


def _is_mixed(word: str) -> bool:
    return bool(_HAS_LATIN.search(word) and _HAS_CYRILLIC.search(word))


def _in_one_alphabet(found: re.Match[str]) -> str:
    word = found[0]
    if not _is_mixed(word):
        return word
    readings = [word.translate(table) for table in (_TO_CYRILLIC, _TO_LATIN)]
    pure = [reading for reading in readings if not _is_mixed(reading)]
    return pure[0] if len(pure) == 1 else word


def tidy_name(name: str) -> str:
    """Drop what is invisible at a name's ends, and put each mixed word into one alphabet.

    A word stays mixed if it could be in either, or in neither, as Dимон is.
    """
    if name.isascii():
        return name
    seen = visible(name).strip()
    within = name[name.find(seen[0]) : name.rfind(seen[-1]) + 1] if seen else ""
    return _WORD.sub(_in_one_alphabet, within)


def is_deceptive(key: str) -> bool:
    """Say whether a folded name has a mixed word or an invisible character."""
    return not key.isascii() and (_bare(key) != key or any(map(_is_mixed, _WORD.findall(key))))


def shape(key: str) -> str:
    """Return what a folded name shares with all that look like it, and with a few more."""
    return " ".join(_bare(key).split()).translate(_TO_SHAPES)


def look_the_same(key: str, other: str) -> bool:
    """Compare folded names. Words that are each in one alphabet, as Max and Мах are, differ."""
    if not (is_deceptive(key) or is_deceptive(other)) or shape(key) != shape(other):
        return key == other
    pairs = zip(_WORD.findall(visible(key)), _WORD.findall(visible(other)), strict=True)
    return all(one == two or _is_mixed(one) or _is_mixed(two) for one, two in pairs)


def plain_twins(key: str) -> set[str]:
    """Return the folded names that look like this one, with its mixed words in one alphabet."""

    def respelled(table: dict[int, int]) -> str:
        words = " ".join(_bare(key).split())
        return _WORD.sub(lambda w: w[0].translate(table) if _is_mixed(w[0]) else w[0], words)

    return {respelled(_FROM_SHAPES), respelled(_TO_SHAPES)} - {key} if is_deceptive(key) else set()
