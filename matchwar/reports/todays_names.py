"""Telling the past with the names that merges and renamings have left."""

from collections.abc import Iterable

from matchwar.core.facts import Data, Fact
from matchwar.ledger.journal import Told

_MERGES = {"heroes-merged": "hero", "players-merged": "player"}
"""The facts of a merge, each with the key of the name that stays."""
RENAMINGS = frozenset([*_MERGES, "renamed"])
_OF_HEROES = ("hero", "heroes", "who", "old", "new", "name", "text", "epithet")
"""The keys that never hold a player, who may have a hero's name."""


def with_todays_names(entries: Iterable[Told]) -> list[Told]:
    """Put the surviving name in the facts before a merge, and before a player's new name."""
    merged: dict[str, str] = {}
    players: dict[str, str] = {}
    told = []
    for stored in reversed(list(entries)):
        entry = stored
        if entry.words == "player rename":
            for _kind, data in entry.facts[:1]:
                today = players.pop(new := str(data["new"]), merged.get(new, new))
                players[data["old"]] = today
            entry = entry._replace(facts=[])
        elif merged or players:
            facts = [Fact(kind, _in_data(data, merged, players)) for kind, data in entry.facts]
            entry = entry._replace(facts=facts)
        told.append(entry)
        for kind, data in entry.facts:
            if kind in _MERGES:
                merged[data["old"]] = data[_MERGES[kind]]
    return told[::-1]


def _in_data(data: Data, merged: dict[str, str], players: dict[str, str]) -> Data:
    return {
        key: _renamed(value, merged, {} if key in _OF_HEROES else players)
        for key, value in data.items()
    }


def _renamed(value: object, merged: dict[str, str], players: dict[str, str]) -> object:
    if isinstance(value, list):
        items = [_renamed(item, merged, players) for item in value]
        # Two names that have become one are listed once.
        return items if items == value else [i for n, i in enumerate(items) if i not in items[:n]]
    if isinstance(value, dict):
        return _in_data(value, merged, players)
    # A place's name is a kind of text too, and no merge touches it.
    return players.get(value) or merged.get(value, value) if type(value) is str else value
