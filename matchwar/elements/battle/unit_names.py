"""The names of creatures on the field, and their dice, as commands take them."""

import re
from collections.abc import Iterable
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import NEW_NAME, Kind
from matchwar.core.phrases.names import declined, pick
from matchwar.core.spelling.folding import best_matches, fold
from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.game.card_names import CARD_NAME, CREATURE, DIE
from matchwar.elements.rows import Unit


def unit_called(world: World, name: str) -> Unit | None:
    return next((unit for unit in world.find(Unit) if fold(unit.name) == fold(name)), None)


class UnitName(Kind):
    """A creature on the field. A card that is not there keeps its name, for the rules to refuse."""

    names_card = True

    def identify(self, world: World, typed: str) -> str:
        if not books.open_battle(world):
            return NEW_NAME.read(typed)
        units = [unit.name for unit in world.find(Unit)]
        names = (
            units if best_matches(typed, zip(units, units, strict=True)) else CREATURE.offer(world)
        )
        exact = unit_called(world, typed) or next(iter(CARD_NAME.called(world, typed)), None)
        return exact.name if exact else pick(typed, [(n, n) for n in (*names, *units)], self.label)

    def offer(self, world: World) -> Iterable[str]:
        return [unit.name for unit in world.find(Unit)]


UNIT = UnitName("UNIT")


class UnitOrCard(Kind):
    """A creature on the field, such as `Wolf-2`, or else a card."""

    names_card = is_listed = True

    def read(self, value: object) -> str:
        return CREATURE.read(value)

    def identify(self, world: World, typed: str) -> str:
        if not re.search("[:,]", typed) and not CARD_NAME.called(world, typed):
            units = [(unit.name, unit.name) for unit in world.find(Unit)]
            if len(found := best_matches(typed, units, prefix=False)) == 1:
                return found[0]
            if not found and not CARD_NAME.matches(world, typed) and declined(typed, units):
                return pick(typed, [(name, name) for name in self.offer(world)], self.label)
        return CREATURE.identify(world, typed)

    def in_russian(self, spelling: str) -> str:
        return CREATURE.in_russian(spelling)

    def offer(self, world: World) -> Iterable[str]:
        return [*UNIT.offer(world), *CREATURE.offer(world)]


class DiceKind(Kind):
    """The attacker's die and the defender's, typed as `6:1`, `6-1` or `61`."""

    def read(self, value: object) -> str:
        thrown = re.fullmatch(r"([1-6])[:\-]?([1-6])", str(value))
        if not thrown:
            raise Unusable("bad-dice", value=str(value))
        return f"{thrown[1]}:{thrown[2]}"


DICE = DiceKind("DICE")


def thrown(dice: str) -> tuple[int, int]:
    """Split dice such as `6:1` into their two numbers."""
    return int(dice[0]), int(dice[2])


UnitRef = Annotated[str, UNIT]
Die = Annotated[int, DIE]
