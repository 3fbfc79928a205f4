"""Telling the past with the names that merges have left."""

from collections.abc import Iterable

from matchwar.core.facts import Fact
from matchwar.ledger.journal import Record

_MERGES = {"heroes-merged": "hero", "players-merged": "player"}
"""The facts of a merge, each with the key of the name that stays."""


def with_merged_names(records: Iterable[Record]) -> list[Record]:
    """Put the surviving name in the facts of every entry before a merge."""
    survivors: dict[str, str] = {}
    told = []
    for stored in reversed(list(records)):
        record = stored
        if survivors:
            facts = [
                Fact(kind, {key: _renamed(value, survivors) for key, value in data.items()})
                for kind, data in record.facts
            ]
            record = record._replace(facts=facts)
        told.append(record)
        for kind, data in record.facts:
            if kind in _MERGES:
                survivors[data["old"]] = data[_MERGES[kind]]
    return told[::-1]


def _renamed(value: object, survivors: dict[str, str]) -> object:
    if isinstance(value, list):
        items = [_renamed(item, survivors) for item in value]
        # Two names that have become one are listed once.
        return items if items == value else [i for n, i in enumerate(items) if i not in items[:n]]
    if isinstance(value, dict):
        return {key: _renamed(item, survivors) for key, item in value.items()}
    # A place's name is a kind of text too, and no merge touches it.
    return survivors.get(value, value) if type(value) is str else value
