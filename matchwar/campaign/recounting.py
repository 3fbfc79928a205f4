"""Counting boxes again, so that a change to the past leaves no later entry short of matches."""

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations

from matchwar.campaign.scribe import Scribe
from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.rules import Rule
from matchwar.core.verdict import Refused
from matchwar.core.world import World
from matchwar.ledger.journal import Version
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import BOX, FORCE, WHO
from matchwar.war.combat.scores import PAIRS
from matchwar.war.rows import Box, Clash

_COUNTING = (Rule.BOX_EMPTY, Rule.SKIRMISH_SCORE, Rule.SKIRMISH_LINEUP, Rule.SKIRMISH_PAIRS)


def may_be_short(refusal: Refused) -> bool:
    """Say whether the first later entry in the way breaks a rule that a count has a part in."""
    first = refusal.verdicts[0]
    return first.entry is not None and any(one.rule in _COUNTING for one in first.violations)


def least_counts(world: World, entry: Entry, old: Version, refusal: Refused) -> dict[Box, int]:
    """Find the fewest unnamed matches that let a refused entry stand, for each box that is short.

    A skirmish keeps the pairs that it had. Nothing is found if more matches would not help.
    """
    refs = {ref for kind in (BOX, FORCE, WHO) for ref in entry.named(kind)}
    boxes = [box for box in world.find(Box) if box.ref in refs and box.unnamed is not None]
    wanted = (one.facts.get("wanted", 0) for one in refusal.verdicts[0].violations)
    plenty, pairs = max(PAIRS, *wanted), _pairs_fought(old)

    def stands(counts: dict[Box, int]) -> bool:
        trial = world.trial()
        for box, count in counts.items():
            forces.recount(trial, box, count)
        try:
            is_legal = Scribe.judge(trial, entry, old.record.overruled).ok
        except Unusable:
            return False
        return is_legal and all(clash.pairs >= pairs for clash in trial.written(Clash))

    for size in range(1, len(boxes) + 1):
        for short in combinations(boxes, size):
            if stands(counts := dict.fromkeys(short, plenty)):
                for box in short:
                    counts[box] = _least(box, counts, stands)
                return counts
    return {}


def _least(box: Box, counts: dict[Box, int], stands: Callable[[dict[Box, int]], bool]) -> int:
    return bisect_left(range(counts[box]), True, key=lambda count: stands(counts | {box: count}))


def _pairs_fought(old: Version) -> int:
    clashes = (change.after for change in old.changes if change.table == Clash.table)
    return max((clash.get("pairs", 0) for clash in clashes if clash), default=0)


class _Rehearsed(Exception):
    """Takes back a repair that was only being tried."""


def would_stand(scribe: Scribe, repair: Callable[[], object]) -> bool:
    """Try a repair, and keep nothing of it."""
    try:
        with suppress(_Rehearsed), scribe.file.transaction(write=True):
            repair()
            raise _Rehearsed
    except (Refused, Unusable):
        return False
    return True
