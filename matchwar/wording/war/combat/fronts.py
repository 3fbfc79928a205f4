"""Cells, sieges and open fights, with the result that each side needs next."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

if TYPE_CHECKING:
    from matchwar.reports.war.combat.fronts import CellReport, FrontSummary, SiegesReport

_NEEDS = {
    "streets": N_(
        "4 or 5 wins drive the defenders out, if they have a way out, or else throw the "
        "attackers out."
    ),
    "inside": N_(
        "The attackers must break every match. The defenders need 4 or 5 wins to throw them out."
    ),
}
_NEEDS["citadel-streets"] = _NEEDS["inside"]

_SIEGES = {
    "besieged": N_(
        "Besieged. The attackers need 4 or 5 wins at the walls, and the garrison any win on "
        "the ring."
    ),
    "citadel": N_(
        "The city has fallen, and its citadel holds. Its walls need 4 or 5 wins, and so does a "
        "sortie."
    ),
}


def front(summary: FrontSummary) -> Iterator[str]:
    """Say who must retreat and where to, or else who is fighting and what each side needs."""
    if summary["owing"]:
        yield fill(N_("{owing} must retreat from {place} to {options:or}."), summary)
    else:
        yield fill(N_("{place}, {stage:term}: {attackers} v {defenders}."), summary)
        yield "  " + _(_NEEDS[summary["stage"]])


def cell(report: CellReport) -> Iterator[Block]:
    """Describe a cell, and its citadel if boxes are in it."""
    yield fill(
        N_(
            "{place}: {terrain:term}, {province}. [Holder: {holder}|Nobody holds it]. [Boxes: "
            "{boxes:list}|No boxes]."
        ),
        report,
    )
    if report["surrounded"] and report["siege"] != "besieged":
        yield "  " + _("Surrounded.")
    if report["siege"] in _SIEGES:
        yield "  " + _(_SIEGES[report["siege"]])
    elif report["siege"] == "open" and report["boxes"]:
        yield "  " + _("Not besieged. Its walls fall to 4 or 5 wins.")
    if report["front"]:
        yield from (f"  {line}" for line in front(report["front"]))
    if report["prisoners"]:
        yield "  " + fill(N_("Shut in here: {prisoners:prisoners}."), report)
    if report["citadel"] and report["citadel"]["boxes"]:
        yield from cell(report["citadel"])


def sieges(report: SiegesReport) -> Iterator[Block]:
    """Describe each fortress that is under siege."""
    if not report["sieges"]:
        yield _("No fortress is under siege.")
    for fortress in report["fortresses"]:
        yield from cell(fortress)
