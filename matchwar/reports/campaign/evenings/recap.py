"""One evening, for a chat."""

from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.core.errors import Unusable
from matchwar.reports.campaign.evenings.evenings import Evening, narrate
from matchwar.reports.campaign.evenings.sittings import sittings
from matchwar.reports.campaign.standings import Side, standings_after


class RecapReport(NamedTuple):
    evening: Evening
    sides: list[Side]
    """The standings, if it is the last evening."""


def recap(campaign: Campaign, number: int | None) -> RecapReport | None:
    """Tell that evening, or the last. Before the first there is nothing to tell."""
    with campaign.reading() as world:
        played = sittings(campaign.journal)
        if number is not None and not 1 <= number <= len(played):
            raise Unusable(
                "unknown-evening" if played else "no-evening", number=number, last=len(played)
            )
        if not played:
            return None
        number = number or len(played)
        (evening,) = narrate(world, campaign, {number: played[number - 1]})
        sides = standings_after(campaign, played[-1])["sides"] if number == len(played) else []
        return RecapReport(evening, sides)
