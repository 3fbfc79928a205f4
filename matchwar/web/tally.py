"""The standings, for screens that are shown again at every entry."""

from functools import lru_cache

from matchwar.campaign import Campaign
from matchwar.reports.standings import StandingsReport, standings


def tally(campaign: Campaign) -> StandingsReport:
    """Count the standings once for each change, however many phones show them."""
    with campaign.reading():
        return _at_tick(campaign, campaign.tick)


@lru_cache(maxsize=1)
def _at_tick(campaign: Campaign, _tick: int) -> StandingsReport:
    return standings(campaign)
