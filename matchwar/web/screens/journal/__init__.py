"""The Chronicle tab: who logged what, evening by evening, and mending it."""

from itertools import islice
from math import inf
from typing import NamedTuple

from markupsafe import Markup

from matchwar.clerk.repeats import JUST_NOW
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.world import World
from matchwar.ledger.journal import Record
from matchwar.reports.campaign.evenings.sittings import evening_numbers
from matchwar.web.accounts import Account, account, leading
from matchwar.web.colours import worn
from matchwar.web.evenings import played
from matchwar.web.rendering import render
from matchwar.web.screens.journal import mending
from matchwar.web.visit import Visit
from matchwar.wording.verdicts import sentence

PAGE = 20
_MOST_SENTENCES = 8
_RECENT_CHANGES = 30


class Line(NamedTuple):
    told: Account
    record: Record
    evening: int
    """0 before the first."""
    more: list[str]
    reversing: dict[str, object] | None
    amending: str | None
    is_contested: bool
    """Whether another phone has only just amended it, perhaps for the same reason."""


def show(visit: Visit) -> Markup:
    """Show a page of entries, back from the one that `upto` names."""
    campaign = visit.campaign
    with campaign.reading() as world:
        start = campaign.journal.numbered(visit.number("upto")) if "upto" in visit.query else None
        records = list(
            islice(campaign.journal.backwards(start.position if start else inf), PAGE + 1)
        )
        evenings = played(campaign)
        numbers = evening_numbers(evenings)
        return render(
            "journal/journal.jinja",
            lines=[_line(visit, world, one, numbers.get(one.number, 0)) for one in records[:PAGE]],
            earlier=records[PAGE].number if records[PAGE:] else None,
            is_latest=start is None,
            evenings=evenings,
            colours=worn(world),
            change=_own_last_change(visit),
            tick=campaign.tick,
            may_write=visit.may_write,
        )


def _line(visit: Visit, world: World, record: Record, evening: int) -> Line:
    headline = leading(record.facts)
    more = [sentence(fact) for fact in record.facts[:_MOST_SENTENCES] if fact not in headline]
    told = account(visit.campaign, world, record.number)
    amended = record.revision and visit.campaign.last_event(record.number, "amend")
    seer = Viewpoint(sender=visit.sender)
    is_contested = bool(amended and seer.is_anothers(amended) and seer.is_within(JUST_NOW, amended))
    ways = mending.reversing(record), mending.address(record)
    return Line(told, record, evening, more, *ways, is_contested)


def _own_last_change(visit: Visit) -> str | None:
    """Say whether this player last logged, erased or amended something, and not just undid it."""
    recent = visit.campaign.since(visit.campaign.tick - _RECENT_CHANGES)
    own = [event.action for event in recent if visit.player and event.by == visit.player]
    return own[-1] if own else None
