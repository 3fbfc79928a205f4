"""Counting boxes again, so that a change to the past leaves no later entry short of matches."""

from bisect import bisect_left
from collections.abc import Callable, Container
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from matchwar.campaign.writer import JournalWriter
from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.verdict import Refused
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.ledger.journal import Version
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import BOX, FORCE, WHO
from matchwar.war.combat.scores import PAIRS
from matchwar.war.rows import Box, Clash

_OF_A_SHORT_BOX = (Rule.BOX_EMPTY, Rule.SKIRMISH_SCORE, Rule.SKIRMISH_LINEUP, Rule.SKIRMISH_PAIRS)
_OF_A_LIFTED_BOX = (Rule.RETREAT_NONE, Rule.MOVE_BLOCKED, Rule.SKIRMISH_GROUND, Rule.SIEGE_JOIN)


def may_be_short(refusal: Refused) -> bool:
    """Say whether the first later entry in the way breaks a rule that a count has a part in."""
    first, rules = refusal.verdicts[0], (*_OF_A_SHORT_BOX, *_OF_A_LIFTED_BOX)
    return first.entry is not None and any(one.rule in rules for one in first.violations)


def refs_in(entry: Entry) -> set[str]:
    """Collect the refs by which an identified entry may name a box."""
    return {ref for kind in (BOX, FORCE, WHO) for ref in entry.named(kind)}


def least_counts(
    world: World,
    entry: Entry,
    excused: Container[str] | None,
    is_needed: Callable[[Box], bool],
    pairs_before: int,
) -> dict[Box, int]:
    """Find the fewest unnamed matches that let an entry stand, for each box that is short.

    A box is also short if the entry would empty it off the map while later entries need it.
    A skirmish keeps the pairs that it had. Nothing is found if more matches would not help.
    """
    refs = refs_in(entry)
    boxes = [box for box in world.find(Box) if box.ref in refs and box.unnamed is not None]
    needed = [box for box in boxes if box.position and is_needed(box)]

    def tried(counts: dict[Box, int]) -> _Trial:
        trial = world.trial()
        for box, count in counts.items():
            forces.recount(trial, box, count)
        verdict = JournalWriter.judge(trial, entry, excused)
        keeps_all = not any(forces.is_empty(trial, trial.get(Box, b.id) or b) for b in needed)
        return _Trial(
            stands=verdict.ok and keeps_all,
            pairs=max((clash.pairs for clash in trial.written(Clash)), default=0),
            wanted=max((one.facts.get("wanted", 0) for one in verdict.violations), default=0),
        )

    def stands(counts: dict[Box, int]) -> bool:
        return (trial := tried(counts)).stands and trial.pairs >= pairs

    with suppress(Unusable):
        if not boxes or (as_it_is := tried({})).stands:
            return {}
        pairs = max(pairs_before, as_it_is.pairs)
        plenty = 1 + max(PAIRS, as_it_is.wanted, *(box.unnamed or 0 for box in boxes))
        for size in range(1, len(boxes) + 1):
            for short in combinations(boxes, size):
                if stands(counts := dict.fromkeys(short, plenty)):
                    for box in short:
                        counts[box] = _least(box, counts, stands)
                    # More pairs than were fought would be deaths that never happened.
                    return {} if 0 < pairs < tried(counts).pairs else counts
    return {}


class _Trial(NamedTuple):
    stands: bool
    pairs: int
    wanted: int
    """The most matches that a box was refused for lacking."""


def _least(box: Box, counts: dict[Box, int], stands: Callable[[dict[Box, int]], bool]) -> int:
    return bisect_left(range(counts[box]), True, key=lambda count: stands(counts | {box: count}))


def pairs_fought(old: Version) -> int:
    clashes = (change.after for change in old.changes if change.table == Clash.table)
    return max((clash.get("pairs", 0) for clash in clashes if clash), default=0)


def was_lifted(old: Version, box: Box) -> bool:
    """Say whether the box left the map in this version of an entry."""
    own = (c.after for c in old.changes if (c.table, c.id) == (Box.table, box.id))
    return any(after and after.get("position", box.position) is None for after in own)


class _Rehearsed(Exception):
    """Takes back a repair that was only being tried."""


def would_stand(writer: JournalWriter, repair: Callable[[], object]) -> bool:
    """Try a repair, and keep nothing of it."""
    try:
        with suppress(_Rehearsed), writer.file.transaction(write=True):
            repair()
            raise _Rehearsed
    except (Refused, Unusable):
        return False
    return True
