"""One run of the program: its campaign, its language and its screen."""

import json
import locale
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import typer

from matchwar.campaign import Campaign
from matchwar.cli.screen import Screen
from matchwar.core.errors import FileTrouble
from matchwar.core.facts import Data
from matchwar.core.verdict import Verdict
from matchwar.wording.blocks import Block, Verbatim
from matchwar.wording.language import LANGUAGES, speaking
from matchwar.wording.problems import explain

T = TypeVar("T")

LONG_WORK = 500
COMPLETING = "_MATCHWAR_COMPLETE"
FILE_NAME = "matchwar.db"
DONE, REFUSED, UNUSABLE, FILE_TROUBLE = range(4)


@dataclass
class Style:
    json: bool = False
    language: str | None = None


@dataclass
class Reply:
    """Both forms are made only when one is shown, in the language that is then spoken."""

    data: Callable[[], Data] | None
    text: Callable[[], Iterable[Block]]
    status: int = DONE
    verdict: Verdict | None = None
    style: Style = field(default_factory=Style)

    @classmethod
    def of(cls, data: Data, view: Callable[[Data], Iterable[Block]]) -> "Reply":
        return cls(lambda: data, lambda: view(data))

    @classmethod
    def already_shown(cls, status: int = DONE) -> "Reply":
        return cls(None, tuple, status)


class Session:
    def __init__(self, style: Style) -> None:
        self.named_path: Path | None = None
        self.style = style
        self.screen, self.errors = Screen(sys.stdout), Screen(sys.stderr)
        self.line_style = Style()
        """What the line of a script or the prompt that is being answered asked for itself."""
        self.is_scripted = False
        self.is_nested = False
        """True while commands come from a script or from the prompt."""
        self._campaign: Campaign | None = None
        self._has_tried = False

    def use(self, db: str | None) -> None:
        self.close()
        db = db or os.environ.get("MATCHWAR_DB")
        self.named_path = Path(db) if db else None
        self._has_tried = False

    @contextmanager
    def adopting(self, campaign: Campaign) -> Iterator[None]:
        self.close()
        self._campaign = campaign
        try:
            yield
        finally:
            self.close()

    @property
    def path(self) -> Path:
        nearby = (folder / FILE_NAME for folder in (Path(), *Path.cwd().parents))
        return self.named_path or next(filter(os.path.exists, nearby), Path(FILE_NAME))

    @property
    def campaign(self) -> Campaign:
        if self._campaign is None:
            self._has_tried = True
            self._campaign = Campaign(self.path)
            self._campaign.warn = self._warn
            self._campaign.show_progress(self.track)
        return self._campaign

    @property
    def wants_json(self) -> bool:
        return self.style.json or self.line_style.json

    def close(self) -> None:
        if self._campaign:
            self._campaign.close()
            self._campaign = None

    @cached_property
    def language(self) -> str:
        asked = self.style.language or os.environ.get("MATCHWAR_LANG", "")[:2].lower()
        return asked if asked in LANGUAGES else self._campaign_language() or _locale_language()

    def _campaign_language(self) -> str | None:
        try:
            return None if self._has_tried and not self._campaign else self.campaign.language
        except (FileTrouble, OSError):
            return None

    def show(self, *replies: Reply) -> None:
        for reply in replies:
            self._write(reply)
        self.screen.stream.flush()

    def _write(self, reply: Reply) -> None:
        with speaking(reply.style.language or self.language):
            if not (self.style.json or reply.style.json):
                (self.errors if reply.status > REFUSED else self.screen).show(reply.text())
            elif reply.data:
                # The standard library's, because an error may echo bytes that are not Unicode.
                data = {"ok": reply.status == DONE, **reply.data()}
                answer = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
                self.screen.show([Verbatim(f"{answer}\n")])

    def track(self, items: Sequence[T]) -> Iterator[T]:
        """Shows a progress bar over long work, on a terminal only."""
        if len(items) < LONG_WORK or not self.errors.is_terminal:
            yield from items
            return
        stream, step = self.errors.stream, len(items) // 100
        with typer.progressbar(items, file=stream, show_pos=True, update_min_steps=step) as bar:
            yield from bar

    def _warn(self, trouble: FileTrouble) -> None:
        with speaking(self.language):
            self.errors.show(explain(trouble))


def _locale_language() -> str:
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return "ru" if name.lower().startswith("ru") else "en"
