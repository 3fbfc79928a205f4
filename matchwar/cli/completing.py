"""What may be typed next. The prompt and the shell both complete from here."""

from collections.abc import Callable, Iterable

from matchwar.cli import catalogue
from matchwar.cli.parsing import english_flag, split, valued_flags
from matchwar.cli.session import Session
from matchwar.core.errors import MatchwarError
from matchwar.core.facts import Data
from matchwar.core.folding import fold, sound, sounds
from matchwar.core.phrase import Phrase, Slot, slots
from matchwar.wording import phrasebook
from matchwar.wording.retyping import retyped

_WRAPPERS = {"check": 0, "help": 0, "amend": 1, "insert": 1}
"""The commands that take another, and how many words come before it."""


def quietly(offers: Callable[[], list[str]]) -> list[str]:
    """A half-typed line is often wrong, and Tab is no time to say so."""
    try:
        return offers()
    except MatchwarError:
        return []


def alike(typed: str, offers: Iterable[str]) -> list[str]:
    """Those that begin so in any case, or else those that do in another alphabet or layout."""
    offers, starts = list(dict.fromkeys(map(str, offers))), tuple(sounds(typed))
    found = [offer for offer in offers if fold(offer).startswith(fold(typed))]
    return found or [offer for offer in offers if sound(offer).startswith(starts)]


def complete(session: Session, words: list[str], typed: str) -> list[str]:
    path, rest = catalogue.follow(words)
    if path in _WRAPPERS and len(rest) >= _WRAPPERS[path]:
        return complete(session, rest[_WRAPPERS[path] :], typed)
    if path not in catalogue.COMMANDS:
        return [] if rest else _command_words(path, typed)
    model = catalogue.COMMANDS[path].model
    if typed.startswith("-"):
        flags = [slot.flag for slot in slots(model) if slot.flag]
        russian = [f"--{phrasebook.OPTIONS[flag]}" for flag in flags]
        options = (
            [*(f"--{flag}" for flag in flags), *russian]
            if typed.strip("-")
            else map(phrasebook.option, flags)
        )
        return [option for option in options if fold(option).startswith(fold(typed))]
    slot, given = _next_slot(model, rest)
    if slot is None or slot.kind is None:
        return []
    with session.campaign.reading() as world:
        fitting = model.fitting(world, slot.name, given)
        return alike(typed, slot.kind.offer(world) if fitting is None else fitting)


def _command_words(group: str, typed: str) -> list[str]:
    """One spelling for each command: the first that fits, or the spoken one if nothing is typed."""
    found: dict[str, str] = {}
    for word, path in catalogue.next_words(group).items():
        if fold(word).startswith(fold(typed)):
            found.setdefault(path, word if typed else retyped(path).split()[-1])
    return list(found.values())


def _next_slot(model: type[Phrase], words: list[str]) -> tuple[Slot | None, Data]:
    if words and (flag := english_flag(words[-1])) in valued_flags(model):
        return next(s for s in slots(model) if f"--{s.flag}" == flag), split(model, words[:-1])
    given = split(model, words)
    empty = (s for s in slots(model) if s.flag is None and (s.many or s.name not in given))
    return next(empty, None), given
