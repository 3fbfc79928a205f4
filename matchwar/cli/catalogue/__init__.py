"""Every command, grouped by what players do, and finding one from its words in either language."""

from functools import cache

from matchwar.cli.catalogue import campaign, cards, realm, tactics
from matchwar.cli.command import Command
from matchwar.core.errors import Unusable
from matchwar.core.folding import fold, in_other_layout, near_names
from matchwar.wording.phrasebook import russian_words

SECTIONS = {
    **campaign.BEGINNING,
    **tactics.SECTIONS,
    **realm.SECTIONS,
    **cards.SECTIONS,
    **campaign.SECTIONS,
}
COMMANDS = {command.words: command for section in SECTIONS.values() for command in section}
_ALONE = {
    **dict.fromkeys(("player", "box", "prisoners", "patent"), "list"),
    **dict.fromkeys(("map", "cell", "tournament", "cards"), "show"),
}
"""What a group's word means with no second word."""
_WITH_A_NAME = ("player", "box", "patent", "cell")
"""These mean `show` before a lone name."""


@cache
def next_words(group: str) -> dict[str, str]:
    """Each spelling of a word that may follow, with the English path that it leads to."""
    start = f"{group} " if group else ""
    paths = [start + w[len(start) :].split()[0] for w in COMMANDS if w.startswith(start)]
    return {s: path for path in paths for s in (path[len(start) :], *russian_words(path))}


@cache
def _folded_next_words(group: str) -> dict[str, str]:
    typed = {fold(spelling): path for spelling, path in next_words(group).items()}
    return {fold(in_other_layout(word)): path for word, path in typed.items() if word[2:]} | typed


def follow(words: list[str]) -> tuple[str, list[str]]:
    """The English path of the command or group that the words begin with, and the rest of them."""
    path = ""
    for index, word in enumerate(words):
        if path in COMMANDS or fold(word) not in _folded_next_words(path):
            return path, words[index:]
        path = _folded_next_words(path)[fold(word)]
    return path, []


def find(words: list[str]) -> tuple[Command, list[str]]:
    path, rest = follow(words)
    if path in COMMANDS:
        return COMMANDS[path], rest
    if path in _ALONE and (not rest or rest[0].startswith("--")):
        return COMMANDS[f"{path} {_ALONE[path]}"], rest
    if path in _WITH_A_NAME and not rest[1:]:
        return COMMANDS[f"{path} show"], rest
    if path and not rest:
        choices = {
            longer.split()[-1]: russian_words(longer) for longer in next_words(path).values()
        }
        raise Unusable("unfinished-command", command=path, choices=choices)
    understood = words[: len(words) - len(rest)]
    near = [" ".join([*understood, word]) for word in near_names(rest[0], next_words(path))]
    raise Unusable(
        "unknown-command", turned_round(words) or near, command=" ".join([*understood, rest[0]])
    )


def turned_round(words: list[str]) -> list[str]:
    """The command meant by a verb and then its noun, such as `add player` or `начать раунд`."""
    for noun in near_names(words[1], next_words("")) if words[1:] else ():
        if " " in follow([noun, words[0]])[0]:
            return [f"{noun} {words[0]}"]
    return []
