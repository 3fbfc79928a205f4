"""The chronicle, and the sheet of patents: each is one page that needs nothing else."""

from matchwar.core.facts import Data
from matchwar.pages.charts import step_chart
from matchwar.pages.map import map_history
from matchwar.pages.palette import colours
from matchwar.pages.rendering import render
from matchwar.wording.campaign import episodes, status
from matchwar.wording.elements.game import card_table as cards
from matchwar.wording.retyping import retyped
from matchwar.wording.sentences import local
from matchwar.wording.war.armies import heroes
from matchwar.wording.war.combat import fronts
from matchwar.wording.war.tournaments import brackets


def chronicle(data: Data) -> str:
    frames, players = data["timeline"]["frames"], data["map"]["players"]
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
        **data,
        colours=colours(players),
        picture=map_history(data["map"], data["timeline"]),
        charts=charts,
        land_charts=[_land_chart(game) for game in data["games"]],
        say=words | {"cards": cards, "status": status, "command": retyped},
    )


def _land_chart(game: Data) -> Data | None:
    events = [event for event in game["events"] if all(event["lands"]) or event["kind"] != "deal"]
    held = {p: [len(e["lands"][side]) for e in events] for side, p in enumerate(game["players"])}
    return step_chart([event["entry"] for event in events], held) if events else None


def patents(data: Data) -> str:
    return render("patents.jinja", **data, local=local)
