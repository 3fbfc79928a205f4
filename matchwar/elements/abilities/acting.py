"""What every deed of a creature on the field has in common: who may act, on whom, and when."""

from collections.abc import Iterable, Iterator, Mapping

from matchwar.core.house import HOUSE_RULES, house_rule
from matchwar.core.rules import Rule
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.abilities.abilities import BONUSES, SPELLS, STRIKES, Ability
from matchwar.elements.abilities.effects import Use
from matchwar.elements.battle import fates, reminders
from matchwar.elements.battle.fighters import Fighter
from matchwar.elements.battle.unit_names import unit_called
from matchwar.elements.game import books
from matchwar.elements.rows import Unit


def judge_seen(world: World, names: Iterable[str]) -> Iterator[Violation]:
    for name in names:
        if not unit_called(world, name):
            yield Violation(Rule.BATTLE_UNIT, "unseen", unit=name)


def judge_named(world: World, actor: str, targets: Iterable[str]) -> list[Violation]:
    """If anyone named is not on the field: that, and what little can be said without them."""
    unseen = list(judge_seen(world, [actor, *targets]))
    if unseen and unit_called(world, actor):
        unseen += judge_turn(world, fighter(world, actor))
    return unseen


def fighter(world: World, name: str) -> Fighter:
    unit = unit_called(world, name)
    assert unit
    return Fighter.of(world, unit)


def judge_alive(unit: Unit) -> Iterator[Violation]:
    if not unit.is_alive:
        yield Violation(Rule.BATTLE_UNIT, "dead" if unit.state == "dead" else "away", unit=unit)


def judge_able(actor: Fighter) -> Iterator[Violation]:
    if actor.disabled_by:
        yield Violation(Rule.BATTLE_DISABLED, unit=actor.unit, effects=actor.disabled_by)


def judge_turn(world: World, actor: Fighter) -> Iterator[Violation]:
    yield from judge_alive(actor.unit)
    if actor.unit.side != (turn := books.battle(world).turn):
        yield Violation(Rule.BATTLE_TURN, unit=actor.unit, player=books.seat(world, turn))


def judge_returning(world: World, unit: Unit) -> Iterator[Violation]:
    if not reminders.has_just_died(world, unit):
        yield Violation(Rule.BATTLE_UNIT, "not-just-dead", unit=unit)


def judge_known(actor: Fighter, name: str, group: Mapping[str, Ability]) -> Iterator[Violation]:
    if name not in group:
        yield Violation(Rule.ABILITY_KNOWN, _sort_of(name), ability=name)
    elif name not in actor.abilities:
        yield Violation(
            Rule.ABILITY_KNOWN, unit=actor.unit, ability=name, abilities=actor.abilities
        )


def _sort_of(ability: str) -> str:
    if ability in STRIKES:
        return "strike"
    if ability in BONUSES:
        return "bonus"
    if ability in SPELLS:
        return "spell"
    return "thorns" if ability == "thorns" else "always-on"


def judge_once(world: World, actor: Fighter, name: str, ability: Ability) -> Iterator[Violation]:
    is_once = ability.once or (name in HOUSE_RULES and house_rule(world, name) == "once")
    if is_once and name in actor.unit.spent:
        yield Violation(
            Rule.ABILITY_ONCE, "thorns" if name == "thorns" else "", unit=actor.unit, ability=name
        )


def judge_targets(use: Use, ability: Ability) -> Iterator[Violation]:
    named = [*(target.unit for target in use.targets), *use.also]
    for index, unit in enumerate(named):
        yield from judge_alive(unit)
        if unit in named[:index]:
            yield Violation(Rule.ABILITY_TARGET, "twice", unit=unit)
    yield from ability.aim(use)
    reached = ability.area(use.world) if ability.area else use.targets
    enemy = 1 - use.side
    if books.battle(use.world).orders[enemy] and any(t.unit.side == enemy for t in reached):
        yield Violation(Rule.BATTLE_ORDER, ours=use.is_spell, player=books.seat(use.world, enemy))


def begin_action(world: World) -> None:
    """From here on, it is too late for anyone who died earlier to return."""
    world.add(books.battle(world), actions=1)


def spend(world: World, unit: Unit, name: str) -> None:
    world.update(unit, spent=tuple(dict.fromkeys([*world.fresh(unit).spent, name])))


def close(world: World, ending: int | None) -> None:
    """Ends that side's turn, if the deed used it, and says what comes next."""
    if ending is not None:
        fates.end_turn(world, ending)
    reminders.offer_returns(world)
    reminders.prompt_turn(world)
