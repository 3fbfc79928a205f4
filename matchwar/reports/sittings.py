"""Which entries make up each evening. It is told from their headings alone, and so is quick."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from operator import attrgetter
from typing import NamedTuple

from matchwar.core.dates import LONG_AGO, MIDNIGHT, first_second, precision_of
from matchwar.ledger.journal import Heading, Journal

_IDLE = timedelta(hours=6)
_ROUND_START, _ROUND_END = "round start", "round end"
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
    return _sittings(journal.headings())


def last_sitting(journal: Journal) -> Sitting | None:
    """Find the last evening, reading no further back than the last round but one."""
    rounds = journal.last_dates(_ROUND_START, 2)
    since = rounds[1] if len(set(rounds)) == 2 else ""
    return next(reversed(_sittings(journal.headings(since))), None)


def _sittings(headings: Iterable[Heading]) -> list[Sitting]:
    return [
        Sitting(min(entries, key=_order).at, entries)
        for stretch in _stretches(sorted(headings, key=_order))
        for entries in _rounds(sorted(stretch, key=attrgetter("position")))
        if any(entry.has_note or not entry.words.startswith(_SET_UP) for entry in entries)
    ]


def is_long_after(at: str, other: str) -> bool:
    """Say whether six hours part two dates. Either may be the later, if one is backdated."""
    one, two = datetime.fromisoformat(first_second(at)), datetime.fromisoformat(first_second(other))
    return abs(two - one) >= _IDLE


def _order(entry: Heading) -> str:
    """Sort a bare day at its noon, clear of the night before."""
    return "" if entry.at == LONG_AGO else entry.at.replace(MIDNIGHT, "T12:00:00")


def _stretches(by_date: Iterable[Heading]) -> Iterator[list[Heading]]:
    held: list[Heading] = []
    in_round = False
    for entry in by_date:
        if held and entry.at != held[-1].at and not _goes_on(held, entry.at, in_round):
            yield held
            held, in_round = [], False
        held.append(entry)
        in_round = entry.words == _ROUND_START or (in_round and entry.words != _ROUND_END)
    if held:
        yield held


def _goes_on(held: list[Heading], at: str, in_round: bool) -> bool:
    """Say whether a later date belongs to the same evening. A round outlasts any pause."""
    precisions = {precision_of(held[-1].at), precision_of(at)}
    if precisions == {"time"}:
        return in_round or not is_long_after(held[-1].at, at)
    return precisions == {"time", "day"} and held[0].at[:10] == at[:10]


def _rounds(entries: Iterable[Heading]) -> Iterator[list[Heading]]:
    """Begin a new evening with each round after the first."""
    held: list[Heading] = []
    had_round = False
    for entry in entries:
        if entry.words == _ROUND_START:
            if had_round:
                yield held
                held = []
            had_round = True
        held.append(entry)
    yield held
