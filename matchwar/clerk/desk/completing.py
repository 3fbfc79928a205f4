"""Completing a half-typed line at a desk, where short forms count too."""

import re
from typing import NamedTuple

from matchwar.clerk.catalogue import follow
from matchwar.clerk.completing import alike, complete
from matchwar.clerk.desk import Desk, blows
from matchwar.clerk.desk.pointing import CROSS
from matchwar.clerk.desk.shorthand import SHORT_WORDS
from matchwar.clerk.desk.speech import Words
from matchwar.clerk.patches import is_part
from matchwar.core.errors import MatchwarError
from matchwar.core.phrases.phrase import quoted
from matchwar.core.world import World
from matchwar.files.scripts import parse_line
from matchwar.reports.war.territory.options import BoxOptions, box_options
from matchwar.war.combat.score_words import is_score
from matchwar.war.map.geography import Position, coordinates
from matchwar.war.map.grid import neighbours
from matchwar.war.map.place_names import CELL
from matchwar.war.territory.board import boxes_at
from matchwar.wording.language import speaking


class Ending(NamedTuple):
    """One way to finish the word that is being typed."""

    name: str
    text: str
    """What to type, in place of the line's last `replaces` characters."""
    replaces: int


def endings(desk: Desk, line: str) -> list[Ending]:
    word = re.split(r"\s", line)[-1]
    if cells := _cells(desk, line, word):
        return cells
    # In +Bread:Cr only the last name is being typed.
    is_hero = bool(re.match(r"[+=]|-(?!-)", word))
    typed = word[1:].rpartition(":")[2] if is_hero else word
    try:
        with speaking(desk.clerk.context(desk.caller).language):
            names = _names(desk, parse_line(line[: len(line) - len(word)]).words, is_hero, typed)
    except MatchwarError:
        # A half-typed line is often wrong, and Tab is no time to say so.
        return []
    return [Ending(name, quoted(name) + " " * (not is_hero), len(typed)) for name in names]


def _cells(desk: Desk, line: str, word: str) -> list[Ending]:
    """Finish `c3-` with the cells that the box can reach, and `c3x` with those it can attack."""
    begun = re.fullmatch(f"(.*?[0-9])((?:-[^-]+?[0-9])*)([-{CROSS}])([^-]*)", word)
    if not begun or follow(line.split())[0]:
        return []
    box, way, sign, typed = begun.groups()
    try:
        with desk.trail.campaign.reading() as world:
            if not CELL.matches(world, box, prefix=False):
                return []
            able = _options(world, box)
            stand = CELL.identify(world, way.rpartition("-")[2] or box)
            beside = neighbours(world, stand)
    except MatchwarError:
        return []
    if sign == "-":
        cells = [march["cell"] for one in able for march in one["marches"]]
    else:
        cells = [a["cell"] for one in able for a in one["attacks"] if Position(a["cell"]) in beside]
    # With a digit after it, a column's letter reads the same from either keyboard.
    start = Position.at(*xy) if (xy := coordinates(f"{typed}1")) else "1"
    fitting = [cell for cell in dict.fromkeys(cells) if cell.startswith(start[:-1])]
    return [Ending(cell, cell.lower(), len(typed)) for cell in fitting if xy or not typed]


def _options(world: World, cell: str) -> list[BoxOptions]:
    return [box_options(world, box) for box in boxes_at(world, CELL.identify(world, cell))]


def _names(desk: Desk, words: Words, is_hero: bool, typed: str) -> list[str]:
    campaign = desk.trail.campaign
    words = words[1:] if words[:1] == ["?"] else words
    if not words and not is_hero:
        forces = complete(campaign, ["skirmish"], typed) if typed else []
        in_game = desk.offers and desk.offers["status"]["cards"]
        cards = complete(campaign, ["cards"], typed) if in_game else []
        short = alike(typed, (w for spellings in SHORT_WORDS.values() for w in spellings if w[1:]))
        with campaign.reading() as world:
            units = blows.actors(world, typed)
        return list(
            dict.fromkeys([*units, *complete(campaign, [], typed), *cards, *short, *forces])
        )
    if words and not is_hero:
        with campaign.reading() as world:
            if (found := blows.next_words(world, words, typed)) is not None:
                return found
    is_short = not follow(words)[0] and (not words or is_part(words[0]))
    command = next(desk.shorthand.expand(["00"] if is_short else words))
    if not follow(command)[0]:
        command = ["skirmish", *command]
    elif "--" in command and any(map(is_score, command)):
        command = [word for word in command if word != "--"]
    return complete(campaign, [*command, "--won"] if is_hero else command, typed)
