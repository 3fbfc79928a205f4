"""The chronicle, and the sheet of patents: each is one page that needs nothing else."""

from matchwar.pages.charts import Chart, step_chart
from matchwar.pages.map import map_history
from matchwar.pages.palette import colours
from matchwar.pages.rendering import data_address, render
from matchwar.reports.card_history import GameSummary
from matchwar.reports.chronicle import Chronicle
from matchwar.reports.patent_sheet import PatentSheet
from matchwar.wording.campaign import episodes, status
from matchwar.wording.elements.game import history as cards
from matchwar.wording.retyping import retyped
from matchwar.wording.war.armies import heroes
from matchwar.wording.war.combat import fronts
from matchwar.wording.war.tournaments import brackets


def chronicle(report: Chronicle) -> str:
    """Write the chronicle's HTML."""
    frames, players = report["timeline"]["frames"], report["map"]["players"]
    entries = [frame["entry"] for frame in frames]
    charts = {
        key: step_chart(
            entries, {p["name"]: [f[key].get(p["name"], 0) for f in frames] for p in players}
        )
        for key in ("patents", "fallen")
        if frames
    }
    words = {"episodes": episodes, "fronts": fronts, "heroes": heroes, "tournaments": brackets}
    return render(
        "chronicle.jinja",
        **report,
        colours=colours(players),
        picture=map_history(report["map"], report["timeline"], report["album"]["map"]),
        addresses={hash: data_address(jpeg) for hash, jpeg in report["album"]["jpegs"].items()},
        charts=charts,
        land_charts=[_land_chart(game) for game in report["games"]],
        say=words | {"cards": cards, "status": status, "command": retyped},
    )


def _land_chart(game: GameSummary) -> Chart | None:
    events = [event for event in game["events"] if all(event["lands"]) or event["kind"] != "deal"]
    held = {p: [len(e["lands"][side]) for e in events] for side, p in enumerate(game["players"])}
    return step_chart([event["entry"] for event in events], held) if events else None


def patents(sheet: PatentSheet) -> str:
    """Write the HTML of the province cards and charters, to print and cut."""
    return render("patents.jinja", **sheet)
