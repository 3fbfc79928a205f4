"""A command, as it is typed in the language being spoken."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from matchwar import index
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.phrase import Phrase, Slot, quoted, slots
from matchwar.core.spelling.folding import is_cyrillic
from matchwar.wording.chapters import COMMANDS, PATHS, russian_flag, russian_words
from matchwar.wording.directions import kept_apart
from matchwar.wording.language import spoken

Aliases = Callable[[Kind, str], Sequence[str]]
_aliases: ContextVar[Aliases] = ContextVar("aliases", default=lambda _kind, _word: ())


@contextmanager
def naming_lands(aliases: Aliases) -> Iterator[None]:
    """Let `retyped` call lands as one campaign's map does. A stored command has their ids."""
    token = _aliases.set(cache(aliases))
    try:
        yield
    finally:
        _aliases.reset(token)


def option(flag: str, words: str = "") -> str:
    return f"--{russian_flag(flag, words) if spoken() == 'ru' else flag}"


def retyped(text: str) -> str:
    """Respell a stored command, or the start of one. What the players wrote stays as it is."""
    return kept_apart(_respelled(text) if spoken() == "ru" else text)


def _respelled(text: str) -> str:
    if text.startswith("--"):
        return option(text[2:])
    path, russian, rest = "", [], text
    while (longer := f"{path} {rest.partition(' ')[0]}".lstrip()) in PATHS:
        path, rest = longer, rest.partition(" ")[2]
        russian.append(russian_words(path)[0])
    if rest and path in COMMANDS:
        try:
            return " ".join([*russian, *map(quoted, _in_russian(index.model_of(path), rest))])
        except (LookupError, ValueError):
            pass  # Only a damaged file has such a command, and the rest is still worth reading.
    return " ".join([*russian, rest]).rstrip()


def _in_russian(model: type[Phrase], text: str) -> Iterator[str]:
    """Have each word respelled by the kind of the field that it fills."""
    options = {f"--{slot.flag}": slot for slot in slots(model) if slot.flag}
    arguments = [slot for slot in slots(model) if not slot.flag]
    typed = shlex.split(text) if "'" in text or '"' in text else text.split()
    # A switch that comes later may say how an argument is read, as --duchy does.
    given: dict[str, object] = {options[word].name: True for word in typed if word in options}

    def value(slot: Slot, word: str) -> str:
        kind, given[slot.name] = model.kind_of(slot, given), word
        if kind and kind.has_aliases:
            return next(filter(is_cyrillic, _aliases.get()(kind, word)), word)
        return kind.in_russian(word) if kind else word

    words = iter(typed)
    for word in words:
        flag, equals, joined = word.partition("=")
        if options and word == "--":
            options = {}
            yield word
        elif slot := options.get(flag):
            yield option(flag[2:], model.words) + (equals and equals + value(slot, joined))
            if slot.kind and not equals:
                yield value(slot, next(words, ""))
        else:
            yield value(arguments[0] if arguments[0].many else arguments.pop(0), word)
