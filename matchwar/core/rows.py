"""State is frozen rows. Each class is one SQL table, and each field a column."""

import dataclasses
import json
from collections.abc import Callable, Sequence
from types import NoneType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Self,
    TypedDict,
    TypeVar,
    dataclass_transform,
    get_args,
    get_origin,
)

from matchwar.core.facts import Data, packed, to_json, unpacked
from matchwar.core.folding import fold, sound


@dataclass_transform(frozen_default=True)
class _Frozen:
    table: ClassVar[str]
    column_names: ClassVar[tuple[str, ...]]
    references: ClassVar[dict[str, str]]
    """The table that each column points into, where its annotation names one."""
    distinct: ClassVar[tuple[str, ...]] = ()
    """Columns that must never point at one and the same row."""
    _decoders: ClassVar[list[tuple[int, Callable[[Any], Any]]]]

    def __init_subclass__(cls, table: str = "") -> None:
        made: Any = dataclasses.dataclass(frozen=True)(cls)
        fields = dataclasses.fields(made)
        cls.table = table
        cls.column_names = tuple(field.name for field in fields)
        hints = {field.name: _unless_none(field.type) for field in fields}
        cls.references = {n: get_args(h)[1] for n, h in hints.items() if get_origin(h) is Annotated}
        decoders = enumerate(map(_decoder, hints.values()))
        cls._decoders = [(index, decode) for index, decode in decoders if decode]


def _unless_none(hint: Any) -> Any:
    return get_args(hint)[0] if NoneType in get_args(hint) else hint


def _decoder(hint: Any) -> Callable[[Any], Any] | None:
    """How a column's SQL value becomes its field's, where the two differ."""
    if get_origin(hint) is tuple:
        return lambda text: tuple(json.loads(text))
    if get_origin(hint) is dict:
        return unpacked
    return None if hint in (int, float, str) or get_origin(hint) is Annotated else hint


class Row(_Frozen):
    id: Any

    @classmethod
    def from_columns(cls, values: Sequence[Any]) -> Self:
        values = list(values)
        for index, decode in cls._decoders:
            if values[index] is not None:
                values[index] = decode(values[index])
        return cls(*values)

    def columns(self) -> Data:
        return {
            name: to_json(packed(value)) if isinstance(value, tuple | dict) else value
            for name, value in vars(self).items()
        }

    def but(self, **values: Any) -> Self:
        return type(self)(**vars(self) | values)


R = TypeVar("R", bound=Row)


class Named(Row):
    """A row that players call by name, and that entries refer to by its permanent id."""

    tag: ClassVar[str]

    id: int
    name: str
    folded: str
    sound: str

    @property
    def ref(self) -> str:
        return f"@{self.tag}{self.id}"

    @property
    def precedence(self) -> int:
        """Among namesakes, the lowest is the one meant."""
        return 0

    def mention(self, _world: object) -> str:
        return self.name


class Naming(TypedDict):
    name: str
    folded: str
    sound: str


def naming(name: str) -> Naming:
    return {"name": name, "folded": fold(name), "sound": sound(name)}


class Change(NamedTuple):
    """One row's columns before and after an entry. An update keeps only those that differ."""

    table: str
    id: Any
    before: Data | None
    after: Data | None

    def reversed(self) -> "Change":
        return Change(self.table, self.id, self.after, self.before)
