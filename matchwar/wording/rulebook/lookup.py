"""The whole rulebook, and how its rules are shown."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from matchwar.elements.game.features import RUSSIAN
from matchwar.index import Rule
from matchwar.wording import chapters
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Section
from matchwar.wording.rulebook import abilities, house, spells
from matchwar.wording.sentences import _, fill, local


def _named_as_on_cards(section: Section) -> Section:
    return Section(section.title, *(a._replace(russian=RUSSIAN[a.id]) for a in section.articles))


WAR = chapters.WAR_RULES
CARDS = (*chapters.CARD_RULES, *map(_named_as_on_cards, (*abilities.RULEBOOK, *spells.RULEBOOK)))
SECTIONS = (*WAR, *CARDS, *house.RULEBOOK)
ARTICLES = [article for section in SECTIONS for article in section.articles]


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
    """List the rules' names, section by section."""
    for section in SECTIONS:
        yield f"{_(section.title)}:"
        yield "  " + ", ".join(local(a.names) for a in section.articles)
    yield _("For any of them, or any word: `rules retreat`.")
