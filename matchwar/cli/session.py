"""One run of the program: its campaign, its language and its screen."""

import json
import locale
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import typer

from matchwar.clerk import Caller, Clerk, Exit, Reply
from matchwar.clerk.catalogue import follow
from matchwar.clerk.lines import read_line
from matchwar.clerk.parsing import split_globals
from matchwar.cli.screen import Screen
from matchwar.cli.streams import is_console
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.spelling.folding import fold
from matchwar.files.text import path_of
from matchwar.wording.blocks import Verbatim
from matchwar.wording.chapters import russian_flag
from matchwar.wording.language import LANGUAGES
from matchwar.wording.sentences import _

T = TypeVar("T")

FILE_NAME = "matchwar.db"
LONG_WORK = 500
JOURNAL_LINES = 20
"""How much of the journal a screen has room for."""
# No н, though it is the key that y is on: it begins «нет».
YES = ("y", "yes", "д", "да")

_JSON = re.compile("(?i)(?:--|[–—])(?:json|" + russian_flag("json") + ")")


class Session:
    def __init__(self, arguments: Sequence[str]) -> None:
        self.words, self.flags = split_globals(arguments)
        self.screen, self.errors = Screen(sys.stdout), Screen(sys.stderr)
        self.named_path = self.flags.get("--db") or os.environ.get("MATCHWAR_DB")
        asked = os.environ.get("MATCHWAR_LANG", "")[:2].lower()
        self.language = asked if asked in LANGUAGES else None
        self.clerk = Clerk(self._path(), track=self.track, usual_language=_locale_language())

    def _path(self) -> Path:
        """Choose the named campaign, or else the nearest. A new one is always started here."""
        if self.named_path or follow(self.words)[0] == "init":
            return path_of(self.named_path or FILE_NAME)
        nearby = (folder / FILE_NAME for folder in (Path(), *Path.cwd().parents))
        return next(filter(os.path.exists, nearby), Path(FILE_NAME))

    def wants_json(self, line: str = "") -> bool:
        """Say whether the whole run asks for JSON, or this line of it does."""
        try:
            own = split_globals(read_line(line).words)[1] if _JSON.search(line) else {}
        except Unusable:
            own = {}
        return "--json" in self.flags or "--json" in own

    def caller(self, may: Access, line: str = "") -> Caller:
        log_lines = None if self.wants_json(line) else JOURNAL_LINES
        asks = log_lines is not None and self.screen.is_terminal and is_console(sys.stdin)
        return Caller(
            language=self.language,
            may=may,
            log_lines=log_lines,
            confirm=self._confirm if asks else None,
        )

    def _confirm(self, warning: str) -> bool:
        self.screen.show(warning.split("\n"))
        self.flush()
        with suppress(EOFError):
            return fold(input(_("Go ahead? [y/N] ")).strip()) in YES
        return False

    def show(self, reply: Reply, line: str = "") -> None:
        self.errors.show(reply.warnings)
        if self.wants_json(line):
            # The standard library's, because an error may echo bytes that are not Unicode.
            answer = json.dumps(reply.data, ensure_ascii=False, separators=(",", ":"))
            self.screen.show([Verbatim(f"{answer}\n")])
        else:
            (self.errors if reply.status > Exit.REFUSED else self.screen).show(reply.text)

    def flush(self) -> None:
        self.screen.flush()

    def track(self, items: Sequence[T]) -> Iterator[T]:
        """Show a progress bar over long work, on a terminal only."""
        if len(items) < LONG_WORK or not self.errors.is_terminal:
            yield from items
            return
        stream, step = self.errors.stream, len(items) // 100
        with typer.progressbar(items, file=stream, show_pos=True, update_min_steps=step) as bar:
            yield from bar


def _locale_language() -> str:
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return "ru" if name.lower().startswith("ru") else "en"
