"""Finding another sender's log of the event that a command tells of."""

from collections.abc import Iterator
from datetime import timedelta

from matchwar.campaign import Campaign, Event
from matchwar.campaign.rewriting import stored_entry
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.phrases.entry import Entry
from matchwar.core.spelling.folding import fold
from matchwar.ledger.journal import Record

JUST_NOW = timedelta(seconds=20)
ONE_FIGHT = timedelta(minutes=3)
"""How much later than one opponent the other may log a skirmish or a duel."""
_A_FEW = 40
"""How many changes are looked through beyond those that the sender has not seen."""


def logged_lately(
    campaign: Campaign, entry: Entry, viewpoint: Viewpoint
) -> Iterator[tuple[Event, Record]]:
    """Yield the recent entries of the same command that still stand, the latest first."""
    start = campaign.tick - _A_FEW
    for event in reversed(
        campaign.since(start if viewpoint.seen is None else min(start, viewpoint.seen))
    ):
        record = campaign.journal.numbered(event.number) if event.action == "log" else None
        if record and record.words == entry.words:
            yield event, record


def repeated(
    campaign: Campaign, entry: Entry, viewpoint: Viewpoint, *, or_unseen: bool
) -> Record | None:
    """Find the same entry among those that other senders have just logged, `or_unseen` ones."""
    is_fronts_latest = True
    for event, record in () if entry.may_repeat else logged_lately(campaign, entry, viewpoint):
        theirs = stored_entry(record)
        if theirs.opponents() != entry.opponents():
            continue
        if entry.opponents():
            is_fresh = is_fronts_latest and viewpoint.is_within(ONE_FIGHT, event)
            is_near, is_fronts_latest = is_fresh or viewpoint.is_unseen(event), False
        else:
            is_missed = or_unseen and viewpoint.is_unseen(event)
            is_near = is_missed or viewpoint.is_within(JUST_NOW, event)
        # A name that the first entry made, such as a new player's, cannot be matched by its id.
        is_same = theirs.account() == entry.account() or fold(record.command) == fold(
            entry.as_typed()
        )
        if is_near and is_same and event.sender != viewpoint.sender:
            return record
    return None
