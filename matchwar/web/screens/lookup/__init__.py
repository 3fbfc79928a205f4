"""One search box for heroes, boxes, places, cards and rules."""

from markupsafe import Markup

from matchwar.core.errors import Unusable
from matchwar.core.world import World
from matchwar.reports.war.armies.heroes import HeroSummary, hero_summary
from matchwar.reports.war.armies.search import MOST_FOUND, Search
from matchwar.web.colours import worn
from matchwar.web.evenings import tonights_heroes
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.rulebook.search import search

_LONGEST_SEARCH = 100
_SHORTEST_RULE_WORD = 3


def letters_typed(visit: Visit) -> str:
    return visit.query.get("q", "").strip()[:_LONGEST_SEARCH]


def heroes_sought(visit: Visit, world: World) -> list[HeroSummary]:
    """List the heroes that the letters find, or before any is typed tonight's."""
    if letters := letters_typed(visit):
        return Search(letters=letters).asked_of(world)["heroes"]
    return [hero_summary(world, hero) for hero in tonights_heroes(visit.campaign, world)]


def show(visit: Visit) -> Markup:
    letters = letters_typed(visit)
    articles, near = _rules(letters) if letters[_SHORTEST_RULE_WORD - 1 :] else ([], [])
    with visit.campaign.reading() as world:
        found = Search(letters=letters, exactly=bool(articles)).asked_of(world) if letters else None
        heroes, colours = found["heroes"] if found else heroes_sought(visit, world), worn(world)
    if near and not (found and any(found.values())):
        articles, _none = _rules(near[0])
    return render(
        "lookup/lookup.jinja",
        letters=letters,
        found=found,
        heroes=heroes,
        colours=colours,
        articles=articles,
    )


def _rules(words: str) -> tuple[list[str], list[str]]:
    """Give the ids of the rules that are found, or else the names that are nearly so spelled."""
    try:
        return [article.id for article in search(words)[:MOST_FOUND]], []
    except Unusable as unknown:
        return [], unknown.suggestions
