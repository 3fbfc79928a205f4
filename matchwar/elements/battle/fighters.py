"""A creature as it stands at one moment: its card, with all that has been done to it."""

from typing import NamedTuple

from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.rows import Card, Unit

DISABLING = ("stunned", "immobile", "petrified", "frozen")


class Fighter(NamedTuple):
    """A unit with its card, and whether it defends a land of its own element."""

    unit: Unit
    card: Card
    is_native: bool

    @classmethod
    def of(cls, world: World, unit: Unit) -> "Fighter":
        unit, battle = world.fresh(unit), books.battle(world)
        card, land = world.the(Card, unit.card), world.the(Card, battle.land)
        # The block comes with being fielded, and is not given again to one who is raised.
        defends = unit.brought_by == 1 - battle.attacker and unit.owner is not None
        return cls(
            unit, card, defends and card.element is not None and card.element == land.element
        )

    @property
    def abilities(self) -> list[str]:
        printed = [
            a for a in (*self.card.abilities, *self.card.custom) if a not in self.unit.removed
        ]
        return list(dict.fromkeys([*printed, *self.unit.gained]))

    @property
    def blocks(self) -> list[str]:
        """The source of each block that it has."""
        sources = {
            "block": "block" in self.card.traits,
            "native": self.is_native,
            "guarded": self.is_under("guarded"),
            "frozen": self.is_under("frozen"),
        }
        return [s for s, has in sources.items() if has and s not in self.unit.lost_blocks]

    @property
    def disabled_by(self) -> list[str]:
        return [effect for effect in DISABLING if self.is_under(effect)]

    @property
    def spell_proof(self) -> str | None:
        """What keeps spells from reaching it, if anything does."""
        if "magic-immunity" in self.abilities:
            return "magic-immunity"
        return "warded" if self.is_under("warded") else None

    def is_under(self, effect: str) -> bool:
        return effect in self.unit.effects

    def is_immune_to(self, element: str | None) -> bool:
        innate = {"fire": self.card.kind == "demon", "ice": self.is_under("frozen")}
        return innate.get(element or "", False) or f"immunity:{element}" in self.abilities


def on_field(world: World, side: int) -> list[Unit]:
    """List a side's living units that are on the field."""
    return world.find(Unit, side=side, state="alive")


def bound_ally(world: World, caster: Unit) -> Unit | None:
    """Return the living ally that would die in a caster's place, if there is one."""
    ally = world.get(Unit, caster.bound)
    return ally if ally and ally.is_alive and "bound" in ally.effects else None
