"""Melee attacks, strikes and thorns."""

from collections.abc import Iterator
from typing import Annotated, Self

from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.house import house_rule
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.phrase import Arg
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.abilities import acting
from matchwar.elements.abilities.abilities import PLAIN, STRIKES, THORNS, Ability, blow
from matchwar.elements.abilities.effects import Use
from matchwar.elements.battle import fates, melee
from matchwar.elements.battle.fighters import Fighter
from matchwar.elements.battle.unit_names import DICE, UNIT, UnitRef, thrown
from matchwar.elements.game import books
from matchwar.elements.game.card_names import AbilityName
from matchwar.elements.game.games import InGame
from matchwar.index import Rule


def judge_reach(attacker: Fighter, target: Fighter) -> Iterator[Violation]:
    """Refuse a warrior's attack on a flying creature."""
    if attacker.card.kind == "warrior" and "flying" in target.card.traits:
        yield Violation(Rule.MELEE_FLYING, unit=attacker.unit, target=target.unit)


class TargetOrDice(Kind):
    """A target or the dice thrown against it. Only the entry can tell which, by its place."""

    dice = 2


class Blows(InGame):
    """One creature's melee rolls, each against a target of its own."""

    in_battle = True
    is_fight = True
    is_deadly = True
    unit: Arg[UnitRef]
    blows: Arg[tuple[Annotated[str, TargetOrDice("TARGET DICE")], ...]]

    def strike_used(self) -> tuple[str, Ability]:
        """Return the strike's name, which is empty for a plain attack, and its ability."""
        return "", PLAIN

    @property
    def has_dice(self) -> bool:
        return not self.strike_used()[1].is_sure

    @property
    def targets(self) -> tuple[str, ...]:
        return self.blows[::2] if self.has_dice else self.blows

    @property
    def dice(self) -> list[tuple[int, int]]:
        return [thrown(dice) for dice in self.blows[1::2]] if self.has_dice else []

    def identified(self, world: World) -> Self:
        if self.has_dice and len(self.blows) % 2:
            raise Unusable("dice-missing")
        if not self.has_dice and any(":" in word for word in self.blows):
            raise Unusable("no-dice")
        blows = tuple(
            DICE.read(word) if self.has_dice and index % 2 else UNIT.identify(world, word)
            for index, word in enumerate(self.blows)
        )
        return super().identified(world).model_copy(update={"blows": blows})

    def use(self, world: World) -> Use:
        """Look up the actor and the targets on the field."""
        targets = [acting.fighter(world, name) for name in self.targets]
        return Use(world, acting.fighter(world, self.unit), targets)

    def judge_blows(self, use: Use) -> Iterator[Violation]:
        """Yield the rules that any melee breaks: turn, targets, reach and ties."""
        world, (name, ability) = use.world, self.strike_used()
        yield from acting.judge_turn(world, use.actor)
        yield from acting.judge_once(world, use.actor, name, ability)
        yield from acting.judge_targets(use, ability)
        for target in use.targets:
            yield from judge_reach(use.actor, target)
        for roll in self._rolls(use) if house_rule(world, "melee-tie") == "reroll" else ():
            if roll["attack"] == roll["defence"]:
                yield Violation(
                    Rule.MELEE_TOTAL, ours=True, target=roll["target"], total=roll["attack"]
                )

    def deal_blows(self, use: Use) -> None:
        """Tell each roll, and apply the strike to the targets that were hit."""
        world, (name, ability) = use.world, self.strike_used()
        world.answer["rolls"] = rolls = self._rolls(use)
        units = [target.unit for target in use.targets]
        world.tell(
            "attacks-with" if name else "attacks", unit=use.actor.unit, targets=units, ability=name
        )
        for roll in rolls:
            world.tell("roll", roll=roll | {"attacker": use.actor.unit})
            fates.relieve(world, roll["target"], "guarded")
        if name:
            acting.spend(world, use.actor.unit, name)
        if self.has_dice:
            use.targets = [t for t, roll in zip(use.targets, rolls, strict=True) if roll["hit"]]
        ability.effect(use)

    def _rolls(self, use: Use) -> list[Data]:
        manner = blow(*self.strike_used())
        return [
            {"target": target.unit}
            | melee.roll(use.world, use.actor, target, manner).itemised(dice)
            for target, dice in zip(use.targets, self.dice, strict=False)
        ]


class CardsMelee(Blows):
    """Attack in melee with the dice thrown, plainly or with a strike."""

    words = "cards melee"
    strike: AbilityName | None = None
    also: tuple[UnitRef, ...] = ()

    def has_strays(self) -> bool:
        return sum(word[:1].isdigit() for word in self.blows[1::2]) < len(self.targets)

    def strike_used(self) -> tuple[str, Ability]:
        return (self.strike, STRIKES.get(self.strike, PLAIN)) if self.strike else ("", PLAIN)

    def use(self, world: World) -> Use:
        use = super().use(world)
        use.also = [acting.fighter(world, name).unit for name in self.also]
        return use

    def judge_in(self, world: World) -> Iterator[Violation]:
        if unseen := acting.judge_named(world, self.unit, [*self.targets, *self.also]):
            yield from unseen
            return
        use = self.use(world)
        yield from acting.judge_able(use.actor, in_text=("petrified", "frozen"))
        if self.strike:
            yield from acting.judge_known(use.actor, self.strike, STRIKES)
        most = 2 if "also" in self.strike_used()[1].options else 0
        if len(use.also) > most or any(unit.side == use.side for unit in use.also):
            yield Violation(Rule.ABILITY_TARGET, "also")
        yield from self.judge_blows(use)

    def enact(self, world: World) -> None:
        use = self.use(world)
        acting.begin_action(world)
        self.deal_blows(use)
        fates.relieve(world, use.actor.unit, "rallied")
        acts_again = self.strike_used()[1].is_sure
        world.update(books.battle(world), turn=use.side, has_acted=acts_again)
        acting.finish_deed(world, None if acts_again else use.side)


class CardsThorns(Blows):
    """Roll a creature's thorns, which come before its side's action and use no turn."""

    words = "cards thorns"

    def strike_used(self) -> tuple[str, Ability]:
        return "thorns", THORNS

    def judge_in(self, world: World) -> Iterator[Violation]:
        if unseen := acting.judge_named(world, self.unit, self.targets):
            yield from unseen
            return
        use = self.use(world)
        if books.battle(world).has_acted:
            yield Violation(Rule.BATTLE_TURN, "thorns-late", ours=True, unit=use.actor.unit)
        if "thorns" not in use.actor.card.traits:
            has = [*use.actor.card.traits, *use.actor.abilities]
            yield Violation(
                Rule.ABILITY_KNOWN, unit=use.actor.unit, ability="thorns", abilities=has
            )
        yield from self.judge_blows(use)

    def enact(self, world: World) -> None:
        self.deal_blows(self.use(world))
        acting.finish_deed(world, None)
