"""A report is what its type says, even in the stored details that mypy must take on trust."""

import shutil
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from matchwar import Campaign, queries
from matchwar.core.phrases.phrase import quoted
from matchwar.reports.campaign.chronicle import chronicle
from matchwar.reports.campaign.standings import standings
from matchwar.reports.campaign.stats import stats
from matchwar.reports.war.combat.recent import RecentFronts
from matchwar.reports.war.territory.patent_sheet import patent_sheet
from tests.driver import ROOT, Table
from tests.files.pictures import HEIC

QUERIES = [
    queries.AskCrown(paris=True, reims=True, present=True),
    queries.AskMelee(attacker="5", defender="5,block", dice="4:2"),
    queries.AskPoints(levels=(9, 8)),
    queries.AskRetreat(score="5:0", origin="west"),
    queries.AskScore(score="4:1"),
    queries.AskSpell(level=7, die=4),
    queries.BoxList(),
    queries.BoxShow(box="Legion"),
    queries.CardsHistory(),
    queries.CardsList(),
    queries.CardsOptions(player="Bob"),
    queries.CardsShow(),
    queries.CardsStats(),
    queries.CardsStats(card="Wolf"),
    queries.CardsUnit(unit="Wolf"),
    queries.CellShow(cell="Dijon"),
    queries.Goals(player="Bob"),
    queries.Options(),
    queries.HouseShow(),
    queries.Kills(),
    queries.Kills(hero="След"),
    queries.MapShow(),
    queries.PatentList(),
    queries.PatentShow(province="Nevers"),
    queries.PhotoList(),
    queries.PlayerList(),
    queries.PlayerShow(player="Ann"),
    queries.PrisonersList(),
    queries.Sieges(),
    queries.Status(),
    queries.TournamentList(),
    queries.TournamentShow(),
    RecentFronts(),
]


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """Every kind of entry has been played in it, and a card battle is open."""
    path = shutil.copy(ROOT / "tests/released/format-1.db", tmp_path_factory.mktemp("reports"))
    Table(path).play("cards pass\ncards attack Farm\ncards field Bob Wolf")
    Table(path).play(f"photo add {quoted(str(HEIC))} --about След")
    with Campaign(path) as opened:
        yield opened


def misfits(value, hint, path="report"):
    """Each place where the value is not of that type."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        yield from min((list(misfits(value, part, path)) for part in parts), key=len)
    elif origin is Literal:
        yield from [] if value in parts else [f"{path} is {value!r}"]
    elif hint is not Any and not isinstance(value, dict if is_typeddict(hint) else origin or hint):
        yield f"{path} is {value!r}"
    elif is_typeddict(hint):
        hints = get_type_hints(hint)
        odd = (hint.__required_keys__ - value.keys()) | (value.keys() - hints.keys())
        yield from (f"{path}.{key} is missing or undeclared" for key in odd)
        for key in value.keys() & hints.keys():
            yield from misfits(value[key], hints[key], f"{path}.{key}")
    elif origin in (list, dict):
        for item in value.values() if origin is dict else value:
            yield from misfits(item, parts[-1], f"{path}[]")


def test_every_query_is_tried():
    assert {type(query).__name__ for query in QUERIES} >= set(queries.__all__)


@pytest.mark.parametrize("query", QUERIES, ids=lambda query: query.words)
def test_an_answer_is_of_its_declared_type(campaign, query):
    assert not list(misfits(campaign.ask(query), get_type_hints(query.answer)["return"]))


@pytest.mark.parametrize("report", [chronicle, patent_sheet, standings, stats])
def test_a_report_of_the_whole_campaign_is_of_its_declared_type(campaign, report):
    assert not list(misfits(report(campaign), get_type_hints(report)["return"]))
