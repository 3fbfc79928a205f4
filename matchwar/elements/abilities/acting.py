"""What every deed of a creature on the field has in common: who may act, on whom, and when."""

from collections.abc import Container, Iterable, Iterator, Mapping

from matchwar.core.house import HOUSE_RULES, house_rule
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.abilities.abilities import BONUSES, SPELLS, STRIKES, Ability
from matchwar.elements.abilities.effects import Use
from matchwar.elements.battle import fates, reminders
from matchwar.elements.battle.fighters import Fighter
from matchwar.elements.battle.unit_names import unit_called
from matchwar.elements.game import books
from matchwar.elements.rows import Unit
from matchwar.index import Rule


def judge_seen(world: World, names: Iterable[str]) -> Iterator[Violation]:
    """Refuse each name that is no creature in this battle."""
    for name in names:
        if not unit_called(world, name):
            yield Violation(Rule.BATTLE_UNIT, "unseen", unit=name)


def judge_named(world: World, actor: str, targets: Iterable[str]) -> list[Violation]:
    """Refuse any actor or target that is not in the battle, adding what else can be judged."""
    unseen = list(judge_seen(world, [actor, *targets]))
    if unseen and unit_called(world, actor):
        unseen += judge_turn(world, fighter(world, actor))
    return unseen


def fighter(world: World, name: str) -> Fighter:
    """Return the fighter of this name, who must be in the battle."""
    unit = unit_called(world, name)
    assert unit
    return Fighter.of(world, unit)


def judge_alive(unit: Unit) -> Iterator[Violation]:
    if not unit.is_alive:
        yield Violation(Rule.BATTLE_UNIT, "dead" if unit.state == "dead" else "away", unit=unit)


def judge_able(actor: Fighter, in_text: Container[str] = ()) -> Iterator[Violation]:
    """Refuse an actor whom an effect has disabled. The text bars this deed only for `in_text`."""
    if actor.disabled_by:
        ours = not any(effect in in_text for effect in actor.disabled_by)
        yield Violation(Rule.BATTLE_DISABLED, ours=ours, unit=actor.unit, effects=actor.disabled_by)


def judge_turn(world: World, actor: Fighter) -> Iterator[Violation]:
    """Refuse an actor who is not alive on the field, or whose side's turn it is not."""
    yield from judge_alive(actor.unit)
    if actor.unit.side != (turn := books.battle(world).turn):
        yield Violation(Rule.BATTLE_TURN, unit=actor.unit, player=books.seat(world, turn))


def judge_returning(world: World, unit: Unit) -> Iterator[Violation]:
    """Refuse a return from death to a unit that has not just died."""
    if not reminders.has_just_died(world, unit):
        yield Violation(Rule.BATTLE_UNIT, "not-just-dead", ours=True, unit=unit)


def judge_known(actor: Fighter, name: str, group: Mapping[str, Ability]) -> Iterator[Violation]:
    """Refuse an ability that belongs to another command, or that the actor lacks."""
    if name not in group:
        yield Violation(Rule.ABILITY_KNOWN, _sort_of(name), ours=True, ability=name)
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


def is_once(world: World, name: str, ability: Ability) -> bool:
    """Say whether an ability may be used only once, by its own text or by a house rule."""
    return ability.once or (name in HOUSE_RULES and house_rule(world, name) == "once")


def judge_once(world: World, actor: Fighter, name: str, ability: Ability) -> Iterator[Violation]:
    """Refuse a second use of an ability that may be used only once."""
    if is_once(world, name, ability) and name in actor.unit.spent:
        why = "thorns" if name == "thorns" else ""
        ours = name == "thorns" or not ability.once
        yield Violation(Rule.ABILITY_ONCE, why, ours=ours, unit=actor.unit, ability=name)


def judge_targets(use: Use, ability: Ability) -> Iterator[Violation]:
    """Refuse targets that are gone, repeated, wrong for the ability or protected by `order`."""
    named = [*(target.unit for target in use.targets), *use.also]
    for index, unit in enumerate(named):
        yield from judge_alive(unit)
        if unit in named[:index]:
            yield Violation(Rule.ABILITY_TARGET, "twice", ours=True, unit=unit)
    yield from ability.aim(use)
    reached = ability.area(use.world) if ability.area else use.targets
    enemy = 1 - use.side
    if books.battle(use.world).orders[enemy] and any(t.unit.side == enemy for t in reached):
        yield Violation(Rule.BATTLE_ORDER, ours=use.is_spell, player=books.seat(use.world, enemy))


def begin_action(world: World) -> None:
    """Count a new action, after which nobody who died earlier can return."""
    world.add(books.battle(world), actions=1)


def spend(world: World, unit: Unit, name: str) -> None:
    """Mark an ability as used by this unit."""
    world.update(unit, spent=tuple(dict.fromkeys([*world.fresh(unit).spent, name])))


def finish_deed(world: World, ending: int | None) -> None:
    """End the turn of the side `ending`, if the deed used it, and say what comes next."""
    if ending is not None:
        fates.end_turn(world, ending)
    reminders.offer_returns(world)
    reminders.prompt_turn(world)
