"""The errors that a desk turns into a numbered choice."""

from contextlib import suppress
from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.campaign.rewriting import stored_entry
from matchwar.clerk.catalogue import follow
from matchwar.clerk.desk.speech import Words
from matchwar.clerk.parsing import parse
from matchwar.clerk.reply import Reply
from matchwar.core.errors import Problem, Unusable
from matchwar.core.phrases.kinds import ENTRY_NUMBER, NEW_NAME
from matchwar.core.phrases.phrase import Phrase
from matchwar.reports.war.armies.players import BoxShow
from matchwar.war.armies.army_names import FORCE
from matchwar.war.combat import scores
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.wording.blocks import Block
from matchwar.wording.campaign import prompt


class NumberedChoice(NamedTuple):
    text: list[Block]
    commands: list[Words]
    """The command again, as each number would make it."""


def choice_after(campaign: Campaign, failure: Reply, words: Words) -> NumberedChoice | None:
    problem = failure.problem
    if problem and problem.code == "which-box":
        return _among_boxes(campaign, problem, words)
    if problem and problem.code == "unknown-name" and problem.facts["wanted"] == "HERO":
        with suppress(Unusable):
            return _among_sides(campaign, problem, words)
    return None


def _among_boxes(campaign: Campaign, problem: Problem, words: Words) -> NumberedChoice | None:
    cell, boxes = problem.facts["cell"], problem.suggestions
    if cell not in words:
        return None
    text = prompt.boxes(cell, [campaign.ask(BoxShow(box=box)) for box in boxes])
    return NumberedChoice(list(text), [_with(words, cell, box) for box in boxes])


def _among_sides(campaign: Campaign, problem: Problem, words: Words) -> NumberedChoice | None:
    """Offer to give the name of an unknown winner to a match of either side."""
    name = NEW_NAME.read(problem.facts["name"])
    typed = next((word for word in words if word.partition(":")[0] == f"--won={name}"), None)
    if typed is None or not (sides := _sides_with_wins(campaign, words)):
        return None
    duel = typed.removeprefix("--won=")
    commands = [_with(words, typed, f"--named={side}:{duel}") for side in sides]
    return NumberedChoice(list(prompt.new_hero(name, problem.suggestions, sides)), commands)


def _sides_with_wins(campaign: Campaign, words: Words) -> list[str]:
    path, rest = follow(words)
    with campaign.reading() as world:
        if path == "amend":
            record = campaign.journal.numbered(ENTRY_NUMBER.read(rest[0]))
            fight: Phrase | None = stored_entry(record) if record else None
        else:
            fight = parse(words) if path == "skirmish" else None
        if not isinstance(fight, Skirmish):
            return []
        fight = fight.model_copy(update={"won": (), "new_heroes": ()}).identified(world)
        sides = zip((fight.first, fight.second), scores.wins(fight.score), strict=True)
        return [FORCE.spell(world, force) for force, wins in sides if wins]


def _with(words: Words, old: str, new: str) -> Words:
    place = words.index(old)
    return [*words[:place], new, *words[place + 1 :]]
