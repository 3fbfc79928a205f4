"""A command as a model. Its fields are the one statement of its syntax, for reading and writing."""

import re
import shlex
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict

from matchwar.core.errors import SeveralMeant, Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import Count, FileKind, Kind, Text
from matchwar.core.world import World

T = TypeVar("T")

TO = ("в", "на", "к", "to", "at", "on")
AGAINST = ("против", "v", "vs")


class Typed(NamedTuple):
    """How a field is typed, if not as an option of its own name."""

    flag: str | None


BULK = object()
Arg = Annotated[T, Typed(None)]
"""A positional argument."""
Bulk = Annotated[T, BULK]
"""Read from a file, and so never typed."""
_WITH_A_KIND: dict[object, Any] = {
    int: Count,
    int | None: Count | None,
    tuple[int, ...]: tuple[Count, ...],
    str: Text,
    str | None: Text | None,
    tuple[str, ...]: tuple[Text, ...],
}


class Slot(NamedTuple):
    name: str
    flag: str | None
    kind: Kind | None
    """None for a switch."""
    many: bool
    required: bool
    default: object


class Phrase(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    words: ClassVar[str]
    access: ClassVar[Access] = Access.READ
    """What it needs of its caller, whatever its words."""
    little_words: ClassVar[tuple[str, ...]] = ()
    """What people say between its arguments, such as `TO`. The prompt passes over them."""

    @classmethod
    def names_cards(cls) -> bool:
        """Say whether it takes the card game's names, whose several words need no quotes."""
        return any(slot.kind and slot.kind.names_card for slot in slots(cls))

    @classmethod
    def lists_names(cls) -> bool:
        """Say whether its arguments may be typed as people list names: `Ann, Bob and Vic`."""
        lists = (slot.kind for slot in slots(cls) if slot.many and not slot.flag)
        return any(kind and kind.is_listed for kind in lists)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        """Give a bare number or text its kind, so that only a `bool` is left to be a switch."""
        for name, field in cls.model_fields.items():
            hint = field.annotation
            marks = [*field.metadata, *_marks(hint)]
            if hint is bool or any(mark is BULK or isinstance(mark, Kind) for mark in marks):
                continue
            if hint not in _WITH_A_KIND:
                raise TypeError(f"{cls.__name__}.{name} needs a Kind: it is no bool, int or str.")
            field.annotation = _WITH_A_KIND[hint]

    @classmethod
    def kind_of(cls, slot: Slot, given: Mapping[str, object]) -> Kind | None:
        """Say how a field is read. Overridden where another of those given decides that."""
        return slot.kind

    @classmethod
    def sketched(cls, values: Mapping[str, Any]) -> Self:
        """Make a phrase that is only to be spelled. It may lack fields, and nothing is checked."""
        given = {slot.name: slot.default for slot in slots(cls)}
        for slot in slots(cls):
            if (value := values.get(slot.name)) is not None:
                given[slot.name] = (value,) if slot.many else value
        return cls.model_construct(None, **given)

    def has_strays(self) -> bool:
        """Say whether its arguments hold words that cannot be theirs, and may be an option's."""
        return False

    def needs(self) -> Access:
        """Add to its `access` the laptop's files, if it names one."""
        names_file = any(isinstance(kind, FileKind) for _slot, kind, _value in self.given())
        return self.access | Access.FILES if names_file else self.access

    def given(self) -> Iterator[tuple[Slot, Kind | None, Any]]:
        values = vars(self)
        for slot in slots(type(self)):
            if values[slot.name] != slot.default:
                yield slot, self.kind_of(slot, values), values[slot.name]

    def named(self, kind: Kind) -> Iterator[str]:
        """Yield every word of that kind in the phrase."""
        for slot, own, value in self.given():
            if own is kind:
                yield from value if slot.many else [value]

    @classmethod
    def refs(cls, values: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
        """Yield each field and permanent reference in the values of an identified phrase."""
        for slot in slots(cls):
            if slot.kind and (value := values.get(slot.name)):
                for word in value if slot.many else [value]:
                    yield from ((slot.name, ref) for ref in slot.kind.refs(word))

    def identified(self, world: World) -> Self:
        """Return the same phrase, with every name replaced by a permanent reference.

        Where a word points at several things, those that the rules would refuse are passed over.
        """
        try:
            return self._looked_up(world)
        except SeveralMeant as several:
            legal = [ref for ref in several.refs if self._meaning(several, ref)._may_stand(world)]
            return self._meaning(several, several.choose(legal or several.refs)).identified(world)

    def is_legal(self, world: World) -> bool:
        """Say whether the rules would accept the identified phrase, and write nothing."""
        return True

    def _may_stand(self, world: World) -> bool:
        try:
            return self._looked_up(world).is_legal(world)
        except SeveralMeant as several:
            return any(self._meaning(several, ref)._may_stand(world) for ref in several.refs)
        except Unusable:
            return False

    def _meaning(self, several: SeveralMeant, ref: str) -> Self:
        """Put one of several things in place of the word that points at it."""
        for slot, _kind, value in self.given():
            words = list(value) if slot.many else [value]
            if several.word in words:
                words[words.index(several.word)] = ref
                return self.model_copy(update={slot.name: tuple(words) if slot.many else ref})
        raise several

    def _looked_up(self, world: World) -> Self:
        ids: dict[str, object] = {}
        for slot, kind, value in self.given():
            if kind and slot.many:
                ids[slot.name] = tuple(kind.identify(world, item) for item in value)
            elif kind:
                ids[slot.name] = kind.identify(world, value)
        return self.model_copy(update=ids)

    def spelled(self, world: World) -> str:
        """Give the canonical command text of an identified phrase."""
        return self._worded(lambda kind, word: kind.spell(world, word))

    def as_typed(self) -> str:
        """Lay the phrase out as `spelled` does, with each word as it was given."""
        return self._worded(lambda _kind, word: str(word))

    def _worded(self, spell: Callable[[Kind, object], str]) -> str:
        arguments: list[str] = []
        options: list[str] = []
        for slot, kind, value in self.given():
            for item in value if slot.many else [value]:
                if kind is None:
                    options.append(f"--{slot.flag}")
                elif slot.flag is None:
                    arguments.append(spell(kind, item))
                elif (word := spell(kind, item)).startswith("-"):
                    options.append(f"--{slot.flag}={word}")
                else:
                    options += [f"--{slot.flag}", word]
        dashed = any(word.startswith("-") for word in arguments)
        rest = [*options, "--", *arguments] if dashed else [*arguments, *options]
        return " ".join([self.words, *map(quoted, rest)])


def quoted(word: str) -> str:
    """Quote a word as a script needs it, and no more than that."""
    # shlex would also quote every Cyrillic word.
    if re.fullmatch(r"[\w@%+=:,./-]+", word):
        return word
    # And it would make 'D'"'"'Arc' of D'Arc.
    return f'"{word}"' if re.fullmatch(r"[\w ]*'[\w ':.-]*", word) else shlex.quote(word)


@cache
def slots(model: type[Phrase]) -> tuple[Slot, ...]:
    """List the fields that are typed, in the order that a command is spelled."""
    found = []
    for name, field in model.model_fields.items():
        marks = [*field.metadata, *_marks(field.annotation)]
        if BULK in marks:
            continue
        typed = next((mark for mark in marks if isinstance(mark, Typed)), None)
        flag = typed.flag if typed else name.replace("_", "-")
        kind = next((mark for mark in marks if isinstance(mark, Kind)), None)
        many = get_origin(field.annotation) is tuple
        found.append(Slot(name, flag, kind, many, field.is_required(), field.default))
    # Inherited options, such as --note, read best at the end.
    return tuple(sorted(found, key=lambda slot: slot.name in ("note", "when", "force", "by")))


def _marks(hint: object) -> Iterator[object]:
    for part in get_args(hint):
        yield part
        yield from _marks(part)
