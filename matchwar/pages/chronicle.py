"""The chronicle, and the sheet of patents: each is one page that needs nothing else."""

from functools import partial
from types import SimpleNamespace

from markupsafe import Markup

from matchwar.pages.archive import packed
from matchwar.pages.charts import LineChart, step_chart
from matchwar.pages.disputes import questions
from matchwar.pages.map_history import map_history
from matchwar.pages.palette import colours
from matchwar.pages.pictures import address
from matchwar.pages.rendering import render
from matchwar.reports.campaign.chronicle import Chronicle
from matchwar.reports.campaign.photos import Album
from matchwar.reports.elements.game.history import GameSummary
from matchwar.reports.war.map.gazetteer import spot_of
from matchwar.reports.war.territory.patent_sheet import PatentSheet
from matchwar.wording import verdicts
from matchwar.wording.campaign import episodes, news, recap
from matchwar.wording.elements.game import history as cards
from matchwar.wording.elements.game import records
from matchwar.wording.rulebook import house
from matchwar.wording.rulebook.lookup import CARDS, WAR
from matchwar.wording.sentences import day
from matchwar.wording.war.armies import heroes
from matchwar.wording.war.tournaments import brackets

MOST_EVENINGS, MOST_HEROES = 20, 200
"""How many stand in the page itself. The rest are packed away, and need its script."""
_WORDS = SimpleNamespace(
    cards=cards,
    heading=recap.heading,
    headlines=lambda facts: list(map(news.sentence, facts)),
    heroes=heroes,
    paragraphs=episodes.paragraphs,
    records=records.records,
    sentence=verdicts.sentence,
    tournaments=brackets,
)


def chronicle(report: Chronicle) -> str:
    """Write the chronicle's HTML."""
    tallies, players = report["timeline"].tallies, report["map"]["players"]
    days, names = [day(tally.at) for tally in tallies], [player["name"] for player in players]
    charts = {
        "patents": step_chart(days, {n: [tally.patents[n] for tally in tallies] for n in names}),
        "fallen": step_chart(days, {n: [tally.fallen[n] for tally in tallies] for n in names}),
    }
    return render(
        "chronicle/chronicle.jinja",
        **report,
        colours=colours(players),
        picture=map_history(report["map"], report["timeline"], report["album"]["map"]),
        addresses=_addresses(report["album"]),
        charts=charts,
        land_charts={game["game"]: _land_chart(game) for game in report["games"]},
        spot_of=partial(spot_of, report["spots"]),
        packed_each=lambda items, draw: packed(list(map(draw, items))),
        say=_WORDS,
        questions=questions(),
        rulebook=[*(WAR if report["is_war"] else ()), *CARDS, *house.RULEBOOK],
        MOST_EVENINGS=MOST_EVENINGS,
        MOST_HEROES=MOST_HEROES,
    )


def _addresses(album: Album) -> dict[str, Markup]:
    """Place each picture once. Only the map's keeps its size, since it is zoomed into."""
    return {hash: address(hash, is_whole=hash == album["map"]) for hash in album["pictures"]}


def _land_chart(game: GameSummary) -> LineChart | None:
    events = [event for event in game["events"] if all(event["lands"]) or event["kind"] != "deal"]
    held = {p: [len(e["lands"][side]) for e in events] for side, p in enumerate(game["players"])}
    return step_chart([f"#{event['entry']}" for event in events], held) if events else None


def patents(sheet: PatentSheet) -> str:
    """Write the HTML of the province cards and charters, to print and cut."""
    return render("print/patents.jinja", **sheet)
