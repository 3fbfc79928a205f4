"""Spells and combat bonuses, and the other things that a creature may do with its turn."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, ClassVar

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import Kind, Whole
from matchwar.core.phrases.phrase import Arg
from matchwar.core.spelling.folding import best_matches
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.abilities import acting, aims, effects
from matchwar.elements.abilities.abilities import BONUSES, SPELLS, USABLE, Ability
from matchwar.elements.abilities.effects import Use
from matchwar.elements.battle import fates, fighters, melee
from matchwar.elements.battle.unit_names import Die, UnitRef, unit_called
from matchwar.elements.game import books
from matchwar.elements.game.card_names import ABILITY, CARD_NAME, AbilityName
from matchwar.elements.game.games import InGame
from matchwar.elements.rows import Card, Grave, Unit
from matchwar.index import Rule

BONUS_NEEDS = 4


class OwnAbility(Kind):
    """An ability that a creature on the field may have, even an invented one."""

    def identify(self, world: World, typed: str) -> str:
        invented = [name for unit in world.find(Unit) for name in world.the(Card, unit.card).custom]
        found = best_matches(typed, zip(invented, invented, strict=True), prefix=False)
        return found[0] if found else ABILITY.read(typed)

    def in_russian(self, spelling: str) -> str:
        return ABILITY.in_russian(spelling)

    def offer(self, world: World) -> Iterable[str]:
        return ABILITY.offer(world)


class AbilityRoll(InGame):
    """An entry for an ability that works, or not, on one die."""

    in_battle = True
    group: ClassVar[Mapping[str, Ability]]
    unit: Arg[UnitRef]
    power: Arg[AbilityName]
    die: Arg[Die]
    targets: Arg[tuple[UnitRef, ...]] = ()

    @property
    def used(self) -> Ability:
        return USABLE.get(self.power, Ability())

    def use(self, world: World) -> Use:
        """Look up the actor and the targets, on the field or in the graveyard."""
        actor = acting.fighter(world, self.unit)
        if self.used.aim is aims.a_grave:
            return Use(world, actor, [], grave=self._grave(world))
        return Use(world, actor, [acting.fighter(world, name) for name in self.targets])

    def _grave(self, world: World) -> Grave | None:
        if len(self.targets) != 1:
            return None
        unit, cards = unit_called(world, self.targets[0]), CARD_NAME.called(world, self.targets[0])
        graves = world.find(Grave, unit=unit.id) if unit else []
        graves += [grave for card in cards for grave in reversed(world.find(Grave, card=card.id))]
        return graves[0] if graves else None

    def judge_in(self, world: World) -> Iterator[Violation]:
        on_field = () if self.used.aim is aims.a_grave else self.targets
        if unseen := acting.judge_named(world, self.unit, on_field):
            yield from unseen
            return
        use = self.use(world)
        if self.used.is_posthumous:
            yield from acting.judge_returning(world, use.actor.unit)
        else:
            yield from acting.judge_turn(world, use.actor)
            yield from acting.judge_able(use.actor)
        yield from acting.judge_known(use.actor, self.power, self.group)
        yield from acting.judge_once(world, use.actor, self.power, self.used)
        yield from acting.judge_targets(use, self.used)

    def resolve(self, use: Use, *, worked: bool) -> None:
        """Spend the ability, apply its success or failure, and end the turn if it takes one."""
        world = use.world
        world.answer["worked"] = worked
        if not self.used.is_posthumous:
            acting.begin_action(world)
        acting.spend(world, use.actor.unit, self.power)
        if self.used.area:
            use.targets = self.used.area(world)
        (self.used.effect if worked else self.used.on_failure)(use)
        acting.finish_deed(world, None if self.used.is_posthumous else use.side)


class CardsCast(AbilityRoll):
    """Cast a spell with the die thrown."""

    words = "cards cast"
    is_deadly = True
    group = SPELLS
    turns: Annotated[int, Whole(1, 99)] | None = None
    ability: Annotated[str, OwnAbility("ABILITY")] | None = None
    abilities: bool = False

    def use(self, world: World) -> Use:
        for option in ("turns", "ability", "abilities"):
            if getattr(self, option) and option not in self.used.options:
                raise Unusable("option-unused", options=[option], ability=self.power)
        use = super().use(world)
        use.is_spell, use.turns, use.ability = True, self.turns, self.ability
        use.swaps_abilities = self.abilities
        return use

    def enact(self, world: World) -> None:
        use = self.use(world)
        needs = melee.spell_needs(use.actor.card.level)
        kind = "spell-worked" if self.die <= needs else "spell-failed"
        world.tell(kind, unit=use.actor.unit, ability=self.power, die=self.die, needs=needs)
        self.resolve(use, worked=self.die <= needs)


class CardsBonus(AbilityRoll):
    """Try a combat bonus with the die thrown."""

    words = "cards bonus"
    group = BONUSES

    def enact(self, world: World) -> None:
        use, worked = self.use(world), self.die >= BONUS_NEEDS
        kind = "bonus-worked" if worked else "bonus-failed"
        world.tell(kind, unit=use.actor.unit, ability=self.power, die=self.die, needs=BONUS_NEEDS)
        self.resolve(use, worked=worked)


class CardsPact(InGame):
    """Bring back a caster who has just died, and kill its bound ally instead."""

    words = "cards pact"
    in_battle = True
    unit: Arg[UnitRef]

    def judge_in(self, world: World) -> Iterator[Violation]:
        yield from acting.judge_seen(world, [self.unit])
        if caster := unit_called(world, self.unit):
            yield from acting.judge_returning(world, caster)
            if not fighters.bound_ally(world, caster):
                yield Violation(Rule.ABILITY_TARGET, "no-pact", unit=caster)

    def enact(self, world: World) -> None:
        caster = acting.fighter(world, self.unit).unit
        ally = fighters.bound_ally(world, caster)
        assert ally
        assert caster.killer is not None
        fates.restore(world, caster, keep_score=False)
        effects.release_bond(world, caster)
        fates.kill_and_tell(world, ally, caster.killer)
        acting.finish_deed(world, None)


class CardsShift(InGame):
    """Spend the turn on moving a creature, or on having it change places with an ally."""

    words = "cards shift"
    in_battle = True
    unit: Arg[UnitRef]
    ally: Arg[UnitRef | None] = None

    def judge_in(self, world: World) -> Iterator[Violation]:
        yield from acting.judge_seen(world, filter(None, [self.unit, self.ally]))
        if unit := unit_called(world, self.unit):
            yield from acting.judge_turn(world, acting.fighter(world, self.unit))
            yield from acting.judge_able(
                acting.fighter(world, self.unit), in_text=("stunned", "immobile")
            )
            if ally := unit_called(world, self.ally) if self.ally else None:
                yield from acting.judge_alive(ally)
                if ally.side != unit.side or ally == unit:
                    yield Violation(Rule.ABILITY_TARGET, "shift", unit=unit)

    def enact(self, world: World) -> None:
        unit = acting.fighter(world, self.unit).unit
        acting.begin_action(world)
        if self.ally:
            world.tell("places-changed", unit=unit, ally=self.ally)
        else:
            world.tell("shifted", unit=unit)
        acting.finish_deed(world, unit.side)


class CardsWait(InGame):
    """Let the turn in a battle go by."""

    words = "cards wait"
    in_battle = True

    def enact(self, world: World) -> None:
        side = books.battle(world).turn
        acting.begin_action(world)
        world.tell("waited", player=books.seat(world, side))
        acting.finish_deed(world, side)
