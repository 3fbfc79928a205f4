"""The news, a sentence for each thing that mattered."""

from matchwar.core.facts import Fact
from matchwar.wording.chapters import FACTS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

MOST_NAMED = 4
_NEWS = {
    "new-king": N_("{hero} ({owner}) is crowned King of France."),
    "king-captured": N_("{player} takes King {hero} prisoner."),
    "king-freed": N_("King {hero} is free again."),
    "king-fell": N_("King {hero} is dead."),
    "coronation-begun": N_("{hero} ({owner}) comes to be crowned."),
    "coronation-broken": N_("The coronation of {hero} ({owner}) is broken off."),
    "conquest": N_("{player} captures {places}."),
    "patents-won": N_("{player} wins the patent of {provinces}."),
    "patents-given": N_("{player} is given the patent of {provinces}."),
    "lands-won": N_("{player} takes {lands} in War of the Elements."),
    "veteran-fell": N_("{hero} ({owner}) falls[, with {kills:kills} to its name|]."),
    "veteran-slain": N_("{hero} ({owner}) falls to {killer}[, with {kills:kills} to its name|]."),
    "captives": N_("{captor} takes {number:prisoners} from {owner}."),
    "captives-here": N_("{captor} takes {number:prisoners}."),
    "noted-captives": N_("{captor} takes {number:prisoners} from {owner}, among them {heroes}."),
    "only-captives": N_("{captor} takes {heroes} prisoner from {owner}."),
    "game-won": N_("{player} wins a game of War of the Elements."),
    "game-drawn": N_("A game of War of the Elements ends in a draw."),
}


def sentence(fact: Fact) -> str:
    kind, data = fact
    if kind == "captives" and data["heroes"]:
        kind = "only-captives" if len(data["heroes"]) >= data["number"] else "noted-captives"
    return fill(
        _NEWS.get(kind) or FACTS[kind].sentence, {key: _few(one) for key, one in data.items()}
    )


def _few(value: object) -> object:
    if not isinstance(value, list) or len(value) <= MOST_NAMED:
        return value
    return [*value[: MOST_NAMED - 1], _("{count} more", count=len(value) - MOST_NAMED + 1)]
