"""Whom an ability may be aimed at."""

from collections.abc import Callable, Iterator

from matchwar.core.verdict import Violation
from matchwar.elements.abilities.effects import Use
from matchwar.elements.battle.fighters import on_field
from matchwar.index import Rule

Aim = Callable[[Use], Iterator[Violation]]

ANY_NUMBER = 99


def _aim(
    is_ally: bool | None, most: int, *, level: int = 10, or_self: bool = False, ours: bool = False
) -> Aim:
    def judge(use: Use) -> Iterator[Violation]:
        if not 0 < len(use.targets) <= most:
            why = "one" if most == 1 else "some" if most == ANY_NUMBER else "up-to"
            yield Violation(Rule.ABILITY_TARGET, why, ours=ours, most=most)
        for target in use.targets:
            unit = target.unit
            if unit.id == use.actor.unit.id and not or_self:
                yield Violation(Rule.ABILITY_TARGET, "self", ours=True, unit=unit)
            elif is_ally is not None and is_ally != (unit.side == use.side):
                yield Violation(
                    Rule.ABILITY_TARGET, "not-ally" if is_ally else "not-enemy", unit=unit
                )
            if target.card.level > level:
                yield Violation(Rule.ABILITY_TARGET, "level", unit=unit, most=level)

    return judge


def enemies(most: int, *, level: int = 10, ours: bool = False) -> Aim:
    """Aim at one to `most` enemies, of at most that level. `ours` says that we set the number."""
    return _aim(False, most, level=level, ours=ours)


def other_allies(most: int) -> Aim:
    """Aim at one to `most` allies, not counting the actor."""
    return _aim(True, most)


def anyone(most: int, *, level: int = 10, or_self: bool = True) -> Aim:
    """Aim at one to `most` creatures of either side."""
    return _aim(None, most, level=level, or_self=or_self)


ENEMY = enemies(1)
ALLY = _aim(True, 1, or_self=True)


def nobody(use: Use) -> Iterator[Violation]:
    """Refuse any target."""
    if use.targets:
        yield Violation(Rule.ABILITY_TARGET, "none")


def a_grave(use: Use) -> Iterator[Violation]:
    """Require one card in the graveyard."""
    if use.grave is None:
        yield Violation(Rule.ABILITY_TARGET, "grave")


def _head_count(use: Use) -> tuple[int, int]:
    allies = sum(target.unit.side == use.side for target in use.targets)
    return len(use.targets) - allies, allies


def enemies_and_an_ally(use: Use) -> Iterator[Violation]:
    """Require one to three enemies, and one ally if there is any."""
    yield from anyone(ANY_NUMBER, or_self=False)(use)
    foes, allies = _head_count(use)
    if not 0 < foes <= 3 or allies != min(1, len(on_field(use.world, use.side)) - 1):
        yield Violation(Rule.ABILITY_TARGET, "multi-attack")


def enemy_and_allies(use: Use) -> Iterator[Violation]:
    """Require one enemy, and allow up to two allies."""
    yield from anyone(ANY_NUMBER, or_self=False)(use)
    foes, allies = _head_count(use)
    if foes != 1 or allies > 2:
        yield Violation(Rule.ABILITY_TARGET, "thorns", ours=True)


def ally_then_enemy(use: Use) -> Iterator[Violation]:
    if [target.unit.side == use.side for target in use.targets] != [True, False]:
        yield Violation(Rule.ABILITY_TARGET, "exchange")


def two_weak_or_one_strong(use: Use) -> Iterator[Violation]:
    """Require two enemies of level 5 at most, or one of any level."""
    return enemies(2, level=5 if len(use.targets) > 1 else 10)(use)


def enemy_with_ability(use: Use) -> Iterator[Violation]:
    """Require one enemy who has the ability that was named."""
    yield from ENEMY(use)
    for target in use.targets[:1]:
        if use.ability not in target.abilities:
            yield Violation(
                Rule.ABILITY_TARGET, "ability", unit=target.unit, abilities=target.abilities
            )


def enemy_to_drain(use: Use) -> Iterator[Violation]:
    """Require one enemy who has the ability named, and a caster who has lost one."""
    yield from enemy_with_ability(use)
    if not use.actor.unit.lost:
        yield Violation(Rule.ABILITY_TARGET, "nothing-lost", ours=True, unit=use.actor.unit)
