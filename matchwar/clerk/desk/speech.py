"""A line as people say it, with its little words, made into a command's words."""

from collections.abc import Callable, Iterator

from matchwar.clerk.free_text import as_script
from matchwar.clerk.lines import read_line, unmarked
from matchwar.clerk.parsing import is_value
from matchwar.core.errors import Unusable
from matchwar.core.phrases.phrase import Phrase
from matchwar.core.spelling.folding import fold
from matchwar.elements.battle.revivals import CardsRevive
from matchwar.elements.game.features import RUSSIAN

Words = list[str]

_LONG_ABILITIES = {fold(n) for names in RUSSIAN.values() for n in names.split("|") if " " in n}


def words_of(line: str, is_taken: Callable[[str], bool]) -> Words:
    try:
        return [*map(unmarked, read_line(as_script(line, is_taken)).words)]
    except Unusable as problem:
        if problem.code != "open-quote":
            raise
        # At the table 'Arry is a name, and not a quotation left open.
        return line.split()


def tidied(model: type[Phrase], words: Words) -> Words:
    """Tidy the words that follow a command's own. An option's value is left as it was typed."""
    if "--" in words:
        return words
    kept = []
    for index, word in enumerate(words):
        if is_value(model, words, index):
            kept.append(word)
        elif model is CardsRevive and index and fold(word) in ("никого", "none"):
            kept.append("--none")
        elif fold(word) not in model.little_words or index == len(words) - 1:
            kept.append(word)
    return list(_joined(kept)) if model.names_cards() else kept


def _joined(words: Words) -> Iterator[str]:
    """Join the words of an ability's name, so that it needs no quotes."""
    while words:
        length = next((n for n in (3, 2) if fold(" ".join(words[:n])) in _LONG_ABILITIES), 1)
        yield " ".join(words[:length])
        words = words[length:]
