"""Finding a command from its words, in either language."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from matchwar import index
from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import COMMAND
from matchwar.core.phrases.phrase import Phrase, slots
from matchwar.core.spelling.folding import fold, in_other_layout, near_names
from matchwar.wording.chapters import COMMANDS, GROUPS, PATHS, russian_words


@cache
def next_words(group: str) -> dict[str, str]:
    """Map each spelling of a word that may follow to the English path that it leads to."""
    return {
        spelling: path
        for path in PATHS
        if path.rpartition(" ")[0] == group
        for spelling in (path.rpartition(" ")[2], *russian_words(path))
    }


@cache
def _folded_next_words(group: str) -> dict[str, str]:
    typed = {fold(spelling): path for spelling, path in next_words(group).items()}
    return {fold(in_other_layout(word)): path for word, path in typed.items() if word[2:]} | typed


def follow(words: Sequence[str]) -> tuple[str, list[str]]:
    """Split off the English path of the command or group that the words begin with."""
    path = ""
    for place, word in enumerate(words):
        if path in COMMANDS or fold(word) not in _folded_next_words(path):
            return path, list(words[place:])
        path = _folded_next_words(path)[fold(word)]
    return path, []


def words_before_command(model: type[Phrase]) -> int | None:
    """Count a model's arguments before the command that it takes. None if it takes none."""
    kinds = [slot.kind for slot in slots(model) if slot.flag is None]
    return kinds.index(COMMAND) if COMMAND in kinds else None


def unwrapped(words: Sequence[str]) -> list[str]:
    """Drop `check`, `amend 4` and the like from before the command that they take."""
    path, rest = follow(words)
    while path in COMMANDS:
        before = words_before_command(index.model_of(path))
        if before is None or len(rest) < before:
            break
        switches = len(list(takewhile(lambda word: word.startswith("--"), rest)))
        path, rest = follow(words := rest[before and before + switches :])
    return list(words)


def find(words: Sequence[str]) -> tuple[str, list[str]]:
    """Split off a whole command's English words, or say which were probably meant."""
    path, rest = follow(words)
    if path in COMMANDS:
        return path, rest
    if group := GROUPS.get(path):
        if group.alone and (not rest or rest[0].startswith("--")):
            return f"{path} {group.alone}", rest
        if group.before_a_name and not rest[1:]:
            return f"{path} {group.before_a_name}", rest
        if not rest:
            choices = {p.split()[-1]: russian_words(p) for p in next_words(path).values()}
            raise Unusable("unfinished-command", command=path, choices=choices)
    understood = words[: len(words) - len(rest)]
    near = [" ".join([*understood, word]) for word in near_names(rest[0], next_words(path))]
    raise Unusable(
        "unknown-command", turned_round(words) or near, command=" ".join([*understood, rest[0]])
    )


def turned_round(words: Sequence[str]) -> list[str]:
    """Suggest the command meant by a verb and then its noun, such as `add player`."""
    for noun in near_names(words[1], next_words("")) if words[1:] else ():
        if " " in follow([noun, words[0]])[0]:
            return [f"{noun} {words[0]}"]
    return []
