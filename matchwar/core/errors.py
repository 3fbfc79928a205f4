"""Failures that are not the rules' doing. They carry a code and facts, and the views word them."""

from collections.abc import Callable, Iterable

from matchwar.core.facts import Data

MOST_FAULTS = 50
"""How many of a file's faults are shown. The rest are only counted."""


class MatchwarError(Exception):
    """The base of every error that matchwar raises. The campaign is as it was before."""


class Problem(MatchwarError):
    """An error with a code, the facts for its message, and what to type instead."""

    def __init__(self, code: str, suggestions: Iterable[str] = (), **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.suggestions = list(suggestions)
        self.facts: Data = facts


class Unusable(Problem):
    """The input makes no sense: an unknown name, a bad number, an unreadable file."""

    def in_row(self, row: int) -> "Unusable":
        """Return the same fault as found in a sheet's row, whose wording is under `row-`."""
        code = f"row-{self.code.removeprefix('row-')}"
        return Unusable(code, self.suggestions, **self.facts | {"row": row})


class SeveralMeant(Unusable):
    """A word that points at several things, among which the rest of its command may decide."""

    def __init__(self, word: str, refs: list[str], choose: Callable[[list[str]], str]) -> None:
        """`choose` picks one of the refs that are left, or raises Unusable."""
        super().__init__("ambiguous-name", refs, name=word)
        self.word, self.refs, self.choose = word, refs, choose


class Faults(Unusable):
    """Several faults under one heading, so that they can all be mended at once."""

    def __init__(self, code: str, faults: list[Unusable], **facts: object) -> None:
        hints = [hint for fault in faults for hint in fault.suggestions]
        super().__init__(code, dict.fromkeys(hints), **facts)
        self.faults = faults


class Flawed(Faults):
    """A file with several faults."""

    def __init__(self, file: object, faults: list[Unusable]) -> None:
        super().__init__("bad-file", faults, file=str(file))


class FileTrouble(Problem):
    """The campaign file is missing, locked, damaged, read-only, full or too new."""
