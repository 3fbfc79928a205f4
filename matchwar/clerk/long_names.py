"""The card game's names of several words, typed without quotes."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from matchwar.clerk.parsing import english_flag
from matchwar.core.folding import best_matches, fold
from matchwar.core.names import declined
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.elements.abilities.inventions import inventions
from matchwar.elements.game.card_names import ABILITY
from matchwar.elements.rows import Card, Unit

_MOST_READINGS = 64


def readings(world: World, words: Sequence[str]) -> Iterator[list[str]]:
    """Yield each way to group the words into names, the likeliest first.

    Words that together spell a name are joined first, unless each is also a name in full.
    """
    cards = world.find(Card)
    names = [unit.name for unit in world.find(Unit)] + [one.name for one in world.find(Player)]
    names += [name for card in cards for name in (card.name, *inventions(card))]
    names += ABILITY.offer(world)
    whole = set(map(fold, names))
    long = [(name, name) for name in names if _length(name) > 1]
    longest = max(_length(name) for name in names)
    stretches: list[list[list[str]]] = []
    place = 0
    while place < len(words):
        is_note = place > 0 and english_flag(words[place - 1]) == "--note"
        run = list(words[place : place + (1 if is_note else longest)])
        while run[1:] and not _spell_one(run, long):
            run.pop()
        ways = [[" ".join(run)], run] if run[1:] else [run]
        stretches.append(ways[::-1] if all(fold(_name(w)) in whole for w in run) else ways)
        place += len(run)
    for chosen in islice(product(*stretches), _MOST_READINGS):
        yield [word for stretch in chosen for word in stretch]


def _length(name: str) -> int:
    return len(re.split("[ -]", name))


def _name(word: str) -> str:
    """Leave out the level and traits of a word such as `Urchin:2,thorns`."""
    return re.split("[:,]", word)[0]


def _spell_one(run: list[str], names: list[tuple[str, str]]) -> bool:
    if any(word[:1] in "-" for word in run) or any(word != _name(word) for word in run[:-1]):
        return False
    typed = _name(" ".join(run))
    if any(_name(word).isdigit() for word in run):
        # `Wolf 2` is a wolf and a die, and not Wolf-2.
        return any(fold(name) == fold(typed) for name, _same in names)
    return bool(best_matches(typed, names, prefix=False) or declined(typed, names))
