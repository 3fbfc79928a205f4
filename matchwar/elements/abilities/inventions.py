"""The abilities of the players' own invention, whose results they log by hand."""

from collections.abc import Iterator
from typing import Annotated, Self

from matchwar.core.phrases.kinds import Prose
from matchwar.core.phrases.phrase import Arg
from matchwar.core.spelling.folding import best_matches, fold
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.abilities import acting
from matchwar.elements.battle.unit_names import UnitName, UnitRef, unit_called
from matchwar.elements.game.card_names import DIE
from matchwar.elements.game.games import InGame
from matchwar.elements.rows import Card
from matchwar.index import Rule


def inventions(card: Card) -> list[str]:
    """Name a card's invented abilities. What follows a colon only describes one."""
    return [text.partition(":")[0].strip() or text for text in card.custom]


class DieOrUnit(UnitName):
    """A die, or else a creature on the field."""

    dice = 1

    def read(self, value: object) -> str:
        return str(DIE.read(value)) if str(value).isdigit() else str(value)

    def identify(self, world: World, typed: str) -> str:
        return typed if typed.isdigit() else super().identify(world, typed)


class CardsUse(InGame):
    """Spend the turn on an invented ability, and record its die and its targets."""

    words = "cards use"
    in_battle = True
    unit: Arg[UnitRef]
    ability: Arg[Annotated[str, Prose("ABILITY", longest=120)]]
    aims: Arg[tuple[Annotated[str, DieOrUnit("DIE|UNIT")], ...]] = ()

    def identified(self, world: World) -> Self:
        """Also spell the ability as its card does, since its beginning is enough to type."""
        entry = super().identified(world)
        found = best_matches(self.ability, [(name, name) for name in entry._known(world)])
        return entry.model_copy(update={"ability": found[0]}) if len(found) == 1 else entry

    def judge_in(self, world: World) -> Iterator[Violation]:
        if unseen := acting.judge_named(world, self.unit, self._targets()):
            yield from unseen
            return
        actor, known = acting.fighter(world, self.unit), self._known(world)
        yield from acting.judge_turn(world, actor)
        yield from acting.judge_able(actor)
        if fold(self.ability) not in map(fold, known):
            yield Violation(Rule.ABILITY_KNOWN, "invented", unit=actor.unit, name=self.ability)
        for target in self._targets():
            yield from acting.judge_alive(acting.fighter(world, target).unit)

    def enact(self, world: World) -> None:
        unit = acting.fighter(world, self.unit).unit
        acting.begin_action(world)
        world.tell("invention-used", unit=unit, name=self.ability)
        if dice := [int(word) for word in self.aims if word.isdigit()]:
            world.tell("invention-thrown", dice=dice)
        if targets := self._targets():
            world.tell("invention-aimed", units=targets)
        world.tell("invention-by-hand")
        acting.finish_deed(world, unit.side)

    def _targets(self) -> list[str]:
        return [word for word in self.aims if not word.isdigit()]

    def _known(self, world: World) -> list[str]:
        unit = unit_called(world, self.unit)
        return inventions(world.the(Card, unit.card)) if unit else []
