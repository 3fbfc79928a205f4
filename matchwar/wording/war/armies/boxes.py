"""Boxes, and what they hold."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.language import N_
from matchwar.wording.remedies import Message, Remedy
from matchwar.wording.sentences import _, fill, listed, name

if TYPE_CHECKING:
    from matchwar.reports.war.armies.players import BoxesReport, BoxReport

_NO_BOXES = Message(N_("No boxes yet."), Remedy(N_("Add a box"), "box add", player=...))


def box(report: BoxReport) -> Iterator[Block]:
    """Show one box."""
    yield box_grid([report])


def boxes(report: BoxesReport) -> Iterator[Block]:
    """List the boxes."""
    yield box_grid(report["army"]) if report["army"] else advised(_NO_BOXES)


def box_grid(army: list[BoxReport]) -> Grid:
    """Set out boxes with a row for each."""
    return Grid(
        [_("Box"), _("Player"), _("Strength"), _("Cell"), _("Moves"), _("Heroes")],
        [
            [
                one["name"],
                one["player"],
                _strength(one),
                name(one["cell"]),
                name(one["moves"]),
                listed(one["heroes"]),
            ]
            for one in army
        ],
    )


def _strength(box: BoxReport) -> str:
    if box["volunteers_of"]:
        return fill(N_("{strength}, volunteers of {volunteers_of}"), box)
    return _("uncounted") if box["strength"] is None else str(box["strength"])
