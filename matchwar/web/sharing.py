"""Work that is the same for every phone, done once for each change."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from matchwar.campaign import Campaign
from matchwar.wording.language import LANGUAGES, spoken

T = TypeVar("T")


def once_a_tick(work: Callable[[Campaign], T]) -> Callable[[Campaign], T]:
    """Keep some work for a screen, in the language being spoken, until the campaign changes.

    Phones that ask inside `reading` take turns, and so never both do it.
    """

    @lru_cache(maxsize=len(LANGUAGES))
    def at(campaign: Campaign, _tick: int, _language: str) -> T:
        return work(campaign)

    def now(campaign: Campaign) -> T:
        return at(campaign, campaign.tick, spoken())

    return now
