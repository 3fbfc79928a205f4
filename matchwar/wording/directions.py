"""Keeping a name that is written from right to left from reordering the line around it."""

import re

_LETTER = (
    "\u0590-\u08ff\u200f\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff"
)
_PART = rf"[\w\u200c\u200d{_LETTER}-]"
_WORD = rf"(?<!{_PART})(?={_PART}*?[{_LETTER}]){_PART}++"
_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"

_ANY = re.compile(f"[{_LETTER}]")
_RUN = re.compile(f"{_OPEN}[^{_OPEN}{_CLOSE}]*+{_CLOSE}|(?P<run>{_WORD}(?> {_WORD})*+)")
_COMMAND_WORD = re.compile(r"""(?>[^\s'"]|'[^']*+'|"[^"]*+")++""")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_ANY.search(text))


def isolated(text: str) -> str:
    """Put Unicode's isolates round each run of right-to-left words that has none yet."""
    if not has_right_to_left(text):
        return text
    return _RUN.sub(lambda found: f"{_OPEN}{found[0]}{_CLOSE}" if found["run"] else found[0], text)


def kept_apart(command: str) -> str:
    """Quote a command's right-to-left words, or two names in a row would be one run, and swap."""

    def apart(word: re.Match[str]) -> str:
        is_bare = has_right_to_left(word[0]) and not re.search("['\"]", word[0])
        return f'"{word[0]}"' if is_bare else word[0]

    return _COMMAND_WORD.sub(apart, command) if has_right_to_left(command) else command
