"""Players, and all that they have in the war."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill, name
from matchwar.wording.war.armies.boxes import box_grid
from matchwar.wording.war.prisoners.prisoners import lot_grid

if TYPE_CHECKING:
    from matchwar.reports.war.armies.players import PlayerReport, PlayersReport


def player(report: PlayerReport) -> Iterator[Block]:
    """Describe one player, with their boxes and prisoners."""
    yield fill(
        N_(
            "{name}. [In reserve: {reserve}|No reserve]. [Fallen: {fallen}|No losses].[ "
            "Breaches of the Convention: {breaches}.|]"
        ),
        report,
    )
    about = (
        (report["retired"], N_("Retired from the war.")),
        (report["lord"], N_("Lord: {lord}.")),
        (report["vassals"], N_("Vassals: {vassals:list}.")),
        (report["home"], N_("Home duchy: {home}.")),
        (report["patents"], N_("Patents: {patents:list}.")),
        (report["heroes"], N_("Living heroes: {heroes:list}.")),
    )
    yield from (fill(line, report) for value, line in about if value)
    for title in report["nobility"]:
        yield f"{title['hero']}: {name(title)}."
    if report["army"]:
        yield from ("", _total(report), box_grid(report["army"]))
    if report["holds"] or report["held"]:
        yield from ("", lot_grid(report["holds"] + report["held"]))


def _total(report: PlayerReport) -> str:
    if report["matches"] is None:
        message = N_("The army: {boxes:boxes}, not counted.")
    elif report["uncounted"]:
        message = N_("The army: {boxes:boxes}, at least {matches:matches} with the reserve.")
    else:
        message = N_("The army: {boxes:boxes}, {matches:matches} with the reserve.")
    return _(message, boxes=len(report["army"]), matches=report["matches"])


def players(report: PlayersReport) -> Iterator[Block]:
    """List the players' standings."""
    if not report["players"]:
        yield advised(PROBLEMS["no-players"])
        return
    yield Grid(
        [_("Player"), _("Lord"), _("Home"), _("Patents"), _("Fallen")],
        [
            [
                name(value)
                for value in (p["name"], p["lord"], p["home"], len(p["patents"]), p["fallen"])
            ]
            for p in report["standings"]
        ],
    )
    if retired := [p["name"] for p in report["standings"] if p["retired"]]:
        yield _("Retired: {players:list}.", players=retired)
