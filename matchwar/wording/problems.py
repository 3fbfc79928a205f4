"""Unusable input and trouble with the campaign file: the cause, and the fix."""

import re
from collections.abc import Iterator

from matchwar.core.errors import MOST_FAULTS, Faults, Problem
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import N_, spoken
from matchwar.wording.retyping import option, retyped
from matchwar.wording.sentences import _, clock, day, fill

_SUGGESTING_THEMSELVES = ("damaged", "no-campaign", "bare-number", "choose-retreat", "choose-march")

_UNKNOWN = {
    "BOX": N_("See `box list`, or make one with `box add`."),
    "CARD": N_("See `cards list`."),
    "FORCE": N_("See `box list`, or seat a player with `player add`."),
    "HERO": N_("See `kills`, or name one with `match name`."),
    "PLAYER": N_("See `player list`, or seat one with `player add`."),
    "SITTER": N_("See `kills`, `cards list` or `tournament list`."),
    "SUBJECT": N_("See `kills`, `box list`, `player list`, `map` or `cards list`."),
    "TOURNAMENT": N_("See `tournament list`."),
    "WHO": N_("See `kills`, `box list` or `player list`."),
    "UNIT": N_("See `cards show`."),
    **dict.fromkeys(("CELL", "DUCHY", "LAND", "PROVINCE"), N_("See `patent list`.")),
}
"""What to do about an unknown name that is like no known one."""


def explain(problem: Problem) -> Iterator[str]:
    code = f"{problem.code}-with-backup" if "backup" in problem.facts else problem.code
    message = fill(PROBLEMS[code], problem.facts)
    if problem.code == "damaged" and (numbers := problem.facts.get("entries")):
        named = ", ".join(f"#{number}" for number in numbers)
        yield _("Damaged in the journal: {entries}.", entries=named)
    if isinstance(problem, Faults):
        yield message
        for fault in problem.faults[:MOST_FAULTS]:
            yield "  " + " ".join(explain(fault))
        if more := len(problem.faults[MOST_FAULTS:]):
            yield "  " + _("And {more} more.", more=more)
    elif problem.suggestions and problem.code not in _SUGGESTING_THEMSELVES:
        hint = _("Did you mean {names:or}?", names=_suggestions(problem))
        # A usage has no full stop, so the hint would read as part of it.
        yield from (message, hint) if "usage" in problem.facts else [f"{message} {hint}"]
    elif problem.code == "unknown-name":
        yield f"{message} {_(_UNKNOWN[problem.facts['wanted']])}"
    else:
        yield message
    if "backup_entries" in problem.facts:
        yield backup_holds(problem.facts["backup_entries"], problem.facts["backup_at"])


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
