"""Finding rules by id or by word, in either language."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, TypedDict

from matchwar.core.errors import Unusable
from matchwar.core.folding import fold, is_cyrillic, near_names
from matchwar.core.rules import Rule
from matchwar.elements.game.features import RUSSIAN
from matchwar.wording.blocks import Block
from matchwar.wording.language import LANGUAGES, N_, speaking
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
from matchwar.wording.rulebook.names import RULES, TOPICS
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


def search(words: str) -> list[Article]:
    """Find rules by id or name, else by heading, else by text. A word counts in any form."""
    key = fold(words).rstrip("*")
    if named := [a for a in ARTICLES if key in map(fold, (a.id, *a.names))]:
        return named
    stems = _stems(key)
    for read in (_heading, _text):
        texts = {a: read(chapter, a) for chapter in CHAPTERS for a in chapter.articles}
        if found := [a for a in texts if stems and all(stem.search(texts[a]) for stem in stems)]:
            return found
    names = [name for article in ARTICLES for name in (article.id, *article.names)]
    raise Unusable("unknown-rule", near_names(words, names), word=words)


def _stems(key: str) -> list[re.Pattern[str]]:
    from snowballstemmer import stemmer

    words = re.findall(r"\w+", key)
    stems = stemmer("russian" if is_cyrillic(key) else "english").stemWords(words)
    return [re.compile(rf"\b(?:{word}|{stem})") for word, stem in zip(words, stems, strict=True)]


def _heading(chapter: Chapter, article: Article) -> str:
    topic = TOPICS.get(article.id.partition(".")[0], "")
    return fold(" ".join([article.id, *article.names, topic, _in_all_languages(chapter.title)]))


def _text(_chapter: Chapter, article: Article) -> str:
    return _in_all_languages(article.text, article.ruling)


def _in_all_languages(*messages: str) -> str:
    texts = []
    for language in LANGUAGES:
        with speaking(language):
            texts += [_(message) for message in messages if message]
    return fold(" ".join(texts))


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
        yield rule["id"] + (f" ({rule['name']})" if rule["name"] != rule["id"] else "")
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
