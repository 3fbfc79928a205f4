"""Cells, sieges and open fights, with the result that each side needs next."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

if TYPE_CHECKING:
    from matchwar.reports.war.combat.fronts import CellReport, FrontSummary, SiegesReport
    from matchwar.reports.war.combat.storms import StormSummary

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
_NEEDS["walls"] = _NEEDS["citadel-walls"] = N_("The walls fall to 4 or 5 wins.")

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


def storm(summary: StormSummary) -> Iterator[str]:
    """Say how a storm off the map stands, and who is shut in there."""
    yield fill(N_("[{fortress}|A storm], {stage:term}: {attacker} v {defender}."), summary)
    if summary["options"]:
        yield "  " + _("The table has yet to say what became of the defenders.")
    elif summary["stage"] in _NEEDS:
        yield "  " + _(_NEEDS[summary["stage"]])
    if summary["prisoners"]:
        yield "  " + fill(N_("Shut in here: {prisoners:prisoners}."), summary)


def storm_choices(summary: StormSummary) -> tuple[str, list[str]]:
    """Word a storm's open question, and each of its options."""
    is_retreat = summary["stage"] == "retreat"
    question = N_("What of the defenders?") if is_retreat else N_("Has the place fallen?")
    first = N_("They left: it has fallen") if is_retreat else N_("It has fallen")
    citadel = [N_("They went into the citadel")] * len(summary["options"][2:])
    return _(question), [_(answer) for answer in (first, *citadel, N_("They fight on"))]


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
    if report["storms"]:
        yield from (f"  {line}" for one in report["storms"] for line in storm(one))
    elif report["siege"] in _SIEGES:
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
    if not (report["sieges"] or report["storms"]):
        yield _("No fortress is under siege.")
    for fortress in report["fortresses"]:
        yield from cell(fortress)
    for unnamed in (one for one in report["storms"] if not one["fortress"]):
        yield from storm(unnamed)
