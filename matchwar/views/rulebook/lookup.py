"""Finding rules by id or by word, in either language."""

from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.folding import fold, near_names
from matchwar.core.rules import Rule
from matchwar.elements.abilities import RUSSIAN
from matchwar.views.language import LANGUAGES, N_, speaking
from matchwar.views.rulebook import abilities, cards, house, realm, spells, strategy, tactics
from matchwar.views.rulebook.chapter import Article, Chapter
from matchwar.views.screen import Block
from matchwar.views.wording import _, fill, local


def _with_names(chapter: Chapter) -> Chapter:
    named = (a._replace(names=(a.id, *RUSSIAN[a.id].split("|"))) for a in chapter.articles)
    return Chapter(chapter.title, *named)


WAR = (*tactics.CHAPTERS, *strategy.CHAPTERS, *realm.CHAPTERS)
CARDS = (*cards.CHAPTERS, *map(_with_names, abilities.CHAPTERS + spells.CHAPTERS))
CHAPTERS = (*WAR, *CARDS, *house.CHAPTERS)
ARTICLES = [article for chapter in CHAPTERS for article in chapter.articles]


def search(word: str) -> list[Article]:
    """By id or name first, then by the start of an id or chapter, and last by any word in it."""
    key = fold(word).rstrip("*")
    articles = [(chapter, article) for chapter in CHAPTERS for article in chapter.articles]
    found = (
        [a for _c, a in articles if key in map(fold, (a.id, *a.names))]
        or [a for c, a in articles if a.id.startswith(key) or key in _in_all_languages(c.title)]
        or _mentioning(key)
    )
    if not found:
        names = [name for _c, article in articles for name in (article.id, *article.names)]
        raise Unusable("unknown-rule", near_names(word, names), word=word)
    return found


def _mentioning(key: str) -> list[Article]:
    """Those that say it most come first."""
    times = {a: _in_all_languages(a.id, *a.names, a.text, a.ruling).count(key) for a in ARTICLES}
    return sorted((article for article in times if times[article]), key=lambda a: -times[a])


def _in_all_languages(*messages: str) -> str:
    texts = []
    for language in LANGUAGES:
        with speaking(language):
            texts += [_(message) for message in messages if message]
    return fold(" ".join(texts))


def describe(article: Article) -> Data:
    return {
        "id": str(article.id),
        "name": local(article.names) if article.names else None,
        "source": "mixed"
        if article.text and article.ruling
        else "text"
        if article.text
        else "ruling",
        "overridable": isinstance(article.id, Rule) and article.id.overridable,
        "text": _(article.text) if article.text else None,
        "ruling": _(article.ruling) if article.ruling else None,
    }


def explained(rules: list[Data]) -> Iterator[Block]:
    for rule in rules:
        yield rule["id"] + (f" ({rule['name']})" if rule["name"] not in (None, rule["id"]) else "")
        if rule["text"]:
            yield "  " + fill(N_("Players' text: {text}"), rule)
        if rule["ruling"]:
            yield "  " + fill(N_("Our ruling: {ruling}"), rule)
        if rule["overridable"]:
            yield "  " + _("The table may overrule it with --force.")


def contents() -> Iterator[Block]:
    for chapter in CHAPTERS:
        yield f"{_(chapter.title)}:"
        yield "  " + ", ".join(local(a.names or [a.id]) for a in chapter.articles)
    yield _("For any of them, or any word: `rules retreat`.")
