"""Telling the past with the names that merges and renamings have left."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from matchwar.core.facts import Data, Fact
from matchwar.core.world import World
from matchwar.war.armies.players import PlayerRename
from matchwar.war.rows import Deed, Hero

RENAMINGS = frozenset(["players-merged", "renamed"])
Names = Mapping[str, str]
_OF_HEROES = ("hero", "heroes", "who")
_OF_NOBODY = ("old", "new", "name", "text", "epithet")
"""The keys whose text stays as it was written. Any other may hold a player."""


class Told(NamedTuple):
    """As much of a live entry as a story needs."""

    number: int
    words: str
    facts: list[Fact]
    note: str | None


def former_names(world: World) -> dict[int, list[str]]:
    """List the names that each hero has had before, by its id."""
    names = defaultdict[int, list[str]](list)
    for deed in (*world.find(Deed, kind="renamed"), *world.find(Deed, kind="merged")):
        names[deed.hero].append(deed.details["old"])
    return dict(names)


def with_todays_names(
    world: World, entries: list[Told], deeds: Mapping[int, list[Deed]]
) -> Iterable[Told]:
    """Yield the entries, the latest first, with today's names in their facts.

    Heroes may be namesakes, so one is renamed only in an entry where it did something.
    """
    former = former_names(world)
    players: dict[str, str] = {}
    for entry in reversed(entries):
        heroes = _heroes_renamed(world, deeds.get(entry.number, []), former)
        facts = entry.facts
        if players or heroes:
            facts = [Fact(kind, _in_data(data, players, heroes)) for kind, data in facts]
        for kind, data in facts:
            if kind == "players-merged":
                players[data["old"]] = data["player"]
            elif kind == "renamed" and entry.words == PlayerRename.words:
                players[data["old"]] = players.pop(new := str(data["new"]), new)
        # With the old name gone from the story, its change is no news.
        is_told = entry.words != PlayerRename.words or entry.note
        yield Told(entry.number, entry.words, facts if is_told else [], entry.note)


def _heroes_renamed(world: World, deeds: list[Deed], former: dict[int, list[str]]) -> Names:
    if former.keys().isdisjoint([deed.hero for deed in deeds]):
        return {}
    today = {deed.hero: world.the(Hero, deed.hero).name for deed in deeds}
    pairs = ((old, name) for id, name in today.items() for old in former.get(id, ()))
    return {old: name for old, name in pairs if old not in today.values()}


def _in_data(data: Data, players: Names, heroes: Names) -> Data:
    return {
        key: value if key in _OF_NOBODY else _renamed(value, key in _OF_HEROES, players, heroes)
        for key, value in data.items()
    }


def _renamed(value: object, is_hero: bool, players: Names, heroes: Names) -> object:
    if isinstance(value, list):
        items = [_renamed(item, is_hero, players, heroes) for item in value]
        # Two names that have become one are listed once.
        return items if items == value else [i for n, i in enumerate(items) if i not in items[:n]]
    if isinstance(value, dict):
        return _in_data(value, players, heroes)
    # A place's name is a kind of text too, and no renaming touches it.
    return (heroes if is_hero else players).get(value, value) if type(value) is str else value
