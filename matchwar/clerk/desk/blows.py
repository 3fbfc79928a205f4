"""A blow in one short line: `Elf Yeti 32`, `Elf lightning 4 Yeti`, `Yeti knock Elf 53`."""

from collections.abc import Iterable
from itertools import takewhile, zip_longest

from matchwar.clerk.catalogue import follow
from matchwar.clerk.completing import alike
from matchwar.clerk.desk.speech import Words
from matchwar.clerk.dice import is_throw, paired
from matchwar.clerk.long_names import readings
from matchwar.core.errors import Unusable
from matchwar.core.phrases.names import declined
from matchwar.core.spelling.folding import best_matches, fold, near_names
from matchwar.core.world import World
from matchwar.elements.abilities import aims
from matchwar.elements.abilities.abilities import BONUSES, SPELLS, STRIKES, USABLE
from matchwar.elements.abilities.inventions import inventions
from matchwar.elements.battle.fighters import Fighter, on_field
from matchwar.elements.battle.unit_names import unit_called
from matchwar.elements.game import books
from matchwar.elements.game.card_names import ABILITY
from matchwar.elements.rows import Unit
from matchwar.war.armies.army_names import FORCE
from matchwar.wording.language import spoken


def blow(world: World, words: Words) -> Words | None:
    """Give the command for a line that begins with a creature. None for any other line."""
    said = list(takewhile(lambda word: not word.startswith("--"), words))
    if not (books.open_battle(world) and said[1:]):
        return None
    lines = [line for line in readings(world, said) if _is_blow(world, line)]
    problems = []
    for line in lines:
        try:
            return [*_command(world, line), *words[len(said) :]]
        except Unusable as problem:
            problems.append(problem)
    if problems:
        raise problems[0]
    return None


def actors(world: World, typed: str) -> list[str]:
    """Complete a line's first word with the creatures whose turn it is, or else with any."""
    if not (battle := books.open_battle(world)):
        return []
    return alike(typed, _names(on_field(world, battle.turn))) or alike(typed, _living(world))


def next_words(world: World, words: Words, typed: str) -> list[str] | None:
    """Complete a blow with the creature's own abilities and its targets. None if it is no blow."""
    if not books.open_battle(world) or any(word.startswith("-") for word in (*words, typed)):
        return None
    first, *rest = next(readings(world, words))
    if _is_command(words) or len(_units(world, first)) != 1 or _is_force(world, first):
        return None
    actor = _actor(world, first)
    enemies = _names(on_field(world, 1 - actor.unit.side))
    if not rest:
        spellings = _own_abilities(actor)
        abilities = [s for s, _id in spellings] if typed else [_said(id) for _s, id in spellings]
        return alike(typed, [*abilities, *enemies])
    ability = next(iter(_abilities(actor, rest[0])), None)
    if ability in USABLE and USABLE[ability].aim is aims.a_grave:
        return alike(typed, (card.name for card in books.graveyard(world)))
    is_aimed_freely = ability is not None and ability not in STRIKES
    return alike(typed, [] if is_aimed_freely else enemies) or alike(typed, _living(world))


def _said(ability: str) -> str:
    """Spell an ability in the language being spoken."""
    return ABILITY.in_russian(ability) if spoken() == "ru" else ability


def _is_blow(world: World, line: Words) -> bool:
    """Tell a blow from a command or a skirmish, whose first word a creature may share."""
    first, *rest = line
    if not rest or is_throw(first) or not _units(world, first):
        return False
    if _is_command(line):
        is_named = bool(unit_called(world, first))
        return is_named and is_throw(line[-1]) and bool(_units(world, rest[0]))
    if not FORCE.matches(world, first):
        return True
    if _is_force(world, first):
        return False
    is_target = bool(_units(world, rest[0])) and not _is_force(world, rest[0])
    return is_target or not (is_throw(rest[0]) or FORCE.matches(world, rest[0]))


def _is_command(words: Words) -> bool:
    return bool(follow(words)[0]) or follow(["cards", *words])[0] != "cards"


def _is_force(world: World, word: str) -> bool:
    """Say whether a word is the whole name of a box or player, and of no living creature."""
    is_alive = fold(word) in map(fold, _living(world))
    return not is_alive and bool(FORCE.matches(world, word, prefix=False))


def _command(world: World, line: Words) -> Words:
    actor = _actor(world, line[0])
    throws = [word for word in line[1:] if is_throw(word)]
    names = [word for word in line[1:] if not is_throw(word)]
    ability = _take_ability(world, actor, names, throws)
    if not (ability in USABLE and USABLE[ability].aim is aims.a_grave):
        names = [_unit(world, name) for name in names]
    unit = actor.unit.name
    if ability is None or ability == "thorns" or ability in STRIKES:
        blows = [word for pair in zip_longest(names, paired(throws)) for word in pair if word]
        if ability == "thorns":
            return ["cards", "thorns", unit, *blows]
        return ["cards", "melee", unit, *blows, *(["--strike", ability] if ability else [])]
    if ability == "pact" and not (throws or names):
        return ["cards", "pact", unit]
    verb = "cast" if ability in SPELLS else "bonus" if ability in BONUSES else "use"
    return ["cards", verb, unit, ability, *throws, *names]


def _take_ability(world: World, actor: Fighter, names: Words, throws: Words) -> str | None:
    """Take the ability from either end of the names. With two dice for each, all are targets."""
    pairs = [pair for pair in paired(throws) if pair[1:]]
    if not names or (len(pairs) == len(names) and _units(world, names[0])):
        return None
    for place in (0, -1):
        if found := _abilities(actor, names[place]):
            return _only(names.pop(place), found)
    if not _units(world, names[0]):
        offered = [*(spelling for spelling, _id in _own_abilities(actor)), *_living(world)]
        near = near_names(names[0], offered)
        raise Unusable("no-such-blow", near, word=names[0], unit=actor.unit.name)
    if pairs and len(names) > len(pairs):
        raise Unusable("dice-missing")
    return None


def _own_abilities(actor: Fighter) -> list[tuple[str, str]]:
    """List the spellings of all that a creature can do, each with its id."""
    has = [*actor.abilities, *actor.card.traits]
    usable = [(s, id) for s, id in ABILITY.spellings if id in has and id in (*USABLE, "thorns")]
    return usable + [(name, name) for name in inventions(actor.card)]


def _abilities(actor: Fighter, word: str) -> list[str]:
    """Find a creature's own abilities, or else one named in full, for the rules to refuse."""
    others = [(spelling, id) for spelling, id in ABILITY.spellings if id in USABLE]
    return _meant(word, _own_abilities(actor)) or best_matches(word, others, prefix=False)


def _actor(world: World, word: str) -> Fighter:
    unit = unit_called(world, _unit(world, word))
    assert unit
    return Fighter.of(world, unit)


def _unit(world: World, word: str) -> str:
    """Spell a creature's name out. A word that is none is left for the command to explain."""
    return _only(word, _units(world, word) or [word])


def _units(world: World, word: str) -> list[str]:
    """Find the creatures that a word may mean. A shortened name means the living first."""
    if named := unit_called(world, word):
        return [named.name]
    everyone = [(name, name) for name in _names(world.find(Unit))]
    return (
        best_matches(word, everyone, prefix=False)
        or _meant(word, [(name, name) for name in _living(world)])
        or _meant(word, everyone)
        or declined(word, everyone)
    )


def _meant(word: str, names: list[tuple[str, str]]) -> list[str]:
    """Match a name, whole or shortened. Its own letters go before another alphabet or layout."""
    begun = [(name, id) for name, id in names if fold(name).startswith(fold(word))]
    return best_matches(word, begun) or best_matches(word, names)


def _only(word: str, found: list[str]) -> str:
    if found[1:]:
        raise Unusable("ambiguous-name", [_said(one) for one in found], name=word)
    return found[0]


def _living(world: World) -> list[str]:
    return _names(world.find(Unit, state="alive"))


def _names(units: Iterable[Unit]) -> list[str]:
    return [unit.name for unit in units]
