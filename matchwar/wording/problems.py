"""Unusable input and trouble with the campaign file: the cause, and the fix."""

import re
from collections.abc import Iterator

from matchwar.core.errors import MOST_FAULTS, Faults, Problem
from matchwar.wording.advice import advised, hint
from matchwar.wording.blocks import Advised
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import N_, spoken
from matchwar.wording.pasting import pasteable
from matchwar.wording.remedies import Message, Remedy, See
from matchwar.wording.retyping import option, retyped
from matchwar.wording.sentences import _, clock, day

_SUGGESTING_THEMSELVES = ("damaged", "no-campaign", "bare-number", "choose-retreat", "choose-march")

_ADD_PLAYER = Remedy(N_("Seat a player"), "player add")
_UNKNOWN: dict[str, tuple[Remedy, ...]] = {
    "BOX": (See("box list"), Remedy(N_("Add a box"), "box add")),
    "CARD": (See("cards list"),),
    "FORCE": (See("box list"), _ADD_PLAYER),
    "HERO": (See("kills"), Remedy(N_("Name a match"), "match name")),
    "PLAYER": (See("player list"), _ADD_PLAYER),
    "SITTER": (See("kills"), See("cards list"), See("tournament list")),
    "SUBJECT": (See("kills"), See("box list"), See("player list"), See("cards list")),
    "TOURNAMENT": (See("tournament list"),),
    "WHO": (See("kills"), See("box list"), See("player list")),
    "UNIT": (See("cards show"),),
    **dict.fromkeys(("CELL", "DUCHY", "FORTRESS", "LAND", "PROVINCE"), (See("patent list"),)),
}
"""What to do about an unknown name that is like no known one."""


def explained(problem: Problem) -> Iterator[Advised]:
    """Word a problem, line by line."""
    code = f"{problem.code}-with-backup" if "backup" in problem.facts else problem.code
    message = PROBLEMS[code]
    if problem.code == "unknown-name" and not problem.suggestions:
        message = Message(message.sentence, *_UNKNOWN[problem.facts["wanted"]])
    said = advised(message, **problem.facts)
    if problem.code == "damaged" and (numbers := problem.facts.get("entries")):
        named = ", ".join(f"#{number}" for number in numbers)
        yield Advised(_("Damaged in the journal: {entries}.", entries=named))
    if isinstance(problem, Faults):
        yield said
        for fault in problem.faults[:MOST_FAULTS]:
            advice = [offer for line in explained(fault) for offer in line.offers]
            yield Advised(f"  {cause(fault)}", advice)
        if more := len(problem.faults[MOST_FAULTS:]):
            yield Advised("  " + _("And {more} more.", more=more))
    elif problem.suggestions and problem.code not in _SUGGESTING_THEMSELVES:
        guess = _("Did you mean {names:or}?", names=_suggestions(problem))
        # A usage has no full stop, so the guess would read as part of it.
        if "usage" in problem.facts:
            yield from (said, Advised(guess))
        else:
            yield said._replace(line=f"{said.line} {guess}")
    else:
        yield said
    if problem.code == "no-campaign" and "backup" not in problem.facts:
        yield from known_campaigns(problem.suggestions)
    if "backup_entries" in problem.facts:
        yield Advised(backup_holds(problem.facts["backup_entries"], problem.facts["backup_at"]))


def known_campaigns(files: list[str]) -> Iterator[Advised]:
    """Name the campaigns that `play` knows, to one who has found none."""
    if files:
        yield hint(_("`matchwar play` opens the first of these, and --db names any of them:"))
        yield from (hint(pasteable(file)) for file in files)


def explain(problem: Problem) -> Iterator[str]:
    """Word a problem for one who types, with its remedies spelled out."""
    return (str(line.typed_out()) for line in explained(problem))


def cause(problem: Problem) -> str:
    """Word a problem in one line, without its remedies."""
    return " ".join(str(line.line) for line in explained(problem))


def _suggestions(problem: Problem) -> list[str]:
    """Respell what the program suggests in its own words, which are English."""
    near = list(problem.suggestions)
    if problem.code in ("unknown-option", "dashed-word"):
        words = problem.facts["command"]
        near = [option(one[2:], words) if re.match("--[a-z]", one) else one for one in near]
    elif problem.code == "unknown-command":
        near = list(map(retyped, near))
    elif problem.code in ("card-differs", "unknown-ability") and spoken() == "ru":
        from matchwar.elements.game.card_names import CREATURE, FEATURE

        near = list(map((CREATURE if problem.code == "card-differs" else FEATURE).in_russian, near))
    return list(dict.fromkeys(near))


def backup_holds(entries: int, at: str) -> str:
    """Say how many entries a backup holds, and the time of the last."""
    when = f"{day(at)}, {clock(at)}".removesuffix(", ")
    if entries:
        return _("That backup holds {entries:entries}, up to {when}.", entries=entries, when=when)
    return _("That backup holds no entries: only the campaign as started on {when}.", when=when)
