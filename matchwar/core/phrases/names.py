"""Finding what a typed name means."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import Kind
from matchwar.core.spelling.declension import is_case_of, opening_sound
from matchwar.core.spelling.folding import best_matches, fold, near_names, openings
from matchwar.core.spelling.look_alikes import (
    is_deceptive,
    look_the_same,
    plain_twins,
    shape,
    tidy_name,
)
from matchwar.core.state.store import N
from matchwar.core.world import WholeNames, World

T = TypeVar("T")

_REF = re.compile(r"[@№]([a-z]?)([0-9]{1,18})")


class NameOf(Kind, Generic[N]):
    """The name of a row in one of some tables. It is identified as the row's `ref`."""

    def __init__(self, label: str, *tables: type[N]) -> None:
        super().__init__(label)
        self.tables = {table.tag: table for table in tables}

    def of(self, world: World, typed: str) -> N:
        """Return the one row that a name or a ref means, or raise Unusable with suggestions."""
        if ref := _REF.fullmatch(typed):
            row = world.get(self.tables[ref[1]], int(ref[2])) if ref[1] in self.tables else None
            if row is None:
                raise Unusable("unknown-name", name=typed, wanted=self.label)
            return row
        rows = (
            self.matches(world, typed)
            or self.pointed_at(world, typed)
            or self.declined(world, tidy_name(typed))
        )
        if isinstance(world.verbatim, WholeNames):
            rows = [row for row in rows if row.folded == fold(typed.rpartition("/")[2])]
        if not rows:
            near = near_names(typed, self.offer(world))
            raise Unusable("unknown-name", near, name=typed, wanted=self.label)
        if len(rows) > 1:
            raise Unusable("ambiguous-name", [self.full(world, r) for r in rows[:8]], name=typed)
        return rows[0]

    def matches(self, world: World, typed: str, *, prefix: bool = True) -> list[N]:
        """Return the rows that a name may mean, less those that a namesake goes before."""
        return first_of_namesakes(self.candidates(world, typed, prefix=prefix))

    def pointed_at(self, world: World, typed: str) -> list[N]:
        """Return the row that a word means without being its name. It is asked after a miss."""
        return []

    def candidates(self, world: World, typed: str, *, prefix: bool) -> list[N]:
        """Return the rows of exactly that name, or else those that sound or begin like it."""
        if exact := self.called(world, typed):
            return exact
        # Only saved rows, so that a new card cannot make the next word of its entry ambiguous.
        alike = (
            (row.name, row)
            for table in self.tables.values()
            for start in sorted(openings(tidy_name(typed)))
            for row in world.store.find_by_sound(table, start)
        )
        return best_matches(typed, alike, prefix=prefix)

    def declined(self, world: World, typed: str) -> list[N]:
        """Return the rows whose name this is in another grammatical case. Ask only after a miss."""
        if not (start := opening_sound(typed)):
            return []
        rows = (
            r for table in self.tables.values() for r in world.store.find_by_sound(table, start)
        )
        return first_of_namesakes(declined(typed, ((row.name, row) for row in rows)))

    def called(self, world: World, name: str) -> list[N]:
        """Return the rows of exactly that name, in any case, or else of one that looks the same."""
        key, tables = fold(name), self.tables.values()
        exact = [row for table in tables for row in world.find(table, folded=key)]
        return exact or [row for table in tables for row in twins(world, table, name)]

    def full(self, world: World, row: N) -> str:
        """Return the shortest spelling that can mean nothing but this row."""
        return row.name

    def identify(self, world: World, typed: str) -> str:
        return self.of(world, typed).ref

    def spell(self, world: World, identified: str) -> str:
        return self.full(world, self.of(world, identified))

    def offer(self, world: World) -> Iterable[str]:
        return [row.name for table in self.tables.values() for row in world.find(table)]


def twins(world: World, kind: type[N], name: str) -> list[N]:
    """Return the rows whose names are spelled otherwise, and look the same."""
    if name in world.verbatim:
        return []
    key = fold(name)
    found = [row for twin in sorted(plain_twins(key)) for row in world.find(kind, folded=twin)]
    saved = (row for row in world.store.deceptive(kind) if look_the_same(row.folded, key))
    found += filter(None, (world.get(kind, row.id) for row in saved))
    return [row for row in dict.fromkeys(found) if row.folded != key]


def spellings(world: World, names: Iterable[str]) -> dict[str, str]:
    """Choose how to store each of many new names, so that those which look the same are one."""
    chosen: dict[str, str] = {}
    by_shape = defaultdict[str, list[str]](list)
    for name in sorted(dict.fromkeys(names), key=lambda name: is_deceptive(fold(name))):
        tidy = name if name in world.verbatim else tidy_name(name)
        key = fold(tidy)
        others = by_shape[shape(key)]
        if is_deceptive(key) and name not in world.verbatim:
            tidy = next((one for one in others if look_the_same(fold(one), key)), tidy)
        others.append(tidy)
        chosen[name] = tidy
    return chosen


def first_of_namesakes(rows: Sequence[N]) -> list[N]:
    """Leave out each row that has a namesake ahead of it, as a living hero is of a dead one."""
    first: dict[str, int] = {}
    for row in rows:
        first[row.folded] = min(row.precedence, first.get(row.folded, row.precedence))
    return [row for row in rows if row.precedence == first[row.folded]]


def pick(typed: str, names: Sequence[tuple[str, T]], label: str) -> T:
    """Return the one thing meant among a few that are in memory, or raise Unusable."""
    found = best_matches(typed, names) or declined(typed, names)
    if not found:
        near = near_names(typed, [name for name, _thing in names])
        raise Unusable("unknown-name", near, name=typed, wanted=label)
    if len(found) > 1:
        first_names = {thing: name for name, thing in reversed(names)}
        raise Unusable("ambiguous-name", [first_names[thing] for thing in found[:8]], name=typed)
    return found[0]


def declined(typed: str, names: Iterable[tuple[str, T]]) -> list[T]:
    """Return the things whose name this is in another grammatical case. Ask only after a miss."""
    return list(dict.fromkeys(thing for name, thing in names if is_case_of(typed, name)))


def require_distinct(names: Iterable[str]) -> None:
    """Raise Unusable if a name is given twice."""
    names = list(names)
    counts = Counter(map(fold, names))
    for name in names:
        if counts[fold(name)] > 1:
            raise Unusable("named-twice", name=name)


def require_no_look_alikes(world: World, names: Sequence[str]) -> None:
    """Raise Unusable if a new name is given twice, even in look-alike letters."""
    chosen = spellings(world, names)
    require_distinct(chosen[name] for name in names)
