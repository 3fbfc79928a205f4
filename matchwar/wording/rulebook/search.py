"""Finding rules by id, by word or by a plain question, in either language."""

import re
from collections.abc import Mapping, Sequence
from math import log

from snowballstemmer import stemmer

from matchwar.core.errors import Unusable
from matchwar.core.spelling.folding import fold, is_cyrillic, near_names
from matchwar.wording.language import LANGUAGES, speaking
from matchwar.wording.messages import Article, Section
from matchwar.wording.rulebook.keywords import FILLERS, KEYWORDS, TOPICS
from matchwar.wording.rulebook.lookup import ARTICLES, SECTIONS
from matchwar.wording.sentences import _

Stem = re.Pattern[str]
Index = Mapping[Article, str]

_HEADING_WEIGHT = 2
_NEARLY_AS_GOOD = 0.8
_MOST_ANSWERS = 4


def search(words: str, playing: Sequence[Section] = ()) -> list[Article]:
    """Find the rules that are named so, or else those that the words are about.

    Those in the chapters of the game being played come first. A word counts in any form.
    """
    key = fold(words).rstrip("*?")
    at_hand = [article for section in playing for article in section.articles]
    found = [a for a in ARTICLES if key in map(fold, (a.id, *a.names))] or _about(key, at_hand)
    if not found:
        names = [name for article in ARTICLES for name in (article.id, *article.names)]
        raise Unusable("unknown-rule", near_names(words, names), word=words)
    return sorted(found, key=lambda article: article not in at_hand)


def _about(key: str, at_hand: list[Article]) -> list[Article]:
    stems = _stems(key)
    if not stems:
        return []
    headings = {a: _heading(section, a) for section in SECTIONS for a in section.articles}
    texts = {a: _in_all_languages(a.text, a.ruling) for a in ARTICLES}
    headed, told = _with_all(stems, headings), _with_all(stems, texts)
    if len(stems) == 1:
        # The other game's heading must not hide what this game says of the word.
        is_hidden = not any(article in at_hand for article in headed)
        return headed + [a for a in told if not headed or (is_hidden and a in at_hand)]
    # A mistyped id is no question: it gets suggestions instead of a guess.
    return headed or (_answers(stems, headings, texts) if " " in key else told)


def _with_all(stems: list[Stem], index: Index) -> list[Article]:
    return [article for article in index if all(stem.search(index[article]) for stem in stems)]


def _answers(stems: list[Stem], headings: Index, texts: Index) -> list[Article]:
    """Rank the rules that have most of a question's words. Rare words and headings weigh more."""
    weights: dict[Article, list[float]] = {article: [] for article in ARTICLES}
    for stem in stems:
        headed = _with_all([stem], headings)
        having = {*headed, *_with_all([stem], texts)}
        for article in having:
            rarity = log(len(ARTICLES) / len(having))
            weights[article].append(rarity * (_HEADING_WEIGHT if article in headed else 1))
    scores = {a: sum(hits) * len(hits) for a, hits in weights.items() if 2 * len(hits) > len(stems)}
    ranked = sorted(scores, key=lambda article: -scores[article])[:_MOST_ANSWERS]
    return [a for a in ranked if scores[a] >= _NEARLY_AS_GOOD * scores[ranked[0]]]


def _stems(key: str) -> list[Stem]:
    words = re.findall(r"\w+", key)
    return [_stem(word) for word in [word for word in words if word not in FILLERS] or words]


def _stem(word: str) -> Stem:
    stem = stemmer("russian" if is_cyrillic(word) else "english").stemWord(word)
    # Two letters begin too many words: бить would find битва.
    return re.compile(rf"\b(?:{word}|{stem})" if len(stem) > 2 else rf"\b(?:{word}|{stem}\w?\b)")


def _heading(section: Section, article: Article) -> str:
    words = TOPICS.get(article.id.partition(".")[0], ""), KEYWORDS.get(article.id, "")
    return fold(" ".join([article.id, *article.names, *words, _in_all_languages(section.title)]))


def _in_all_languages(*messages: str) -> str:
    texts = []
    for language in LANGUAGES:
        with speaking(language):
            texts += [_(message) for message in messages if message]
    return fold(" ".join(texts))
