"""The arithmetic of one melee roll, and what keeps a hit from killing."""

from typing import Literal, NamedTuple, TypedDict

from matchwar.core.house import house_rule
from matchwar.core.world import World
from matchwar.elements.battle.fighters import Fighter

BLOCK = 3
MOST_BLOCKS = 2
DIE = range(1, 7)


class Blow(NamedTuple):
    """How an attack is made. The default is a plain one."""

    name: str = ""
    modifier: int = 0
    pierces: bool = False
    is_action: bool = True


Side = Literal["attack", "defence"]


class Modifier(TypedDict):
    side: Side
    source: str
    value: int


class ItemisedRoll(TypedDict):
    """A roll's sums, term by term. Each list has the attacker's value, then the defender's."""

    attack: int | None
    """None until the dice are thrown, as `defence`, `hit` and `dice` are."""
    defence: int | None
    hit: bool | None
    levels: list[int]
    dice: list[int] | None
    modifiers: list[Modifier]


class Roll(NamedTuple):
    """The levels and modifiers of one melee roll, before its dice."""

    levels: tuple[int, int]
    modifiers: list[Modifier]

    def totals(self, dice: tuple[int, int]) -> tuple[int, int]:
        attack, defence = (
            level + die + sum(m["value"] for m in self.modifiers if m["side"] == side)
            for side, level, die in zip(("attack", "defence"), self.levels, dice, strict=True)
        )
        return attack, defence

    def hits(self, dice: tuple[int, int]) -> bool:
        attack, defence = self.totals(dice)
        return attack > defence

    def itemised(self, dice: tuple[int, int] | None) -> ItemisedRoll:
        attack, defence = self.totals(dice) if dice else (None, None)
        return {
            "attack": attack,
            "defence": defence,
            "hit": self.hits(dice) if dice else None,
            "levels": list(self.levels),
            "dice": list(dice) if dice else None,
            "modifiers": self.modifiers,
        }


def roll(world: World, attacker: Fighter, target: Fighter, blow: Blow) -> Roll:
    """Gather the levels and modifiers for one blow at one target."""
    is_vulnerable = f"vulnerability:{attacker.card.element}" in target.abilities
    blocks = [] if _ignores_block(world, attacker, blow) else target.blocks[:MOST_BLOCKS]
    table: tuple[tuple[Side, str, int, bool], ...] = (
        ("attack", blow.name, blow.modifier, blow.modifier != 0),
        ("attack", "titan", 1, attacker.card.kind == "titan"),
        ("attack", "fumbling", -5, attacker.is_under("fumbling")),
        ("attack", "mage", 2, target.card.kind == "mage"),
        ("attack", "vulnerability", 5, is_vulnerable),
        ("defence", "titan", 1, target.card.kind == "titan"),
        ("defence", "dragon", 2, target.card.kind == "dragon"),
        ("defence", "petrified", 10, target.is_under("petrified")),
        *(("defence", source, BLOCK, True) for source in blocks),
    )
    modifiers: list[Modifier] = [
        {"side": side, "source": source, "value": n} for side, source, n, on in table if on
    ]
    return Roll((attacker.card.level, target.card.level), modifiers)


def _ignores_block(world: World, attacker: Fighter, blow: Blow) -> bool:
    is_ranged = attacker.card.kind in ("archer", "mage")
    return (
        blow.pierces
        or attacker.is_under("bloodlust")
        or (blow.is_action and attacker.is_under("rallied"))
        or (is_ranged and house_rule(world, "ranged-ignore-block") == "on")
    )


def shield(attacker: Fighter, target: Fighter) -> str | None:
    """Return what keeps a melee hit from killing the target, if anything does."""
    shields = {
        "outclassed": (attacker.card.level, target.card.level) == (1, 10),
        "leadership": "leadership" in target.abilities,
        "revelry": target.is_under("revelry"),
        "frozen": target.is_under("frozen") and attacker.card.kind in ("warrior", "archer"),
        "immunity": target.is_immune_to(attacker.card.element),
    }
    return next((name for name, holds in shields.items() if holds), None)


def spell_needs(level: int) -> int:
    """Return the highest die on which a caster of this level succeeds."""
    return (1, 1, 2, 2, 3, 3, 4, 4, 5, 6)[level - 1]
