"""The part of the picture that no game changes."""

from collections import defaultdict
from typing import Literal, NamedTuple

from matchwar.pages import map_outlines as outlines
from matchwar.pages.map_labels import Label, Lanes
from matchwar.pages.map_outlines import CELL, Square
from matchwar.reports.war.map.map import MapCell, MapReport
from matchwar.war.map.geography import column_letters
from matchwar.wording.sentences import local, name


class Terrain(NamedTuple):
    """The land, laid out for a template. Lengths are in the SVG's units, and lines are paths."""

    cell: int
    width: int
    height: int
    columns: list[str]
    rows: list[int]
    coast: str
    grid: str
    counties: str
    duchies: str
    roads: str
    fortresses: list[tuple[int, int, str, bool]]
    """Each one's x, y and terrain, and whether the crown needs it."""
    labels: list[Label]


def squares(report: MapReport) -> dict[Square, MapCell]:
    """Index the map's cells by their squares."""
    return {(cell["column"] - 1, cell["row"] - 1): cell for cell in report["cells"]}


def ground(report: MapReport) -> Terrain:
    cells, columns, rows = squares(report), len(report["columns"]), len(report["rows"])
    fortresses = {at: cell for at, cell in cells.items() if cell["terrain"] in ("castle", "city")}
    paved = {at for at, cell in cells.items() if cell["terrain"] == "road"}
    return Terrain(
        cell=CELL,
        width=columns * CELL,
        height=rows * CELL,
        columns=[column_letters(column) for column in report["columns"]],
        rows=report["rows"],
        coast=outlines.coast(cells.keys(), columns, rows),
        grid=outlines.grid(columns, rows),
        counties=outlines.borders({at: cell["province"] for at, cell in cells.items()}),
        duchies=outlines.borders({at: cell["duchy"] for at, cell in cells.items()}),
        roads=outlines.roads(paved, fortresses.keys()),
        fortresses=[
            (x * CELL, y * CELL, cell["terrain"], cell["cell"] in report["crown_cells"])
            for (x, y), cell in fortresses.items()
        ],
        labels=_labels(cells, fortresses, columns),
    )


def _labels(
    cells: dict[Square, MapCell], fortresses: dict[Square, MapCell], columns: int
) -> list[Label]:
    lanes = Lanes(columns)
    capitals = {at: local(cell["cell"].spellings) for at, cell in fortresses.items()}
    lanes.name_fortresses({at: (capitals[at], cell["terrain"]) for at, cell in fortresses.items()})
    for duchy, land in _lands(cells, "duchy").items():
        lanes.name_land(name(duchy).upper(), "duchy", land)
    for county, land in _lands(cells, "province").items():
        # A county that is called after its capital has been named already.
        if name(county) not in map(capitals.get, land):
            lanes.name_land(name(county), "county", land)
    return list(lanes)


def _lands(
    cells: dict[Square, MapCell], level: Literal["duchy", "province"]
) -> dict[str, list[Square]]:
    lands: dict[str, list[Square]] = defaultdict(list)
    for at, cell in cells.items():
        lands[cell[level]].append(at)
    return lands
