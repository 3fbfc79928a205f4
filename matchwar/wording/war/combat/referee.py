"""The referee's answers about scores and retreats."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.sentences import fill, term

if TYPE_CHECKING:
    from matchwar.reports.war.combat.referee import RetreatReport, ScoreReport

_WINNERS = {
    "attacker": N_("{score} is {grade:term} for the attacker ({stage:term})."),
    "defender": N_("{score} is {grade:term} for the defender ({stage:term})."),
    None: N_("{score} is a draw ({stage:term})."),
}
_OUTCOMES = {
    "driven-back": N_("The defender must retreat."),
    "draw": N_("Nobody moves. Any survivors may fight on."),
    "repulsed": N_("The attack is repulsed, and nobody moves."),
    "walls-taken": N_("The walls are taken. Next: the streets."),
    "walls-held": N_("The walls hold. Only 4 or 5 wins take them."),
    "continues": N_("The fight goes on."),
    "expelled": N_("The attackers are thrown out, and must start again."),
}


def score(report: ScoreReport) -> Iterator[Block]:
    """Say who wins with a score, and what follows."""
    yield fill(_WINNERS[report["winner"]], report)
    if report["double_deaths"]:
        yield fill(N_("{count:doubles} assumed."), {"count": report["double_deaths"]})
    if report["prisoners"]:
        yield fill(N_("The winner takes {prisoners:prisoners}."), report)
    else:
        yield fill(N_("No prisoners are taken."), report)
    yield fill(_OUTCOMES[report["outcome"]], report)
    if report["next"] == "counterattack":
        yield fill(
            N_("The attacker loses its moves, and the defender may counterattack for free."), report
        )


_RETREATS = {
    "retreat": N_("The defender retreats: {ways:or}."),
    "inside": N_("There is nowhere to go: a fight inside the defender's cell begins."),
    "counterattack": N_("Nobody retreats, and the defender may counterattack for free."),
    "none": N_("Nobody retreats: the attacker has not won."),
}


def retreat(report: RetreatReport) -> Iterator[Block]:
    """Say where the defender may retreat, or why nobody does."""
    yield fill(_RETREATS[report["next"]], {"ways": [term(way) for way in report["options"]]})
