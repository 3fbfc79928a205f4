"""Completing a half-typed line at a desk, where short forms count too."""

import re
from typing import NamedTuple

from matchwar.clerk.catalogue import follow
from matchwar.clerk.completing import alike, complete
from matchwar.clerk.desk import Desk
from matchwar.clerk.desk.shorthand import SHORT_WORDS, is_part
from matchwar.clerk.desk.speech import Words
from matchwar.core.errors import MatchwarError
from matchwar.core.phrase import quoted
from matchwar.files.scripts import parse_line
from matchwar.war.combat.score_words import is_score
from matchwar.wording.language import speaking


class Ending(NamedTuple):
    """One way to finish the word that is being typed."""

    name: str
    text: str
    """What to type, in place of the line's last `replaces` characters."""
    replaces: int


def endings(desk: Desk, line: str) -> list[Ending]:
    word = re.split(r"\s", line)[-1]
    # In +Bread:Cr only the last name is being typed.
    is_hero = bool(re.match(r"[+=]|-(?!-)", word))
    typed = word[1:].rpartition(":")[2] if is_hero else word
    try:
        with speaking(desk.clerk.hearing(desk.caller).language):
            names = _names(desk, parse_line(line[: len(line) - len(word)]).words, is_hero, typed)
    except MatchwarError:
        # A half-typed line is often wrong, and Tab is no time to say so.
        return []
    return [Ending(name, quoted(name) + " " * (not is_hero), len(typed)) for name in names]


def _names(desk: Desk, words: Words, is_hero: bool, typed: str) -> list[str]:
    campaign = desk.trail.campaign
    words = words[1:] if words[:1] == ["?"] else words
    if not words and not is_hero:
        forces = complete(campaign, ["skirmish"], typed) if typed else []
        in_game = desk.offers and desk.offers["status"]["cards"]
        cards = complete(campaign, ["cards"], typed) if in_game else []
        short = alike(typed, (w for spellings in SHORT_WORDS.values() for w in spellings if w[1:]))
        return list(dict.fromkeys([*complete(campaign, [], typed), *cards, *short, *forces]))
    is_short = not follow(words)[0] and (not words or is_part(words[0]))
    command = next(desk.shorthand.expand(["00"] if is_short else words))
    if not follow(command)[0]:
        command = ["skirmish", *command]
    elif "--" in command and any(map(is_score, command)):
        command = [word for word in command if word != "--"]
    return complete(campaign, [*command, "--won"] if is_hero else command, typed)
