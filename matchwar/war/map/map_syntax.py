"""A map file's TOML, as people type it."""

import json
import re
import tomllib
from collections.abc import Mapping

from matchwar.core.errors import Flawed, Unusable
from matchwar.core.spelling.look_alikes import CONTROLS, INVISIBLE

MOST_MARKS = 50_000
"""Of `=`, `.`, `[` and `{` outside strings. The largest map cannot use so many."""

Toml = Mapping[str, object]
"""A table of the file, whose values are yet to be checked."""

_STRING_OR_COMMENT = re.compile(
    r'"""(?>[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?>[^']++|'(?!''))*+'{0,5}"
    r'|"(?>[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_ENDING = rf"(?=[ \t{INVISIBLE}]*+(?:[,.=\]}}\#\r\n]|\Z))"
# Strings in straight quotes, and comments, are matched only to be passed over.
_TYPESET = re.compile(
    rf"""(?!"{{3}}) [“”„«»"]{{3}} (?P<lines> [^“”„«»"]*+ ) [“”„«»"]{{3}}
    | "{{3}} (?P<rest> [^“”„«»"]*+ ) (?!"{{3}}) [“”„«»"]{{3}}
    | "{{3}} (?>[^"\\]++|\\[\s\S]|"(?!""))*+ "{{0,5}} | '{{3}} (?>[^']++|'(?!''))*+ '{{0,5}}
    | (?> "(?>[^"\\\n]++|\\.)*+" | '[^'\n]*+' ) {_ENDING} | \#.*
    | [“”„«‘’‚"'] (?P<line> .{{0,200}}? ) [“”»‘’"'] {_ENDING}
    | "(?>[^"\\\n]++|\\.)*+"? | '[^'\n]*+'?
    | (?P<unseen> [{INVISIBLE}] )""",
    re.VERBOSE,
)
# No key of a map is deeper than provinces.CODE.name.
_DEEP_KEY = re.compile(r"(?:\.[^.=,\n]*+){3}")


def parse_map(text: str, file: str) -> Toml:
    """Parse a map's text, or raise Unusable."""
    # Text pasted from a page or a chat has no-break spaces, which TOML does not take for spaces,
    # and perhaps a code fence round it.
    text = text.replace("\u00a0", " ")
    text = re.sub(r"\A```\w*|```\s*\Z", "", text)
    if not text.isascii():
        text = _TYPESET.sub(_as_typed, re.sub(f"[{CONTROLS}]", "", text))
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


def _as_typed(found: re.Match[str]) -> str:
    """Straighten the quotes that a word processor or a phone has put round a string."""
    if found["line"] is not None:
        return json.dumps(found["line"], ensure_ascii=False)
    if lines := found["lines"] or found["rest"]:
        return f'"""{lines}"""'
    return "" if found["unseen"] else found[0]


def _require_plain(text: str, file: str) -> None:
    """Refuse what no map is like, before tomllib spends the square of a key's depth on it."""
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    if deep := _DEEP_KEY.search(bare):
        raise Flawed(file, [Unusable("map-syntax", line=bare.count("\n", 0, deep.start()) + 1)])
    if sum(map(bare.count, "=.[{")) > MOST_MARKS:
        raise Unusable("map-many-keys", file=file)
