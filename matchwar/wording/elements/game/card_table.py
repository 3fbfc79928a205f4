"""The card table as it stands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block, Grid
from matchwar.wording.elements.battle.units import battle
from matchwar.wording.elements.game.definitions import levelled
from matchwar.wording.elements.game.history import ending
from matchwar.wording.sentences import _

if TYPE_CHECKING:
    from matchwar.reports.elements.game.cards import CardTableReport


def show(report: CardTableReport) -> Iterator[Block]:
    """Set out both seats and the graveyard, and then the open battle or whose turn it is."""
    yield Grid(
        [_("Player"), _("Creatures"), _("Points"), _("Lands")],
        [
            [
                player,
                str(own["creatures"]),
                str(own["points"]),
                levelled(own["lands"], report["levels"]),
            ]
            for player, own in report["players"].items()
        ],
    )
    graves = [levelled([card], report["levels"]) for card in report["graveyard"]]
    yield _("[The graveyard: {cards:list}|The graveyard is empty].", cards=graves)
    if report["battle"]:
        yield from battle(report["battle"])
    else:
        yield (
            ending(report) if report["over"] else _("{player} attacks next.", player=report["turn"])
        )
