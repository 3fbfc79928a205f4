"""State is frozen rows. Each class is one SQL table, and each field a column."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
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
    get_type_hints,
)

import msgspec

from matchwar.core.facts import Data, packed, to_json, unpacked
from matchwar.core.spelling.folding import fold, sound

Id = int | str
Columns = dict[str, Any]
"""Some of a row's values as SQLite holds them, by column."""


class _RowClass(msgspec.StructMeta):
    """Lets a row's class name its table: `class Box(Named, table="boxes")`."""

    def __new__(
        cls,
        name: str,
        bases: tuple[type, ...],
        body: dict[str, object],
        table: str = "",
        frozen: bool = True,
    ) -> "_RowClass":
        kind = super().__new__(cls, name, bases, body | {"table": table}, frozen=frozen)
        kind.column_names = kind.__struct_fields__
        return kind

    column_names: tuple[str, ...]


@dataclass_transform(frozen_default=True)
class Row(msgspec.Struct, metaclass=_RowClass, frozen=True):
    """One row of a state table. Naming a column that it does not have is a TypeError."""

    table: ClassVar[str]
    column_names: ClassVar[tuple[str, ...]]
    distinct: ClassVar[tuple[str, ...]] = ()
    """Columns that must never point at one and the same row."""

    id: Id

    def __hash__(self) -> int:
        return hash((self.table, self.id))

    @classmethod
    def from_columns(cls, values: Sequence[object]) -> Self:
        """Build a row from the SQL values of all its columns, in order."""
        fields: list[Any] = list(values)
        for place, decode in _decoders_by_place(cls):
            if fields[place] is not None:
                fields[place] = decode(fields[place])
        return cls(*fields)

    def with_columns(self, columns: Columns) -> Self:
        """Return a copy with some columns set from their SQL values."""
        return self.replace(**_decoded(type(self), dict(columns)))

    def columns(self, names: Iterable[str]) -> Columns:
        """Return the SQL values of the named columns."""
        return {name: sql_value(getattr(self, name)) for name in names}

    def replace(self, **values: object) -> Self:
        """Return a copy with some fields changed."""
        return msgspec.structs.replace(self, **values)

    @classmethod
    def require_columns(cls, names: Iterable[str]) -> None:
        """Raise TypeError unless each name is a column."""
        for name in names:
            if name not in cls.column_names:
                raise TypeError(f"{cls.__name__} has no column {name!r}")

    @classmethod
    def columns_pointing_into(cls, table: str) -> list[str]:
        """List the columns that hold ids of that table's rows, as their annotations say."""
        marked = {n: h for n, h in _hints(cls).items() if get_origin(h) is Annotated}
        return [name for name, hint in marked.items() if get_args(hint)[1] == table]


def sql_value(value: object) -> object:
    """Return a field's value as SQLite holds it. Tuples and dicts are JSON."""
    return to_json(packed(value)) if type(value) in (tuple, dict) else value


def _decoded(kind: type[Row], columns: Columns) -> Columns:
    for name, decode in _decoders(kind).items():
        if (value := columns.get(name)) is not None:
            columns[name] = decode(value)
    return columns


@cache
def _decoders(kind: type[Row]) -> Mapping[str, Callable[[str], object]]:
    """Say how each column's SQL value becomes its field's, where the two differ."""
    decoders: dict[str, Callable[[str], object]] = {}
    for name, hint in _hints(kind).items():
        if hint == Data:
            decoders[name] = unpacked
        elif get_origin(hint) in (tuple, dict):
            decoders[name] = partial(msgspec.json.decode, type=hint)
        elif hint not in (int, float, str) and get_origin(hint) is not Annotated:
            decoders[name] = hint
    return decoders


@cache
def _decoders_by_place(kind: type[Row]) -> list[tuple[int, Callable[[Any], object]]]:
    return [(kind.column_names.index(name), decode) for name, decode in _decoders(kind).items()]


def _hints(kind: type[Row]) -> dict[str, type]:
    """Return each column's annotation, less any `| None`."""
    hints = get_type_hints(kind, include_extras=True)
    return {
        name: get_args(hints[name])[0] if NoneType in get_args(hints[name]) else hints[name]
        for name in kind.column_names
    }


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
        """The permanent reference that entries keep in place of the name, such as `@p3`."""
        return f"@{self.tag}{self.id}"

    @property
    def precedence(self) -> int:
        """Its rank among namesakes, of whom the lowest is the one meant."""
        return 0

    def mention(self, _world: object) -> str:
        """Return what a fact calls this row."""
        return self.name


class Naming(TypedDict):
    name: str
    folded: str
    sound: str


def naming(name: str) -> Naming:
    """Return the columns for a name: the name itself, and the keys that it is found by."""
    return {"name": name, "folded": fold(name), "sound": sound(name)}


class Change(NamedTuple):
    """One row's columns before and after an entry. An update keeps only those that differ."""

    table: str
    id: Any
    before: Columns | None
    after: Columns | None

    def reversed(self) -> "Change":
        return Change(self.table, self.id, self.after, self.before)
