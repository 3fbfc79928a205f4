"""Provinces, and who has their patents."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block, Grid
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill, name

if TYPE_CHECKING:
    from matchwar.reports.war.territory.lands import PatentReport, PatentsReport


def patent(report: PatentReport) -> Iterator[Block]:
    """Describe a province, and what each rival lacks to win it."""
    yield fill(
        N_(
            "{name}, in the duchy of {duchy}. Capital: {capital}. [Patent: {holder}|Nobody has "
            "the patent]."
        ),
        report,
    )
    if report["titled"]:
        yield fill(N_("Its count is {titled}."), report)
    if report["claims"]:
        yield fill(N_("The capital alone would win it for a box that carries {claims:or}."), report)
    for rival in report["lacking"]:
        if rival["cells"]:
            yield fill(N_("{player} still lacks {cells:list}."), rival)
        else:
            yield fill(N_("{player} holds every cell."), rival)


def patents(report: PatentsReport) -> Iterator[Block]:
    """List the provinces, and who has each."""
    yield Grid(
        [_("Duchy"), _("Province"), _("Capital"), _("Patent"), _("Count")],
        [
            [
                name(value)
                for value in (p["duchy"], p["name"], p["capital"], p["holder"], p["titled"])
            ]
            for p in report["provinces"]
        ],
    )
