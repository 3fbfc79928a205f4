"""New names that look like a slip for an old one."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from matchwar.core.facts import Fact
from matchwar.core.folding import fold, sound
from matchwar.core.players import Player
from matchwar.core.store import N
from matchwar.core.world import World
from matchwar.war.armies.army_names import HERO
from matchwar.war.rows import Hero

_NUMBERED = re.compile(r"\d|\s[ivx]+$")
_SHORTEST = 4


class Likeness(NamedTuple):
    kind: Literal["player", "match"]
    new: str
    old: str


def likenesses(world: World, fact: Fact) -> Iterator[Likeness]:
    """Compare the players or heroes that a fact brings in with those that were there before."""
    if fact.kind == "players-added":
        names = fact.data["players"]
        for name in names:
            others = (p.name for p in _near(world, Player, name) if p.name not in names)
            yield from (Likeness("player", name, old) for old in others)
    else:
        names = fact.data.get("heroes") or [fact.data["hero"]]
        for name in names:
            living = (h for h in _near(world, Hero, name) if not (h.is_dead or h.name in names))
            yield from (Likeness("match", name, HERO.full(world, hero)) for hero in living)


def _near(world: World, kind: type[N], name: str) -> list[N]:
    """Find up to two rows whose name begins alike and is one slip away. Numbers are deliberate."""
    key = fold(name)
    if _NUMBERED.search(key):
        return []
    rows = world.store.find_by_sound(kind, sound(name)[:2])
    rivals = [row for row in rows if row.folded != key and not _NUMBERED.search(row.folded)]
    if not rivals:
        return []
    from rapidfuzz.distance import OSA

    long_enough = (row for row in rivals if max(len(key), len(row.folded)) >= _SHORTEST)
    return [row for row in long_enough if OSA.distance(key, row.folded, score_cutoff=1) == 1][:2]
