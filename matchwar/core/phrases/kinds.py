"""The kinds of word that a command takes, and how each is read."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from matchwar.core.errors import Unusable
from matchwar.core.spelling.folding import best_matches, near_names, normalised
from matchwar.core.spelling.look_alikes import tidy_name
from matchwar.core.world import World

NAME_LENGTH = 60
TEXT_LENGTH = 2000
MOST_MATCHES = 1_000_000

Word = TypeVar("Word", bound=str)


class Kind:
    """A kind of word, which annotates a field and says how to read, look up and complete it."""

    has_aliases = False
    names_card = False
    """Whether it may be the name of a card or a unit."""
    is_listed = False
    """Whether people list several with commas and "and"."""
    dice = 0
    """How many dice make a throw, if a word of this kind may be one."""

    def __init__(self, label: str) -> None:
        self.label = label

    def read(self, value: object) -> str | float:
        """Return a typed word's normal form, or raise Unusable. It needs no campaign."""
        return str(value)

    def identify(self, world: World, typed: Any) -> Any:
        """Turn what was typed into something that survives renaming."""
        return typed

    def spell(self, world: World, identified: Any) -> str:
        """Return the full spelling that `identify` turns back into the same thing."""
        return str(identified)

    def refs(self, identified: object) -> list[str]:
        """List the permanent references in an identified word, such as those of `@1:@2`."""
        return re.findall(r"@[a-z]?[0-9]+", str(identified))

    def in_russian(self, spelling: str) -> str:
        """Respell the keywords in a word of a stored command. Names stay as they are."""
        return spelling

    def aliases(self, world: World, spelling: str) -> Sequence[str]:
        """List all that the map calls a word of a stored command, if the kind `has_aliases`."""
        return ()

    def offer(self, world: World) -> Iterable[str]:
        """List the words for tab completion."""
        return ()

    def __get_pydantic_core_schema__(
        self, source: type, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_before_validator_function(self.read, handler(source))


class Whole(Kind):
    """A whole number from `low` to `high`."""

    def __init__(self, low: int, high: int, label: str = "N") -> None:
        super().__init__(label)
        self.low, self.high = low, high

    def read(self, value: object) -> int:
        # A spreadsheet writes 7 as 7.0 or 7,0. But 1.000 may be a thousand, and is refused.
        digits = re.fullmatch(r"[+#№]?([0-9]{1,18})(?:[.,]00?)?", str(value).strip())
        if not digits or not self.low <= int(digits[1]) <= self.high:
            raise Unusable("bad-number", value=str(value), low=self.low, high=self.high)
        return int(digits[1])


class Prose(Kind):
    """One line of the players' own text."""

    def __init__(self, label: str = "TEXT", longest: int = TEXT_LENGTH) -> None:
        super().__init__(label)
        self.longest = longest

    def read(self, value: object) -> str:
        text = re.sub(r"[\t\n\r\u2028\u2029]+", " ", str(value)).strip()
        if not 0 < len(text) <= self.longest or _has_control_characters(text):
            raise Unusable("bad-text", longest=self.longest)
        return text

    def refs(self, identified: object) -> list[str]:
        return []


class NewName(Kind):
    """A name for something new, free of the characters that commands give a meaning."""

    is_listed = True

    def read(self, value: object) -> str:
        name = normalised("NFC", str(value)).strip(" \u00a0")
        reserved = re.search(r"[:,/@]|^№\d+$", name)
        if reserved or not 0 < len(name.strip()) <= NAME_LENGTH or _has_control_characters(name):
            raise Unusable("bad-name", name=name[:NAME_LENGTH], longest=NAME_LENGTH)
        return name

    def identify(self, world: World, typed: str) -> str:
        """Return the name as it will be stored, with no letter that only looks right."""
        return typed if typed in world.verbatim else self.read(tidy_name(typed))


def _has_control_characters(text: str) -> bool:
    # Also the overrides that reorder a line, and the surrogates left by undecodable bytes.
    return bool(re.search("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]", text))


class Keyword(Kind):
    """One of a fixed set of words, each with its Russian spellings."""

    def __init__(self, label: str, russian: Mapping[Word, str]) -> None:
        super().__init__(label)
        self.russian = {str(word): names.split("|") for word, names in russian.items()}
        self.spellings = [(s, word) for word, ru in self.russian.items() for s in (word, *ru)]

    def read(self, value: object) -> str:
        found = best_matches(str(value), self.spellings, prefix=False)
        if len(found) != 1:
            near = near_names(str(value), [spelling for spelling, _word in self.spellings])
            raise Unusable("bad-choice", near, value=str(value), choices=self.russian)
        return found[0]

    def in_russian(self, spelling: str) -> str:
        return self.russian.get(spelling, [spelling])[0].lower().replace(" ", "-")

    def offer(self, world: World) -> Iterable[str]:
        return [spelling for spelling, _word in self.spellings]


class FileKind(Kind):
    """A path on the laptop."""

    def identify(self, world: World, typed: str) -> str:
        """Keep only the file's name: where it lay is the laptop's own business."""
        return re.split(r"[/\\]", typed)[-1] or typed

    def refs(self, identified: object) -> list[str]:
        return []


class Joined(Kind):
    """Several words of one kind in one, such as `Ann,Bob` or `Bread:Crumb`."""

    def __init__(self, label: str, part: Kind, joint: str, most: int = 1000) -> None:
        super().__init__(label)
        self.part, self.joint, self.most = part, joint, most

    def read(self, value: object) -> str:
        parts = [part.strip() for part in str(value).split(self.joint)]
        if len(parts) > self.most or not all(parts):
            raise Unusable("bad-form", value=str(value), form=self.label)
        return self.joint.join(str(self.part.read(part)) for part in parts)

    def identify(self, world: World, typed: str) -> str:
        return self.joint.join(self.part.identify(world, part) for part in typed.split(self.joint))

    def spell(self, world: World, identified: str) -> str:
        return self.joint.join(
            self.part.spell(world, part) for part in identified.split(self.joint)
        )

    def offer(self, world: World) -> Iterable[str]:
        return self.part.offer(world)


COMMAND = Kind("COMMAND")
NEW_NAME = NewName("NAME")
ENTRY_NUMBER = Whole(1, 10**9, "ENTRY")

Name = Annotated[str, NEW_NAME]
Text = Annotated[str, Prose()]
Count = Annotated[int, Whole(0, MOST_MATCHES)]
Some = Annotated[int, Whole(1, MOST_MATCHES)]
Seed = Annotated[int, Whole(0, 10**18 - 1)]
EntryNumber = Annotated[int, ENTRY_NUMBER]
FileName = Annotated[str, FileKind("FILE")]
FolderName = Annotated[str, FileKind("FOLDER")]
