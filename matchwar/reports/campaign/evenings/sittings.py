"""Which entries make up each evening. The journal's order decides, unless the table gave a date."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise
from operator import attrgetter, itemgetter

from matchwar.core.dates import LONG_AGO, MIDNIGHT, first_second, is_from_clock, precision_of
from matchwar.index import entry_model
from matchwar.ledger.journal import Heading, Journal
from matchwar.war.rounds.rounds import RoundEnd, RoundStart
from matchwar.war.territory.patents import PatentGive

IDLE, _IDLE_IN_ROUND = timedelta(hours=6), timedelta(hours=36)

_Timed = tuple[str, Heading]
"""An entry, and the date by which it is put into an evening."""


@dataclass
class Sitting:
    """One evening."""

    at: str
    """When it began, which is its date even if it ran past midnight."""
    entries: list[Heading]
    """In the order of play."""
    set_up: set[int]
    """The numbers of those that only laid out the table, before the war began."""
    afterwards: list[Heading] = field(default_factory=list)
    """The set-up, corrections and photographs between this evening and the next."""


def sittings(journal: Journal) -> list[Sitting]:
    """Cut the journal into evenings. Set-up with no note is not an evening."""
    played: list[Sitting] = []
    headings, is_war = list(journal.headings()), False
    # What was typed before any war is set-up, even if a war of an earlier date was told after it.
    opening = set(_before_war(headings))
    for stretch in _stretches(_in_order(headings)):
        for at, entries in _rounds(stretch):
            set_up = {one for one in _before_war(entries) if one in opening or not is_war}
            if any(is_play(entry, set_up) for entry in entries):
                played.append(Sitting(at, entries, set_up))
            elif played:
                played[-1].afterwards += entries
            # After a war that is only roughly remembered, today's table has still to be laid out.
            if not is_war and precision_of(at) in ("time", "day"):
                is_war = any(entry_model(entry.words).is_war for entry in entries)
    return played


def evening_numbers(played: list[Sitting]) -> dict[int, int]:
    """Map each entry's number to that of its evening, or of the last one before it, from 1."""
    return {
        entry.number: number
        for number, sitting in enumerate(played, 1)
        for entry in (*sitting.entries, *sitting.afterwards)
    }


def time_between(earlier: str, later: str) -> timedelta:
    """Subtract one stored date from another."""
    start, end = first_second(earlier), first_second(later)
    return datetime.fromisoformat(end) - datetime.fromisoformat(start)


def _in_order(entries: Iterable[Heading]) -> list[_Timed]:
    """Keep the clock's entries in the journal's order, and put the others among them by date."""
    placed: list[tuple[tuple[str, float], _Timed]] = []
    latest = ""
    # A day that the clock went back to is where the journal has it, and not where its date is.
    gone_back_to: dict[str, tuple[tuple[str, float], str]] = {}
    for entry in entries:
        at = entry.at
        if entry.has_when or not is_from_clock(at):
            place, at = gone_back_to.get(at[:10]) or ((_sortable(at), entry.position), at)
        else:
            latest = max(latest, at)
            place = latest, entry.position
            if at < latest:
                gone_back_to[at[:10]] = place, at
        placed.append((place, (at, entry)))
    return [timed for _place, timed in sorted(placed, key=itemgetter(0))]


def _sortable(at: str) -> str:
    """Sort a bare day at its noon, clear of the night before."""
    return "" if at == LONG_AGO else at.replace(MIDNIGHT, "T12:00:00")


def _stretches(entries: list[_Timed]) -> Iterator[list[_Timed]]:
    """Cut at each long pause. A round outlasts a longer one."""
    held: list[_Timed] = []
    pause = IDLE
    for at, entry in entries:
        if held and not _goes_on(held[0][0], held[-1][0], at, pause):
            yield held
            held = []
        held.append((at, entry))
        if entry.words in (RoundStart.words, RoundEnd.words):
            pause = _IDLE_IN_ROUND if entry.words == RoundStart.words else IDLE
    if held:
        yield held


def _goes_on(first: str, last: str, at: str, pause: timedelta) -> bool:
    """Say whether a date belongs to the evening so far. A clock that goes back makes no pause."""
    if at == last:
        return True
    precisions = {precision_of(last), precision_of(at)}
    if precisions == {"time"}:
        return datetime.fromisoformat(at) - datetime.fromisoformat(last) < pause
    return precisions == {"time", "day"} and first[:10] == at[:10]


def _rounds(stretch: list[_Timed]) -> Iterator[tuple[str, list[Heading]]]:
    """Begin a new evening with each round after the first. Yield each one's date and entries."""
    ranks = {entry.number: rank for rank, (_at, entry) in enumerate(stretch)}
    entries = sorted((entry for _at, entry in stretch), key=attrgetter("position"))
    starts = [place for place, entry in enumerate(entries) if entry.words == RoundStart.words]
    for start, end in pairwise([0, *starts[1:], len(entries)]):
        part = entries[start:end]
        yield min(part, key=lambda entry: ranks[entry.number]).at, part


def _before_war(entries: list[Heading]) -> Iterator[int]:
    for entry in entries:
        if entry_model(entry.words).is_war:
            return
        # A patent that is dated only roughly is a memory of the war, and no laying out of cards.
        is_dealt = entry.words == PatentGive.words and precision_of(entry.at) in ("time", "day")
        if is_dealt or _only_keeps_books(entry):
            yield entry.number


def _only_keeps_books(entry: Heading) -> bool:
    model = entry_model(entry.words)
    return model.is_set_up or model.is_correction


def is_play(entry: Heading, set_up: set[int]) -> bool:
    """Say whether an entry is enough to make an evening."""
    return entry.has_note or not (entry.number in set_up or _only_keeps_books(entry))
