"""What each creature in the open battle can do, and what each deed must be told."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from matchwar.core.phrases.query import Query
from matchwar.core.world import World
from matchwar.elements.abilities import acting, aims
from matchwar.elements.abilities.abilities import BONUSES, PLAIN, SPELLS, STRIKES, THORNS, Ability
from matchwar.elements.abilities.inventions import inventions
from matchwar.elements.battle import reminders
from matchwar.elements.battle.fighters import Fighter, bound_ally
from matchwar.elements.game import books
from matchwar.elements.rows import Unit

Verb = Literal["melee", "thorns", "cast", "bonus", "use", "shift", "pact"]
Aimed = Literal["nobody", "one", "several", "grave"]

_VERBS: tuple[tuple[Verb, dict[str, Ability]], ...] = (
    ("melee", STRIKES),
    ("cast", SPELLS),
    ("bonus", BONUSES),
)


class CardAction(TypedDict):
    verb: Verb
    """The command, after `cards`."""
    ability: str | None
    aimed: Aimed
    dice: Literal["none", "one", "pairs", "optional"]
    options: list[str]


class CardOffersReport(TypedDict):
    has_begun: bool
    """Whether the game has had a battle, which ends the dealing."""
    deeds: dict[str, list[CardAction]]
    """For each living creature, and each that could yet return from death."""


class CardOffers(Query[CardOffersReport]):
    """Ask what the creatures on the field can do, leaving out what they have used up."""

    words = "cards offers"

    def answer(self, world: World) -> CardOffersReport:
        game, units = books.open_game(world), world.find(Unit) if books.open_battle(world) else []
        deeds = {
            unit.name: list(_deeds(world, unit) if unit.is_alive else _returns(world, unit))
            for unit in units
        }
        return {
            "has_begun": game is not None and game.last_attacker is not None,
            "deeds": {name: own for name, own in deeds.items() if own},
        }


def _deeds(world: World, unit: Unit) -> Iterator[CardAction]:
    fighter = Fighter.of(world, unit)

    def is_left(name: str, ability: Ability) -> bool:
        return not (ability.is_posthumous or any(acting.judge_once(world, fighter, name, ability)))

    yield _deed("melee", None, PLAIN)
    for verb, group in _VERBS:
        for name in fighter.abilities:
            if name in group and is_left(name, group[name]):
                yield _deed(verb, name, group[name])
    if "thorns" in fighter.card.traits and is_left("thorns", THORNS):
        yield _deed("thorns", "thorns", THORNS)
    for name in inventions(fighter.card):
        yield CardAction(verb="use", ability=name, aimed="several", dice="optional", options=[])
    yield CardAction(verb="shift", ability=None, aimed="one", dice="none", options=[])


def _returns(world: World, unit: Unit) -> Iterator[CardAction]:
    if not reminders.has_just_died(world, unit):
        return
    if reminders.has_rebirth_left(world, unit):
        yield _deed("bonus", "rebirth", BONUSES["rebirth"])
    if bound_ally(world, unit):
        yield CardAction(verb="pact", ability="pact", aimed="nobody", dice="none", options=[])


def _deed(verb: Verb, name: str | None, ability: Ability) -> CardAction:
    return {
        "verb": verb,
        "ability": name,
        "aimed": _aimed(ability),
        "dice": "none" if ability.is_sure else "pairs" if verb in ("melee", "thorns") else "one",
        "options": list(ability.options),
    }


def _aimed(ability: Ability) -> Aimed:
    if ability.aim is aims.nobody:
        return "nobody"
    if ability.aim is aims.a_grave:
        return "grave"
    return "one" if ability.aim in (aims.ENEMY, aims.ALLY) else "several"
