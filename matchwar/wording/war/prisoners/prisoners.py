"""Who holds whom prisoner."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block, Grid, Worn
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill, listed, name

if TYPE_CHECKING:
    from matchwar.reports.war.prisoners.prisoners import LotSummary, PrisonersReport


def prisoners(report: PrisonersReport) -> Iterator[Block]:
    """List the prisoners, with their total."""
    if not report["lots"]:
        yield _("Nobody is held prisoner.")
        return
    yield lot_grid(report["lots"])._replace(lords=report["lords"])
    yield fill(N_("In all: {total:prisoners}."), report)


def lot_grid(lots: list[LotSummary]) -> Grid:
    """Set out prisoners with a row for each captor, owner and place."""
    return Grid(
        [_("Captor"), _("Owner"), _("Where"), _("Unnamed"), _("Heroes")],
        [
            [
                Worn(lot["captor"], lot["captor"]),
                Worn(lot["owner"], lot["owner"]),
                name(lot["place"] or _("prison")),
                name(lot["unnamed"]),
                listed(lot["heroes"]),
            ]
            for lot in lots
        ],
    )
