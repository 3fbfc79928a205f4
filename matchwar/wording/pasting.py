"""Quoting a suggested command, so that it can be pasted into this platform's shells."""

import re
import shlex
import sys

from matchwar.core.phrases.phrase import quoted
from matchwar.wording.directions import kept_apart

_PLAIN = r"\w+=:./\\-"
"""What cmd and PowerShell both leave alone. PowerShell gives @ and the comma a meaning."""


def pasteable(word: str) -> str:
    """Quote a word for the shell. On Windows that is cmd, PowerShell and the prompt alike."""
    if sys.platform != "win32":
        return kept_apart(quoted(word))
    if re.fullmatch(f"[{_PLAIN}]+", word):
        return kept_apart(word)
    if re.search(r"\$\w|%.+%", word):
        # Both shells expand variables inside double quotes, but not across them.
        return re.sub(f"[^{_PLAIN}]+", lambda found: _in_quotes(found[0]), word)
    return _in_quotes(word)


def _in_quotes(text: str) -> str:
    # A program reads a backslash as an escape only before a quotation mark.
    escaped = re.sub(r'(\\+)(?="|$)', r"\1\1", text).replace('"', '\\"')
    return f'"{escaped}"'


def pasteable_line(command: str) -> str:
    """Quote again, for the shell, a command that is quoted as in a script."""
    if sys.platform != "win32":
        return command
    try:
        return " ".join(map(pasteable, shlex.split(command)))
    except ValueError:
        return command
