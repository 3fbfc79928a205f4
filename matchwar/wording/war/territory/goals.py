"""What a player still lacks for each patent, and for the crown."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.index import Rule
from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Caption
from matchwar.wording.language import N_
from matchwar.wording.remedies import Message, Remedy
from matchwar.wording.sentences import _, fill
from matchwar.wording.war.map.chart import marked

if TYPE_CHECKING:
    from matchwar.reports.war.territory.goals import GoalsReport

_WAYS = {
    "cells": N_("{province}: still lacks {lacking:list}."),
    "home": N_("{province}: take {lacking} with a box of the player whose home it is."),
    "charter": N_("{province}: take {lacking} with the hero who has its charter."),
}
_ALL_HELD = N_("{province}: every cell is held. March onto any of them.")
_CROWN = {
    Rule.CROWN_PARIS.value: N_("hold {paris}"),
    Rule.CROWN_REIMS.value: N_("hold {reims}"),
    Rule.CROWN_PRESENT.value: N_("bring a hero to {reims}"),
    Rule.CROWN_FREE.value: N_("free a hero from captivity"),
}


def goals(report: GoalsReport) -> Iterator[Block]:
    """Draw the lacking cells, and list the patents within reach and the way to the crown."""
    if report["picture"]:
        marks = {str(at): "?" for goal in report["provinces"] for at in goal["lacking"]}
        yield from (marked(report["picture"], marks), Caption(_("? lacking for a patent")), "")
    for goal in report["provinces"]:
        yield fill(_WAYS[goal["by"]] if goal["lacking"] else _ALL_HELD, goal)
    if not report["provinces"]:
        yield fill(N_("{player} has no foothold or claim in a province still to be won."), report)
    yield for_the_crown(report)


def for_the_crown(report: GoalsReport) -> Block:
    if report["kings"]:
        return fill(N_("{kings} {kings:is king/are kings} already."), report)
    if not report["has_heroes"]:
        naming = Remedy(N_("Name a match"), "match name")
        return advised(Message(N_("{player} has no hero to crown."), naming), **report)
    if steps := [fill(_CROWN[rule], report) for rule in report["crown"]]:
        return _("For the crown: {steps:list}.", steps=steps)
    return _("Every condition of the crown is met.")
