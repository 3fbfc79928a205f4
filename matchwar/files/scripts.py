"""Scripts: a command on each line, with shell quoting and `#` comments."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import (
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    ValidationError,
    model_validator,
)

from matchwar.campaign import Campaign, Stamp
from matchwar.campaign.writer import ON_TOP
from matchwar.core.dates import Precision, as_stored, dated
from matchwar.core.errors import Unusable
from matchwar.core.facts import Data, to_json
from matchwar.core.phrases.kinds import Name
from matchwar.core.pictures import Picture
from matchwar.core.spelling.folding import fold
from matchwar.ledger.journal import Record

LONGEST_COMMAND = 100_000
CHECK = "Ля"
"""Ends each exported line that is not ASCII. No two of a console's code pages garble it alike."""
TRAILER = re.compile(r"#:\s*\{")
_CHECKED = re.compile(r'"check": ?"([^"]*+)"\}\s*+$')
_CONSOLES = ("cp866", "cp437", "cp850", "cp1251")

# As in a shell, a comment begins only at the start of a word, and never inside quotes.
# Before Python 3.11.5, `*+` repeats a group wrongly unless the group is atomic too.
_COMMAND = re.compile(r"""(?>[^'"\\#]++|(?<=\S)#|\\.|'[^']*+'|"(?>[^"\\]|\\.)*+")*+""", re.DOTALL)
# Straight quotes and comments are matched only to be passed over.
_TYPESET = re.compile(
    r"""\\.|'[^']*+'|"(?>[^"\\]|\\.)*+"|(?<!\S)\#.*
    | (?<![^\s=]) (?P<quoted> “[^“”]*+” | «[^«»]*+» | „[^„“]*+“ | ‘[^‘’]*+’ ) (?![^\s:,])
    | (?<!\S) (?P<dash> [–—] ) (?=[^\W\d])
    | (?P<mark> \ufeff )
    | (?P<space> [^\S ] )""",
    re.VERBOSE,
)
_HELD = ("bulk", "pictures")
"""The fields in which an entry keeps what its files held."""
_Id = Annotated[int, Field(ge=1, le=10**9)]
# A lone @ is the journal's own mark for a name with several spellings.
_Key = Annotated[str, Field(pattern="[^@]")]


class Trailer(BaseModel):
    """The `#: {JSON}` that ends a line of an exported journal."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    entry: Annotated[int, Field(ge=0, le=10**9)] | None = None
    """Without it, the entry is added on top of whatever the campaign has."""
    at: datetime
    logged: AwareDatetime | None = None
    precision: Precision = "time"
    ids: dict[Literal["players", "boxes", "heroes", "photos"], dict[_Key, _Id]] | None = None
    names: Annotated[list[Name], Field(min_length=1)] | None = None
    order: list[str] | None = None
    keeps_holders: Literal[True] | None = None
    keeps_storms: Literal[True] | None = None
    bulk: JsonValue = None
    pictures: tuple[Picture, ...] = ()
    by: _Id | None = None
    """The id of the player who logged it."""
    overruled: list[str] | None = None
    """The only rules that its --force excuses."""
    check: str | None = None

    @model_validator(mode="after")
    def _nothing_twice(self) -> Self:
        groups: list[list[object]] = [list(ids.values()) for ids in (self.ids or {}).values()]
        groups.append([fold(name) for name in self.names or ()])
        if any(len(set(group)) < len(group) for group in groups):
            raise ValueError("an id or a name is given twice")
        return self

    @property
    def stamp(self) -> Stamp:
        kept = {"ids", "names", "order", "keeps_holders", "keeps_storms"}
        decided = self.model_dump(include=kept, exclude_none=True)
        at = self.at.replace(tzinfo=None).isoformat(timespec="seconds")
        number = ON_TOP if self.entry is None else self.entry
        stamp = Stamp(number, as_stored(at, self.precision), decided, self.by, self.overruled)
        logged = self.logged.isoformat(timespec="milliseconds") if self.logged else None
        return stamp._replace(logged=logged)


class ParsedLine(NamedTuple):
    words: list[str]
    trailer: Trailer | None = None


def parse_line(line: str) -> ParsedLine:
    line = plainly_typed(line)
    found = _COMMAND.match(line)
    command = found[0] if found else ""
    rest = line[len(command) :]
    if len(command) > LONGEST_COMMAND:
        raise Unusable("line-too-long", longest=LONGEST_COMMAND)
    if rest and not rest.startswith("#"):
        raise Unusable("open-quote")
    words = shlex.split(command) if re.search(r"""['"\\]""", command) else command.split()
    if not words or not TRAILER.match(rest):
        return ParsedLine(words)
    try:
        return ParsedLine(words, Trailer.model_validate_json(rest[2:]))
    except ValidationError:
        raise Unusable("bad-trailer") from None


def unscrambled(line: str) -> str:
    """Give an exported line the letters that it was written with, or raise Unusable.

    PowerShell's `>` reads UTF-8 in the console's code page, and the line's check shows in which.
    """
    check = _CHECKED.search(line)
    if not check or check[1] == CHECK or not TRAILER.search(line):
        return line
    for console in _CONSOLES:
        if check[1] == CHECK.encode().decode(console):
            with suppress(UnicodeError):
                # Windows gives cp1251's one unassigned byte a character, and Python does not.
                return line.replace("\x98", "\udc98").encode(console, "surrogateescape").decode()
    raise Unusable("scrambled-line")


def plainly_typed(line: str) -> str:
    """Undo what a word processor makes of quotes, `--` and spaces."""
    return line if line.isascii() else _TYPESET.sub(_as_typed, line)


def _as_typed(found: re.Match[str]) -> str:
    if found["quoted"]:
        return shlex.quote(found["quoted"][1:-1])
    if found["mark"]:
        return ""
    return "--" if found["dash"] else " " if found["space"] else found[0]


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """List the lines that hold a command, each with its number."""
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return [(number, line) for number, line in lines if line and not line.startswith("#")]


def journal_script(campaign: Campaign) -> Iterator[str]:
    """Write the live entries as a script that rebuilds the campaign."""
    with campaign.for_long_work() as frozen, frozen.reading():
        authors = frozen.authors()
        for record in frozen.journal.live():
            signed = {"by": record.author} if record.author in authors else {}
            yield script_line(record, {"entry": record.number}, record.decided, signed)


def script_line(record: Record, identity: Data, decided: Data, signed: Data) -> str:
    """Write an entry's command, with a trailer for all that the command does not say."""
    when = dated(record.at)
    trailer = {**identity, "at": when["at"], **dict(sorted(decided.items()))}
    if when["at"] != record.at:
        trailer["precision"] = when["precision"]
    trailer |= signed
    if record.entry.get("force"):
        trailer["overruled"] = record.overruled
    trailer |= {key: record.entry[key] for key in _HELD if key in record.entry}
    line = f"{one_line(record.command)}  #: {to_json(trailer)}"
    return f"{line}\n" if line.isascii() else f'{line[:-1]},"check":"{CHECK}"}}\n'


def one_line(command: str) -> str:
    """Only a file's name can hold a line break, and the file is not read again."""
    return re.sub("[\r\n]", " ", command)
