"""One search box for heroes, boxes, places, cards and rules."""

from markupsafe import Markup

from matchwar.core.errors import Unusable
from matchwar.reports.war.armies.search import MOST_FOUND, Search
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.messages import Article
from matchwar.wording.rulebook.lookup import describe
from matchwar.wording.rulebook.search import search

LONGEST_SEARCH = 100
_SHORTEST_RULE_WORD = 3


def letters_typed(visit: Visit) -> str:
    return visit.query.get("q", "").strip()[:LONGEST_SEARCH]


def show(visit: Visit) -> Markup:
    letters = letters_typed(visit)
    return render(
        "lookup/lookup.jinja",
        letters=letters,
        found=visit.campaign.ask(Search(letters=letters)) if letters else None,
        rules=[describe(article) for article in _articles(letters)],
        most=MOST_FOUND,
    )


def _articles(letters: str) -> list[Article]:
    try:
        return search(letters)[:MOST_FOUND] if len(letters) >= _SHORTEST_RULE_WORD else []
    except Unusable:
        return []
