"""The card game's names of several words, typed without quotes."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product, takewhile

from matchwar.clerk.name_lists import AND
from matchwar.clerk.parsing import english_flag
from matchwar.core.phrases.names import declined
from matchwar.core.phrases.phrase import Phrase, slots
from matchwar.core.players import Player
from matchwar.core.spelling.folding import best_matches, fold, near_names
from matchwar.core.world import World
from matchwar.elements.abilities.inventions import inventions
from matchwar.elements.battle.unit_names import UnitOrCard
from matchwar.elements.game.card_names import ABILITY, ELEMENT, FEATURE, CardKind, NameToDefine
from matchwar.elements.rows import Card, Unit

_MOST_READINGS = 64


def grouped(world: World, model: type[Phrase], words: Sequence[str]) -> list[str]:
    """Group a command's words into names, whether known or being defined."""
    if any(isinstance(slot.kind, NameToDefine) for slot in slots(model)):
        name = list(takewhile(lambda word: not word.startswith("-"), words))
        is_plain = name[1:] and all(word[:1].isalpha() and word == _name(word) for word in name)
        # In `Elf mage` the second word may be an option that has lost its flag.
        features = set(map(fold, (*FEATURE.offer(world), *ELEMENT.offer(world))))
        if is_plain and features.isdisjoint(map(fold, name[1:])):
            return [" ".join(name), *words[len(name) :]]
    line = next(readings(world, words))
    cards = [s for s in slots(model) if s.many and isinstance(s.kind, CardKind | UnitOrCard)]
    return _with_new_names(world, line, [f"--{s.flag}" for s in cards if s.flag]) if cards else line


def _with_new_names(world: World, words: list[str], card_flags: list[str]) -> list[str]:
    """Join `Sea Urchin:2`, unless either word may mean something by itself, even as a slip.

    A command's first word is never a card, and nor is the value of any option but `card_flags`.
    """
    known = _names_in_play(world) + [card.name for card in world.find(Card)]
    line: list[str] = []
    for word in words:
        has_level = re.match(r"[^-:,][^:,]*:[0-9]", word)
        is_new = has_level and fold(_name(word)) not in map(fold, known)
        if is_new and line[1:] and _is_stray(line[-1], line[-2], known, card_flags):
            line[-1] += f" {word}"
        else:
            line.append(word)
        if has_level:
            known.append(_name(line[-1]))
    return line


def _is_stray(word: str, previous: str, known: list[str], card_flags: list[str]) -> bool:
    is_value = previous.startswith("-") and english_flag(previous) not in card_flags
    if is_value or not word.isalpha() or fold(word) in AND:
        return False
    names = [(name, name) for name in known]
    return not (best_matches(word, names) or declined(word, names) or near_names(word, known))


def readings(world: World, words: Sequence[str]) -> Iterator[list[str]]:
    """Yield each way to group the words into names, the likeliest first.

    Words that together spell a name are joined first, unless each is also a name in full.
    """
    cards = world.find(Card)
    names = _names_in_play(world)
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


def _names_in_play(world: World) -> list[str]:
    return [unit.name for unit in world.find(Unit)] + [one.name for one in world.find(Player)]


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
