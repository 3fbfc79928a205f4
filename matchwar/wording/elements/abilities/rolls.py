"""The sums of a melee roll, and the odds of a blow or a spell."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block
from matchwar.wording.elements.game.features import feature
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

if TYPE_CHECKING:
    from matchwar.elements.battle.melee import ItemisedRoll, Side
    from matchwar.reports.elements.abilities.calculator import MeleeReport, SpellReport


def _side_sum(roll: ItemisedRoll, side: Side) -> str:
    index = int(side == "defence")
    die = roll["dice"][index] if roll["dice"] else _("die")
    modifiers = [
        f" {m['value']:+} {feature(m['source'])}" for m in roll["modifiers"] if m["side"] == side
    ]
    total = f" = {roll[side]}" if roll["dice"] else ""
    return f"{roll['levels'][index]}+{die}{''.join(modifiers)}{total}"


def sums(roll: ItemisedRoll) -> str:
    """Add up both sides of a roll, and say whether it hits. In a battle each sum has a name."""
    attack, defence = _side_sum(roll, "attack"), _side_sum(roll, "defence")
    if target := roll.get("target"):
        # A roll stored in format 1 does not name its attacker.
        attack = f"{attacker}: {attack}" if (attacker := roll.get("attacker")) else attack
        return f"{attack}. {target}: {defence}. " + (_("A hit.") if roll["hit"] else _("A miss."))
    message = (
        N_("{attack} against {defence}: a hit.")
        if roll["hit"]
        else N_("{attack} against {defence}: a miss.")
    )
    return _(message, attack=attack, defence=defence)


def melee(report: MeleeReport) -> Iterator[Block]:
    """Give a blow's sums, and its odds."""
    if report["dice"]:
        yield sums(report)
    elif not report["is_sure"]:
        yield _(
            "{attack} against {defence}.",
            attack=_side_sum(report, "attack"),
            defence=_side_sum(report, "defence"),
        )
    chance = round(100 * report["hits"] / 36)
    yield _("Of 36 throws, {hits} hit ({chance}%) and {kills} kill.", chance=chance, **report)
    if report["spared"]:
        yield fill(N_("A hit does not kill: {spared:feature}."), report)


def spell(report: SpellReport) -> Iterator[Block]:
    """Say what a caster must throw, and whether the die was enough."""
    yield fill(N_("A caster of level {level} needs at most {needs}: {needs} in 6."), report)
    if report["worked"] is not None:
        yield _("It works.") if report["worked"] else _("It fails.")
