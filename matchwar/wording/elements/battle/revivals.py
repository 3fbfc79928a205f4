"""Revival points, and what they afford."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block
from matchwar.wording.elements.game.definitions import levelled
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

if TYPE_CHECKING:
    from matchwar.reports.elements.abilities.calculator import PointsReport
    from matchwar.reports.elements.game.cards import RevivalsReport


def options(report: RevivalsReport) -> Iterator[Block]:
    """Say which creatures a player's points would revive."""
    cards = levelled(report["options"], report["levels"]) if report["options"] else None
    yield _(
        "{player} has [{points:points}|no points]. [Affordable: {cards}|Nothing is affordable].",
        cards=cards,
        **report,
    )
    if report["options"] and not report["may_revive"]:
        yield _("But {player} may revive no more after this battle.", player=report["player"])


def points(report: PointsReport) -> Iterator[Block]:
    """Say how many points the levels earn."""
    yield fill(N_("{levels:levels}, halved and rounded down: {points:points}."), report)
