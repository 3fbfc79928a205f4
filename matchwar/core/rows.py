"""State is frozen rows. Each class is one SQL table, and each field a column."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import MISSING, FrozenInstanceError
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
    """A frozen dataclass in all but cost: generating thirty real ones took a tenth of a start."""

    table: ClassVar[str]
    column_names: ClassVar[tuple[str, ...]] = ()
    references: ClassVar[dict[str, str]]
    """The table that each column points into, where its annotation names one."""
    distinct: ClassVar[tuple[str, ...]] = ()
    """Columns that must never point at one and the same row."""
    _hints: ClassVar[Data] = {}
    _defaults: ClassVar[Data]
    _decoders: ClassVar[list[tuple[str, Callable[[Any], Any]]]]

    def __init_subclass__(cls, table: str = "") -> None:
        own = {n: h for n, h in cls.__annotations__.items() if not _is_a(h, ClassVar)}
        cls._hints = hints = cls._hints | {name: _unless_none(hint) for name, hint in own.items()}
        cls.table, cls.column_names = table, tuple(hints)
        cls.references = {n: get_args(h)[1] for n, h in hints.items() if _is_a(h, Annotated)}
        cls._defaults = {name: getattr(cls, name, MISSING) for name in hints}
        cls._decoders = [(name, d) for name, hint in hints.items() if (d := _decoder(hint))]

    def __init__(self, *values: Any, **named: Any) -> None:
        vars(self).update(self._defaults | dict(zip(self._hints, values, strict=False)) | named)

    def __setattr__(self, name: str, _value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.table, vars(self)["id"]))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


def _is_a(hint: Any, form: object) -> bool:
    return get_origin(hint) is form


def _unless_none(hint: Any) -> Any:
    return get_args(hint)[0] if NoneType in get_args(hint) else hint


def _decoder(hint: Any) -> Callable[[Any], Any] | None:
    """How a column's SQL value becomes its field's, where the two differ."""
    if _is_a(hint, tuple):
        return lambda text: tuple(json.loads(text))
    if _is_a(hint, dict):
        return unpacked
    return None if hint in (int, float, str) or _is_a(hint, Annotated) else hint


def _encoded(value: Any) -> Any:
    return to_json(packed(value)) if type(value) in (tuple, dict) else value


class Row(_Frozen):
    id: Any

    @classmethod
    def from_columns(cls, values: Sequence[Any]) -> Self:
        row = object.__new__(cls)
        fields = vars(row)
        fields.update(zip(cls.column_names, values, strict=True))
        for name, decode in cls._decoders:
            if fields[name] is not None:
                fields[name] = decode(fields[name])
        return row

    def with_columns(self, columns: Data) -> Self:
        row = self.replace(**columns)
        for name, decode in self._decoders:
            if columns.get(name) is not None:
                vars(row)[name] = decode(columns[name])
        return row

    def columns(self, names: Iterable[str]) -> Data:
        fields = vars(self)
        return {name: _encoded(fields[name]) for name in names}

    def replace(self, **values: Any) -> Self:
        row = object.__new__(type(self))
        vars(row).update(vars(self), **values)
        return row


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
