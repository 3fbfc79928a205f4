"""The whole rulebook, and how its rules are shown."""

from collections.abc import Iterator, Mapping
from typing import Literal, TypedDict

from matchwar.core.rules import Rule
from matchwar.elements.game.features import RUSSIAN
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.rulebook import (
    abilities,
    armies,
    battle,
    combat,
    corrections,
    crowns,
    game,
    house,
    prisoners,
    rounds,
    sieges,
    spells,
    territory,
    tournaments,
)
from matchwar.wording.rulebook.chapter import Article, Chapter
from matchwar.wording.rulebook.names import RULES
from matchwar.wording.sentences import _, fill, local


def _with_names(russian: Mapping[str, str], *chapters: Chapter) -> Iterator[Chapter]:
    for chapter in chapters:
        named = (a._replace(names=(a.id, *russian[a.id].split("|"))) for a in chapter.articles)
        yield Chapter(chapter.title, *named)


_WAR = (armies, combat, prisoners, rounds, territory, sieges, crowns, tournaments, corrections)
_CARDS = (game, battle, abilities, spells)
WAR = tuple(_with_names(RULES, *(one for part in _WAR for one in part.CHAPTERS)))
CARDS = tuple(_with_names(RULES | RUSSIAN, *(one for part in _CARDS for one in part.CHAPTERS)))
CHAPTERS = (*WAR, *CARDS, *house.CHAPTERS)
ARTICLES = [article for chapter in CHAPTERS for article in chapter.articles]


class RuleReport(TypedDict):
    id: str
    name: str
    source: Literal["text", "ruling", "mixed"]
    overridable: bool
    text: str | None
    ruling: str | None


def describe(article: Article) -> RuleReport:
    """Give a rule as data, in the language being spoken."""
    return {
        "id": str(article.id),
        "name": local(article.names),
        "source": "mixed"
        if article.text and article.ruling
        else "text"
        if article.text
        else "ruling",
        "overridable": isinstance(article.id, Rule) and article.id.overridable,
        "text": _(article.text) if article.text else None,
        "ruling": _(article.ruling) if article.ruling else None,
    }


def explained(rules: list[RuleReport]) -> Iterator[Block]:
    """Set out each rule's text and ruling."""
    for rule in rules:
        yield rule["name"]
        if rule["text"]:
            yield "  " + fill(N_("Players' text: {text}"), rule)
        if rule["ruling"]:
            yield "  " + fill(N_("Our ruling: {ruling}"), rule)
        if rule["overridable"]:
            yield "  " + _("The table may overrule it with --force.")


def contents() -> Iterator[Block]:
    """List the rules' names, chapter by chapter."""
    for chapter in CHAPTERS:
        yield f"{_(chapter.title)}:"
        yield "  " + ", ".join(local(a.names) for a in chapter.articles)
    yield _("For any of them, or any word: `rules retreat`.")
