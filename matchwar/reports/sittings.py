"""Which entries make up each evening. It is told from their headings alone, and so is quick."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from matchwar.core.dates import LONG_AGO, MIDNIGHT, first_second, precision_of
from matchwar.ledger.journal import Heading, Journal

_IDLE, _IDLE_IN_ROUND = timedelta(hours=6), timedelta(hours=36)
_ROUND_START, _ROUND_END = "round start", "round end"
_TURNING = frozenset((_ROUND_START, _ROUND_END))
_SET_UP = (
    *("player add", "player home", "player rename", "player merge", "box add", "box rename"),
    *("match add", "match name", "match rename", "match merge", "place", "deploy", "patent deal"),
    *("house", "map set", "province add", "import ", "fix ", "cards define ", "cards fix "),
    "photo add",
)
"""How the commands begin that only lay out the table, correct it or illustrate it."""


class Sitting(NamedTuple):
    """One evening's entries, in the order of play."""

    at: str
    """When it began, which is its date even if it ran past midnight."""
    entries: list[Heading]


def sittings(journal: Journal) -> list[Sitting]:
    """Cut the journal into evenings, in order of date. Set-up with no note is not an evening."""
    return _sittings(journal, "")


def last_sitting(journal: Journal) -> Sitting | None:
    """Find the last evening, reading no further back than the last round but one."""
    rounds = journal.last_dates(_ROUND_START, 2)
    since = rounds[1] if len(set(rounds)) == 2 else ""
    return next(reversed(_sittings(journal, since)), None)


def _sittings(journal: Journal, since: str) -> list[Sitting]:
    hours = _hours(journal.headings(since))
    return [
        Sitting(_earliest([one.at for one in entries]), entries)
        for stretch in _stretches(sorted(hours, key=lambda hour: _order(hour[0].at)))
        for entries in _rounds(sorted(stretch, key=attrgetter("position")))
        if any(not one.words.startswith(_SET_UP) for one in entries) or _has_note(journal, entries)
    ]


def _has_note(journal: Journal, entries: list[Heading]) -> bool:
    noted = journal.noted(entries[0].position, entries[-1].position)
    return any(one.number in noted for one in entries)


def is_long_after(at: str, other: str, pause: timedelta = _IDLE) -> bool:
    """Say whether a pause parts two dates. Either may be the later, if one is backdated."""
    one, two = datetime.fromisoformat(first_second(at)), datetime.fromisoformat(first_second(other))
    return abs(two - one) >= pause


def _hours(by_date: list[Heading]) -> Iterator[list[Heading]]:
    """Cut the entries into hours, since no pause within one ends an evening.

    A date with no time is an hour by itself.
    """
    start = 0
    while start < len(by_date):
        at = by_date[start].at
        last = f"{at[:13]}:59:59" if precision_of(at) == "time" else at
        end = max(bisect_right(by_date, last, start, key=attrgetter("at")), start + 1)
        yield by_date[start:end]
        start = end


def _earliest(dates: list[str]) -> str:
    first = min(dates)
    return min(dates, key=_order) if first.endswith(MIDNIGHT) else first


def _order(at: str) -> str:
    """Sort a bare day at its noon, clear of the night before."""
    return "" if at == LONG_AGO else at.replace(MIDNIGHT, "T12:00:00")


def _stretches(hours: Iterable[list[Heading]]) -> Iterator[list[Heading]]:
    held: list[Heading] = []
    in_round = False
    for hour in hours:
        if held and not _goes_on(held, hour[0].at, in_round):
            yield held
            held = []
        held += hour
        if turning := [one.words for one in hour if one.words in _TURNING]:
            in_round = turning[-1] == _ROUND_START
    if held:
        yield held


def _goes_on(held: list[Heading], at: str, in_round: bool) -> bool:
    """Say whether a later date belongs to the same evening. A round outlasts a longer pause."""
    precisions = {precision_of(held[-1].at), precision_of(at)}
    if precisions == {"time"}:
        return not is_long_after(held[-1].at, at, _IDLE_IN_ROUND if in_round else _IDLE)
    return precisions == {"time", "day"} and held[0].at[:10] == at[:10]


def _rounds(entries: list[Heading]) -> Iterator[list[Heading]]:
    """Begin a new evening with each round after the first."""
    starts = [place for place, entry in enumerate(entries) if entry.words == _ROUND_START]
    return (entries[start:end] for start, end in pairwise([0, *starts[1:], len(entries)]))
