"""Records and rivalries."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from matchwar.reports.war.map.gazetteer import by_name
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.campaign import episodes
from matchwar.wording.elements.game import records
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, counted, day, listed

if TYPE_CHECKING:
    from matchwar.reports.campaign.stats import StatsReport
    from matchwar.reports.war.armies.heroes import HeroSummary, HeroTally


def _tallies(heroes: Iterable[HeroTally | HeroSummary]) -> str:
    return listed(f"{hero['name']} ({counted(hero['kills'], 'kills')})" for hero in heroes)


def stats(report: StatsReport) -> Iterator[Block]:
    """Set out the rivalries, and then tell the records."""
    if report["head_to_head"]:
        yield Grid(
            [_("Head to head"), _("Skirmishes won"), _("Draws"), _("Matches broken")],
            [
                [
                    _("{one} v {other}", one=pair["players"][0], other=pair["players"][1]),
                    "{}:{}".format(*pair["wins"]),
                    str(pair["draws"]),
                    "{}:{}".format(*pair["broke"]),
                ]
                for pair in report["head_to_head"]
            ],
        )
        yield ""
    elif not report["cards"]["players"]:
        yield _("No skirmish has been fought yet.")
    if siege := report["bloodiest_siege"]:
        yield _("The bloodiest siege, {date}:", date=day(siege["evening"]["at"]))
        began = episodes.storm(siege["players"], siege["place"] and by_name(siege["place"]))
        yield f"  {began} {episodes.toll(siege['players'], len(siege['scores']), siege['losses'])}"
    if last := report["last_evening"]:
        message = N_("Deadliest of the last evening, {at:day}: {heroes}.")
        yield _(message, at=last["at"], heroes=_tallies(last["deadliest"]))
    if best := report["best_evening"]:
        message = N_("The best evening that any hero has had, {at:day}: {heroes}.")
        yield _(message, at=best["at"], heroes=_tallies(best["deadliest"][:1]))
    if report["deadliest"]:
        yield _("Deadliest of all time: {heroes}.", heroes=_tallies(report["deadliest"]))
    yield from records.highlights(report["cards"])
