"""The few words that change part of an entry: a score, a box, `+Hero` and `--recount`."""

from collections.abc import Sequence
from typing import NamedTuple

from matchwar.clerk.catalogue import follow
from matchwar.clerk.parsing import ONCE, english_flag, is_value, with_options
from matchwar.war.combat.score_words import is_score
from matchwar.war.combat.skirmishes import Skirmish

PARTS = {"+": "--won", "-": "--fell", "=": "--both"}


class Patch(NamedTuple):
    score: str | None
    force: str | None
    options: list[str]


def read_patch(words: Sequence[str]) -> Patch | None:
    """Sort out the words of a patch to a skirmish. Return None if they are a whole command."""
    if follow(words)[0]:
        return None
    scores: list[str] = []
    names: list[str] = []
    options: list[str] = []
    for place, word in enumerate(words := spelled_out(words)):
        is_option = word.startswith("-") or is_value(Skirmish, words, place)
        # A date may run to several words.
        if is_option or "--when" in map(english_flag, words[:place]):
            options.append(word)
        else:
            (scores if is_score(word) else names).append(word)
    if scores[1:] or names[1:]:
        return None
    return Patch(next(iter(scores), None), next(iter(names), None), options)


def patched(old: list[str], options: list[str]) -> list[str]:
    """Add options to a stored command, in place of those that may be given only once."""
    kept = list(old)
    for flag in ONCE & {english_flag(word).partition("=")[0] for word in options} & set(old):
        del kept[kept.index(flag) : kept.index(flag) + 2]
    return with_options(kept, *options)


def is_part(word: str) -> bool:
    return len(word) > 1 and word[0] in PARTS and not word.startswith("--")


def spelled_out(words: Sequence[str]) -> list[str]:
    """`+Sled` becomes `--won=Sled`."""
    return [
        f"{PARTS[word[0]]}={word[1:]}"
        if is_part(word) and not is_value(Skirmish, words, place)
        else word
        for place, word in enumerate(words)
    ]


def split_recount(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Take `--recount` out of the words, wherever it stands. Return the rest, and it."""
    kept: list[str] = []
    for place, word in enumerate(words):
        if english_flag(word) != "--recount" or is_value(Skirmish, words, place) or "--" in kept:
            kept.append(word)
    return kept, ["--recount"] if len(kept) < len(words) else []
