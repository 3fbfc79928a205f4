"""A map file's TOML, as people type it."""

import re
import tomllib
from collections.abc import Mapping

from matchwar.core.errors import Flawed, Unusable

MOST_MARKS = 50_000
"""Of `=`, `.`, `[` and `{` outside strings. The largest map cannot use so many."""

Toml = Mapping[str, object]
"""A table of the file, whose values are yet to be checked."""

_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
# No key of a map is deeper than provinces.CODE.name.
_DEEP_KEY = re.compile(r"(?:\.[^.=,\n]*+){3}")


def parse_map(text: str, file: str) -> Toml:
    """Parse a map's text, or raise Unusable."""
    # Text pasted from a page or a chat has no-break spaces, which TOML does not take for spaces.
    text = text.replace("\u00a0", " ")
    # TOML wants quotes round a Cyrillic key, and nobody typing a map would know.
    text = re.sub(
        r"(?m)^[ \t]*\[[ \t]*provinces\.([^\s\]\"'.]+)[ \t]*\]", r'[provinces."\1"]', text
    )
    _require_plain(text, file)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        where = int(line[1]) if line else text.count("\n") + 1
        raise Flawed(file, [Unusable("map-syntax", line=where)]) from None


def _require_plain(text: str, file: str) -> None:
    """Refuse what no map is like, before tomllib spends the square of a key's depth on it."""
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    if deep := _DEEP_KEY.search(bare):
        raise Flawed(file, [Unusable("map-syntax", line=bare.count("\n", 0, deep.start()) + 1)])
    if sum(map(bare.count, "=.[{")) > MOST_MARKS:
        raise Unusable("map-many-keys", file=file)
