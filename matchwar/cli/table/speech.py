"""A line as people say it, with its little words and commas, made into a command's words."""

from collections.abc import Iterator

from matchwar.cli.parsing import english_flag, valued_flags
from matchwar.core.folding import fold, is_cyrillic
from matchwar.core.phrase import Phrase
from matchwar.elements.game.features import RUSSIAN

Words = list[str]

_AND = ("и", "and")
_TO = ("в", "на", "к", "to", "at", "on")
_AGAINST = ("против", "v", "vs")
_LITTLE_WORDS = {
    **dict.fromkeys(("player add", "match add", "tournament enter"), _AND),
    **dict.fromkeys(("cards start", "cards deal", "cards field", "cards lost"), _AND),
    **dict.fromkeys(("place", "move", "retreat", "cards attack"), _TO),
    **dict.fromkeys(("skirmish", "duel", "tournament duel"), _AGAINST),
    "cards revive": _AND,
}
_LONG_ABILITIES = {fold(n) for names in RUSSIAN.values() for n in names.split("|") if " " in n}


def tidied(model: type[Phrase], words: Words) -> Words:
    """The words that follow a command's own. An option's value is left as it was typed."""
    if "--" in words:
        return words
    little = _LITTLE_WORDS.get(model.words, ())
    kept = []
    for index, word in enumerate(words):
        if is_value(model, words, index):
            kept.append(word)
        elif model.words == "cards revive" and index and fold(word) in ("никого", "none"):
            kept.append("--none")
        elif fold(word) not in little or index == len(words) - 1:
            kept.append(_without_comma(word) if little is _AND else word)
    return list(_joined(kept)) if model.words.startswith("cards ") else kept


def is_value(model: type[Phrase], words: Words, index: int) -> bool:
    """`--note 32` is a note. Switches such as --playoff take no value, so a score may follow."""
    return index > 0 and english_flag(words[index - 1]) in valued_flags(model)


def _without_comma(word: str) -> str:
    """But `[kt,` is Хлеб on the wrong layout."""
    return word.removesuffix(",") if word[:1].isupper() or is_cyrillic(word) else word


def _joined(words: Words) -> Iterator[str]:
    """An ability with a name of several words needs no quotes."""
    while words:
        length = next((n for n in (3, 2) if fold(" ".join(words[:n])) in _LONG_ABILITIES), 1)
        yield " ".join(words[:length])
        words = words[length:]
