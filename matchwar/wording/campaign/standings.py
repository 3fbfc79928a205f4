"""Who leads the war."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Cell, Grid, Worn
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, local

if TYPE_CHECKING:
    from matchwar.reports.campaign.standings import Side, StandingsReport

_HEADERS = (
    *(N_("Side"), N_("Patents"), N_("Forts"), N_("Cells"), N_("Boxes")),
    *(N_("Army"), N_("Heroes"), N_("Captives"), N_("Lost")),
)


def standings(report: StandingsReport) -> Iterator[Block]:
    """Set the sides out in one grid, and say below it who has the crown and its two cities."""
    sides = report["sides"]
    if not sides:
        yield advised(PROBLEMS["no-players"])
        return
    rows = [row for side in sides for row in _rows(side)]
    yield Grid([*map(_, _HEADERS)], rows, lords=report["lords"])
    if (evening := report["last_evening"]) and any(side["gained"] for side in sides):
        yield _("In brackets: the change in the last evening, {at:day}.", at=evening["at"])
    if any(side["matches"] is not None and side["uncounted"] for side in sides):
        yield _("An army with a + also has boxes that are not counted.")
    for side in sides:
        held = [report[city] for city in ("paris", "reims") if side[city]]
        if cities := [local(city.spellings or [city]) for city in held]:
            yield _("{lord} holds: {cities}.", lord=side["lord"], cities=cities)
        for king in side["kings"]:
            yield _("King {king} is of the side of {lord}.", king=king, lord=side["lord"])


def _rows(side: Side) -> Iterator[list[Cell]]:
    gained = f" ({side['gained']:+})" if side["gained"] else ""
    army = "-" if side["matches"] is None else f"{side['matches']}{'+' * bool(side['uncounted'])}"
    yield [
        Worn(side["lord"], side["lord"]),
        f"{side['patents']}{gained}",
        *map(str, (side["fortresses"], side["cells"], side["boxes"])),
        army,
        *map(str, (side["heroes"], side["captives"], side["fallen"])),
    ]
    for vassal in side["vassals"]:
        yield [Worn(f"+ {vassal}", vassal), *[""] * (len(_HEADERS) - 1)]
