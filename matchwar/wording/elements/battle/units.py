"""The open battle, and the creatures in it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block
from matchwar.wording.elements.game.definitions import features_of
from matchwar.wording.elements.game.features import feature
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, counted, fill, listed

if TYPE_CHECKING:
    from matchwar.reports.elements.game.cards import BattleSummary, UnitReport


def battle(summary: BattleSummary) -> Iterator[Block]:
    """Say who is attacking what, and list the creatures on the field."""
    yield fill(N_("{attacker} is attacking {land}. {turn} acts next."), summary)
    yield from (f"  {_unit_line(one)}" for one in summary["units"])
    for player in summary["order"]:
        yield _("Order protects the side of {player}.", player=player)


def effects_on(unit: UnitReport) -> list[str]:
    """Name the effects that a creature is under, each with the turns that it has left."""
    return [
        feature(effect)
        + (f" ({counted(left, 'turns')})" if (left := unit["turns_left"].get(effect)) else "")
        for effect in unit["effects"]
    ]


def _unit_line(unit: UnitReport) -> str:
    effects = effects_on(unit)
    line = f"{unit['name']} ({unit['side']}, {unit['level']}): {feature(features_of(unit))}"
    return f"{line}; {listed(effects)}" if effects else line


def unit(report: UnitReport) -> Iterator[Block]:
    """Describe one creature, and say where it is."""
    yield _unit_line(report)
    if report["state"] == "alive":
        yield fill(N_("On the field.[ Blocks: {blocks}.|]"), report)
    else:
        yield (
            _("In the graveyard.")
            if report["state"] == "dead"
            else _("Away until the battle ends.")
        )
