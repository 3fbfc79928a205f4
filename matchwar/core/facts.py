"""What the rules have to say, as data. Wording belongs to the views."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import msgspec
import pydantic_core

Data = dict[str, Any]

_SCALARS = {str, int, bool, type(None)}


class Fact(NamedTuple):
    """One thing that followed from an entry. Its kind picks the sentence that its data fills."""

    kind: str
    data: Data


class PlaceName(str):
    """A stored name or coordinate that also knows its names in other languages."""

    spellings: tuple[str, ...]

    def __new__(cls, stored: str, spellings: Iterable[str] = ()) -> Self:
        name = super().__new__(cls, stored)
        name.spellings = tuple(spellings)
        return name


def to_json(value: object) -> str:
    """Write a value as compact JSON."""
    return pydantic_core.to_json(value).decode()


def packed(value: object) -> Any:
    """Prepare a value for JSON, keeping the spellings that a PlaceName would lose as bare text."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, PlaceName):
        return {"@": [str(value), *value.spellings]}
    if isinstance(value, dict):
        return {key: packed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [packed(item) for item in value]
    return value


def unpacked(text: str) -> Any:
    """Read JSON that was written from `packed`, bringing its PlaceNames back."""
    return _DECODER.decode(text) if '"@"' in text else msgspec.json.decode(text)


def _revive(data: Data) -> object:
    return PlaceName(data["@"][0], data["@"][1:]) if "@" in data else data


_DECODER = json.JSONDecoder(object_hook=_revive)
