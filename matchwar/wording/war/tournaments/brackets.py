"""A tournament, circle by circle."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Drawing
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, day, fill, name

if TYPE_CHECKING:
    from matchwar.reports.war.tournaments.tournaments import TournamentReport, TournamentsReport

RESULTS = {
    "won": N_("{winner}"),
    "both": N_("both broke"),
    "walkover": N_("{winner}, by walkover"),
    "withdrew": N_("withdrawn"),
    "bye": N_("{winner}, by a bye"),
}


def heading(report: TournamentReport) -> Iterator[str]:
    """Say who holds the tournament, why, and for what prize."""
    yield fill(N_('{host} holds the tournament "{name}".'), report)
    if report["occasion"]:
        yield fill(N_("The occasion: {occasion}"), report)
    if report["prize"]:
        yield fill(N_("The prize: {prize}."), report)


def ending(report: TournamentReport) -> str:
    """Name the champion, or say who is still in."""
    if report["champion"]:
        return fill(N_("Champion: {champion}."), report)
    if report["state"] == "cancelled":
        return _("It was cancelled.")
    if report["finished"]:
        return _("It ended with no champion.")
    return fill(
        N_("Circle {circle}.[ Still in: {remaining:list}.|][ Unnamed: {unnamed}.|]"), report
    )


def tournament(report: TournamentReport) -> Iterator[Block]:
    """Draw the bracket, between the heading and the ending."""
    yield from heading(report)
    circles = {
        circle["circle"]: [
            (name(j["winner"]), name(j["loser"] or ""), fill(RESULTS[j["result"]], j))
            for j in circle["jousts"]
        ]
        for circle in report["circles"]
    }
    for one, other in report["to_fight"]:
        circles.setdefault(report["circle"], []).append((one, other, "?"))
    width = max((len(who) for pairs in circles.values() for p in pairs for who in p[:2]), default=0)
    for number, pairs in circles.items():
        yield from ("", _("Circle {circle}", circle=number))
        for one, other, result in pairs:
            top = f"  {one + ' ':-<{width + 3}}{'+' if other else '-'}-- {result}"
            yield Drawing([top, f"  {other + ' ':-<{width + 3}}'"] if other else [top])
    yield from ("", ending(report))
    if report["unpaired"] and report["unpaired"] != report["remaining"]:
        yield fill(N_("With no opponent yet: {unpaired:list}."), report)


def tournaments(report: TournamentsReport) -> Iterator[Block]:
    """List the tournaments, each with its date and how it stands."""
    if not report["held"]:
        yield advised(PROBLEMS["no-tournament"])
    for one in report["held"]:
        first, *rest = heading(one)
        yield f"#{one['entry']} {day(one['at'])}. {first}"
        yield from (f"  {line}" for line in (*rest, ending(one)))
