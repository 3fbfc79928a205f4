"""The part of the picture that no game changes."""

from collections import defaultdict

from matchwar.core.facts import Data
from matchwar.pages import map_outlines as outlines
from matchwar.pages.map_labels import Label, Lanes
from matchwar.pages.map_outlines import CELL, Square
from matchwar.war.map.geography import column_letters
from matchwar.wording.sentences import local, name


def squares(data: Data) -> dict[Square, Data]:
    return {(cell["column"] - 1, cell["row"] - 1): cell for cell in data["cells"]}


def ground(data: Data) -> Data:
    cells, columns, rows = squares(data), len(data["columns"]), len(data["rows"])
    fortresses = {at: cell for at, cell in cells.items() if cell["terrain"] in ("castle", "city")}
    paved = {at for at, cell in cells.items() if cell["terrain"] == "road"}
    return {
        "cell": CELL,
        "width": columns * CELL,
        "height": rows * CELL,
        "columns": [column_letters(column) for column in data["columns"]],
        "rows": data["rows"],
        "coast": outlines.coast(cells.keys(), columns, rows),
        "grid": outlines.grid(columns, rows),
        "counties": outlines.borders({at: cell["province"] for at, cell in cells.items()}),
        "duchies": outlines.borders({at: cell["duchy"] for at, cell in cells.items()}),
        "roads": outlines.roads(paved, fortresses.keys()),
        "fortresses": [
            (x * CELL, y * CELL, cell["terrain"], cell["cell"] in data["crown_cells"])
            for (x, y), cell in fortresses.items()
        ],
        "labels": _labels(cells, fortresses, columns),
    }


def _labels(cells: dict[Square, Data], fortresses: dict[Square, Data], columns: int) -> list[Label]:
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


def _lands(cells: dict[Square, Data], level: str) -> dict[str, list[Square]]:
    lands = defaultdict(list)
    for at, cell in cells.items():
        lands[cell[level]].append(at)
    return lands
