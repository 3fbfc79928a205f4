"""Which entries make up each evening. It is told from their dates, an hour at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, partial
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from matchwar.core.dates import LONG_AGO, MIDNIGHT, first_second, precision_of
from matchwar.ledger.journal import Heading, Journal

_IDLE, _IDLE_IN_ROUND = timedelta(hours=6), timedelta(hours=36)
_ROUND_START, _ROUND_END = "round start", "round end"
_SET_UP = (
    *("player add", "player home", "player rename", "player merge", "box add", "box rename"),
    *("match add", "match name", "match rename", "match merge", "place", "deploy", "patent deal"),
    *("house", "map set", "province add", "import ", "fix ", "cards define ", "cards fix "),
    "photo add",
)
"""How the commands begin that only lay out the table, correct it or illustrate it."""


class _Hour(NamedTuple):
    """The entries of one hour, within which no pause ends an evening, or of one rough date."""

    first: str
    last: str
    turnings: list[str]
    """The words of those that start or end a round."""


@dataclass(eq=False)
class Sitting:
    """One evening. Its entries are read when they are first asked for, in the same reading."""

    at: str
    """When it began, which is its date even if it ran past midnight."""
    hours: set[str]
    """The end of each."""
    _read: Callable[[], Iterable[Heading]]

    @cached_property
    def entries(self) -> list[Heading]:
        """In the order of play."""
        return sorted(self._read(), key=attrgetter("position"))

    @cached_property
    def numbers(self) -> set[int]:
        return {entry.number for entry in self.entries}


def sittings(journal: Journal) -> list[Sitting]:
    """Cut the journal into evenings, in order of date. Set-up with no note is not an evening."""
    return list(_sittings(journal, ""))


def last_sitting(journal: Journal) -> Sitting | None:
    """Find the last evening, looking no further back than the day of the last round but one."""
    rounds = journal.last_dates(_ROUND_START, 2)
    since = rounds[1][:10] if len(set(rounds)) == 2 else ""
    return next(reversed(list(_sittings(journal, since))), None)


def finder(played: list[Sitting]) -> Callable[[int, str], int]:
    """Make a function that gives the index of the evening of an entry, from its number and date.

    The date is enough, unless a new round began in that hour. Only such evenings are read.
    """
    by_hour = defaultdict[str, list[int]](list)
    for index, sitting in enumerate(played):
        for hour in sitting.hours:
            by_hour[hour].append(index)
    sharing = {index for indexes in by_hour.values() if indexes[1:] for index in indexes}
    by_number = {number: index for index in sharing for number in played[index].numbers}

    def find(number: int, at: str) -> int:
        return by_number[number] if number in by_number else by_hour[_end_of(at)][0]

    return find


def _sittings(journal: Journal, since: str) -> Iterator[Sitting]:
    for hours in _stretches(sorted(_hours(journal, since), key=lambda hour: _order(hour.first))):
        ends = {_end_of(hour.first) for hour in hours}
        whole = Sitting(hours[0].first, ends, partial(_headings, journal, hours))
        rounds = sum(hour.turnings.count(_ROUND_START) for hour in hours)
        if rounds > 1:
            yield from _rounds(whole.entries)
        elif rounds or _has_play(journal, hours) or _has_note(journal, whole.entries):
            yield whole


def _headings(journal: Journal, hours: list[_Hour]) -> Iterator[Heading]:
    for hour in hours:
        yield from journal.headings(hour.first, hour.last)


def _has_play(journal: Journal, hours: list[_Hour]) -> bool:
    return any(not entry.words.startswith(_SET_UP) for entry in _headings(journal, hours))


def _has_note(journal: Journal, entries: list[Heading]) -> bool:
    noted = journal.noted(entries[0].position, entries[-1].position)
    return any(one.number in noted for one in entries)


def is_long_after(at: str, other: str, pause: timedelta = _IDLE) -> bool:
    """Say whether a pause parts two dates. Either may be the later, if one is backdated."""
    one, two = datetime.fromisoformat(first_second(at)), datetime.fromisoformat(first_second(other))
    return abs(two - one) >= pause


def _hours(journal: Journal, since: str) -> Iterator[_Hour]:
    turnings = defaultdict[str, list[str]](list)
    for at, words in journal.dates_of((_ROUND_START, _ROUND_END), since):
        turnings[_end_of(at)].append(words)
    _last, first = journal.dates_around(since)
    while first:
        last, following = journal.dates_around(end := _end_of(first))
        yield _Hour(first, last or first, turnings[end])
        first = following


def _end_of(at: str) -> str:
    """Give the last second of a date's hour. A date with no time is an hour by itself."""
    return max(at, f"{at[:13]}:59:59") if precision_of(at) == "time" else at


def _order(at: str) -> str:
    """Sort a bare day at its noon, clear of the night before."""
    return "" if at == LONG_AGO else at.replace(MIDNIGHT, "T12:00:00")


def _stretches(hours: Iterable[_Hour]) -> Iterator[list[_Hour]]:
    held: list[_Hour] = []
    in_round = False
    for hour in hours:
        if held and not _goes_on(held, hour.first, in_round):
            yield held
            held = []
        held.append(hour)
        if hour.turnings:
            in_round = hour.turnings[-1] == _ROUND_START
    if held:
        yield held


def _goes_on(held: list[_Hour], at: str, in_round: bool) -> bool:
    """Say whether a later date belongs to the same evening. A round outlasts a longer pause."""
    precisions = {precision_of(held[-1].last), precision_of(at)}
    if precisions == {"time"}:
        return not is_long_after(held[-1].last, at, _IDLE_IN_ROUND if in_round else _IDLE)
    return precisions == {"time", "day"} and held[0].first[:10] == at[:10]


def _rounds(entries: list[Heading]) -> Iterator[Sitting]:
    """Begin a new evening with each round after the first."""
    starts = [place for place, entry in enumerate(entries) if entry.words == _ROUND_START]
    for start, end in pairwise([0, *starts[1:], len(entries)]):
        dates = {entry.at for entry in entries[start:end]}
        yield Sitting(min(dates, key=_order), set(map(_end_of, dates)), entries[start:end].copy)
