"""The shape of a chapter's messages.

Russian spellings are joined by `|`. The first is the one shown, and the rest are what players also
try, in either language. Russian sentences are in the present tense, so that any name fits.
"""

from collections.abc import Mapping
from typing import NamedTuple

from matchwar.index import Rule
from matchwar.wording.remedies import Message


class Command(NamedTuple):
    words: str
    russian: str
    """The spellings of its last word."""
    summary: str
    example: str
    view: str = ""
    """For a query: the function that words its report, as `module:name` within `wording`."""
    is_everyday: bool = False
    """Whether it is one of the dozen that an evening needs, which the help lists first."""


class Group(NamedTuple):
    """A word that several commands begin with."""

    words: str
    russian: str
    summary: str
    alone: str = ""
    """The word that is understood if nothing follows."""
    before_a_name: str = ""
    """The word that is understood if only a name follows."""
    plural: str = ""
    """The spellings that, before a player's name, mean `alone` for that player."""


class Option(NamedTuple):
    russian: str
    meaning: str


class Article(NamedTuple):
    """A rule in the rulebook."""

    id: str
    russian: str = ""
    """What it is called in Russian, where an id can be neither read nor typed."""
    text: str = ""
    """What the players' own text says."""
    ruling: str = ""
    """What we decided."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.id.removeprefix("house."), *self.russian.split("|")


class Section:
    """The articles under one heading of the rulebook."""

    def __init__(self, title: str, *articles: Article) -> None:
        self.title = title
        self.articles = articles


class Messages(NamedTuple):
    title: str = ""
    """The heading of its commands in the help."""
    groups: tuple[Group, ...] = ()
    commands: tuple[Command, ...] = ()
    options: Mapping[str, Option] = {}
    """By flag, or by `words --flag` where one command gives it a meaning of its own."""
    facts: Mapping[str, str | Message] = {}
    """A sentence for each thing that can happen."""
    listed: tuple[str, ...] = ()
    """The facts that are read out, each on a line of its own."""
    findings: Mapping[tuple[Rule, str], str | Message] = {}
    """For each way of breaking or meeting a rule: why, and what to do instead."""
    problems: Mapping[str, str | Message] = {}
    """For each error code: the cause, and the fix."""
