"""The search box, the paged roll of honour, and what creatures are offered."""

import pytest

from matchwar.campaign import Campaign
from matchwar.reports.elements.abilities.offers import CardOffers
from matchwar.reports.war.armies.search import MOST_FOUND, PAGE, RollPage, Search


def ask(table, query):
    with Campaign(table.path) as campaign:
        return campaign.ask(query)


@pytest.fixture
def crowd(armies):
    armies.play("match add Bob Хлеб " + " ".join(f"Crumb{n}:{n % 7}" for n in range(60)))
    return armies


@pytest.mark.parametrize(
    ("letters", "first"), [("crumb", "Crumb"), ("MB59", "Crumb59"), ("hleb", "Хлеб")]
)
def test_the_nearest_name_is_first_of_a_few(crowd, letters, first):
    heroes = ask(crowd, Search(letters=letters))["heroes"]
    assert heroes[0]["name"] == first
    assert len(heroes) <= MOST_FOUND


@pytest.mark.parametrize("letters", ["%", "_", "'", "zzz"])
def test_signs_are_only_letters(crowd, letters):
    assert not any(ask(crowd, Search(letters=letters)).values())


def test_the_pages_add_up_to_the_roll_of_honour(crowd):
    pages = [ask(crowd, RollPage(page=page)) for page in (1, 2, 3)]
    assert [hero for page in pages for hero in page["heroes"]] == crowd.ask("kills")["heroes"]
    assert [(page["first"], page["has_more"]) for page in pages] == [
        (1, True),
        (1 + PAGE, True),
        (1 + 2 * PAGE, False),
    ]


def test_an_ability_that_is_used_up_is_no_longer_offered(armies):
    armies.play("""
        cards start Ann Bob
        cards deal Ann Hill:2
        cards deal Bob Lake:2
        cards attack Lake
        cards field Ann Priest:5,mage,blessing,ward,leadership
        cards field Bob Wolf:4
        cards cast Priest blessing 1 Priest
    """)
    deeds = ask(armies, CardOffers())["deeds"]["Priest"]
    assert [(deed["verb"], deed["ability"]) for deed in deeds] == [
        ("melee", None),
        ("cast", "ward"),
        ("shift", None),
    ]
