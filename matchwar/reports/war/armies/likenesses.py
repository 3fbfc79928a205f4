"""New names that look like a slip for an old one."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Literal, NamedTuple

from matchwar.core.facts import Fact
from matchwar.core.players import Player
from matchwar.core.spelling.folding import fold, sound
from matchwar.core.state.store import N
from matchwar.core.world import World
from matchwar.war.armies.army_names import HERO
from matchwar.war.rows import Hero

_NUMBERED = re.compile(r"\d|\s[ivx]+$")
_SHORTEST = 4


class Likeness(NamedTuple):
    kind: Literal["player", "match"]
    new: str
    old: str


def likenesses(world: World, fact: Fact, imported: Sequence[str]) -> Iterator[Likeness]:
    """Compare the players or heroes that a fact brings in with those that were there before.

    `imported` are the names in the entry's sheet. A sheet repeats each owner, and may slip in one
    row, so the players that it creates are also compared with one another.
    """
    if names := fact.data.get("players"):
        is_sheet = fact.kind == "players-created"
        ranks = {name: rank if is_sheet else 0 for rank, name in enumerate(names)}
        for name, near in _near(world, Player, names):
            older = (one.name for one in near if ranks.get(one.name, -1) < ranks[name])
            yield from (Likeness("player", name, old) for old in islice(older, 2))
    else:
        names = dict.fromkeys(imported or fact.data.get("heroes") or [fact.data["hero"]])
        for name, heroes in _near(world, Hero, names, passing=names):
            living = (HERO.full(world, hero) for hero in heroes if not hero.is_dead)
            yield from (Likeness("match", name, old) for old in islice(living, 2))


def _near(
    world: World, kind: type[N], names: Iterable[str], passing: Container[str] = ()
) -> Iterator[tuple[str, list[N]]]:
    """Find the rows that begin like each name and are one slip away. Numbers are deliberate."""

    @cache
    def rivals(start: str) -> dict[N, str]:
        rows = (row for row in world.store.find_by_sound(kind, start) if row.name not in passing)
        return {row: row.folded for row in rows if not _NUMBERED.search(row.folded)}

    for name in names:
        key = fold(name)
        others = {} if _NUMBERED.search(key) else rivals(sound(name)[:2])
        if any(other != key for other in others.values()):
            from rapidfuzz import distance, process

            near = process.extract(
                key, others, scorer=distance.OSA.distance, score_cutoff=1, limit=None
            )
            yield (
                name,
                [r for old, slips, r in near if slips and max(len(key), len(old)) >= _SHORTEST],
            )
