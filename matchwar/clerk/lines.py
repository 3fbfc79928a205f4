"""Reading a typed line, in which a Windows path keeps the backslashes that quoting would take."""

import re
import shlex

from matchwar import index
from matchwar.clerk.catalogue import follow, unwrapped
from matchwar.clerk.parsing import split, split_globals
from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import FileKind
from matchwar.core.phrases.phrase import slots
from matchwar.core.spelling.look_alikes import CONTROLS, visible
from matchwar.files.scripts import ParsedLine, parse_line, plainly_typed, unscrambled
from matchwar.wording.chapters import COMMANDS

_WORD = re.compile(
    r"""(?P<comment> \#.* )
    | (?P<rooted> (?= (?:--[\w-]+=)? "? (?: [A-Za-z]:\\ | \\\\\w ) ) (?: "[^"]*" | [^\s"] )+ )
    | (?> [^\s'"\\] | \\. | '[^']*' | "(?:[^"\\]|\\.)*" )++ \\?""",
    re.VERBOSE,
)
_QUOTING = re.compile(r"""'[^']*'|"(?:[^"\\]|\\.)*"|\\(?P<kept>\w|$)|\\.""")


def read_line(line: str) -> ParsedLine:
    line = unscrambled(line)
    return parse_line(_with_paths_quoted(plainly_typed(line)) if "\\" in line else line)


def unmarked(word: str) -> str:
    """Drop the direction marks that come with pasted text, and from a non-name all that is unseen.

    A name keeps the rest until it is looked up, since an old campaign may have it so.
    """
    if word.isascii():
        return word
    seen = visible(word)
    is_name = re.search(r"[^\W\d_]{2}", seen) and not re.fullmatch(r"--[\w-]+", seen)
    return re.sub(f"[{CONTROLS}]", "", word) if is_name else seen


def _with_paths_quoted(line: str) -> str:
    readings = {found[0]: _as_path(found) for found in _WORD.finditer(line)}
    words = [readings[found[0]] for found in _WORD.finditer(line) if not found["comment"]]
    files = _files_among(words)

    def requoted(found: re.Match[str]) -> str:
        word = readings[found[0]]
        is_file = word in files or (word.startswith("--") and word.partition("=")[2] in files)
        return shlex.quote(word) if is_file else found[0]

    return _WORD.sub(requoted, line) if files else line


def _as_path(found: re.Match[str]) -> str:
    if found["comment"] or found["rooted"]:
        return found[0].replace('"', "")
    doubled = _QUOTING.sub(lambda part: "\\" * (part["kept"] is not None) + part[0], found[0])
    return "".join(shlex.split(doubled))


def _files_among(words: list[str]) -> set[str]:
    """Find the words that the command would take for files. A faulty command has none."""
    words = split_globals(words[1:] if words[:1] in (["matchwar"], ["?"]) else words)[0]
    try:
        path, rest = follow(unwrapped(words))
        if path not in COMMANDS:
            return set()
        given = split(model := index.model_of(path), rest)
    except Unusable:
        return set()
    named = [given.get(slot.name, ()) for slot in slots(model) if isinstance(slot.kind, FileKind)]
    return {
        str(file) for one in named for file in (one if isinstance(one, list | tuple) else [one])
    }
