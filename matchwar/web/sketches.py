"""What the map editor asks for: a map to start from, and a sketch's text and faults."""

import asyncio
from importlib.resources import files

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from matchwar.core.errors import Unusable
from matchwar.files.contents import MOST_MAP_BYTES, MOST_SPELLINGS
from matchwar.war.map.geography import Cell, Province, realm
from matchwar.war.map.map_file import Atlas, Fault, find_faults, read_atlas
from matchwar.war.map.map_picture import map_picture
from matchwar.war.map.map_writing import province_codes, write_map
from matchwar.war.map.sketch import Sketch, sketch_of
from matchwar.web.commands import read_body
from matchwar.web.room import Room, language_of
from matchwar.wording.language import speaking
from matchwar.wording.problems import explain
from matchwar.wording.sentences import _, local

_FILE = "map.toml"


def beginning(request: Request) -> Response:
    """Give France or the campaign's map as a sketch, with the hash of any picture of it."""
    source, picture = request.path_params["source"], None
    if source == "france":
        text = (files("matchwar") / "data" / "france.toml").read_text("utf-8")
        atlas = read_atlas(text, source)
    elif source == "campaign":
        with Room.of(request).clerk.office.open().reading() as world:
            atlas = Atlas(realm(world), world.find(Province), world.find(Cell))
            picture = map_picture(world)
    else:
        raise Unusable("no-route")
    return JSONResponse({"sketch": sketch_of(atlas).model_dump(mode="json"), "picture": picture})


async def review(request: Request) -> Response:
    """Write a sketch as a map file, and list the faults that `map check` finds in that."""
    try:
        sketch = Sketch.model_validate_json(await read_body(request, MOST_MAP_BYTES))
    except ValidationError:
        raise Unusable("bad-sketch") from None
    return await asyncio.to_thread(_reviewed, sketch, language_of(request))


def _reviewed(sketch: Sketch, language: str) -> Response:
    toml = write_map(sketch)
    numbers = {code: number for number, code in enumerate(province_codes(sketch))}

    def told(fault: Fault) -> dict[str, object]:
        provinces = [numbers[code] for code in fault.codes]
        names = [name for number in provinces[:1] for name in sketch.provinces[number].name]
        return {
            "text": _worded(fault.problem, local(names or [""])),
            "cells": [sketch.cell(at) for at in fault.cells],
            "provinces": provinces,
        }

    with speaking(language):
        faults = [told(fault) for fault in find_faults(toml, _FILE, MOST_SPELLINGS)]
    return JSONResponse({"toml": toml, "faults": faults})


def _worded(problem: Unusable, province: str) -> str:
    """Word a fault as `map check` does, unless that would tell a painter to mend the TOML."""
    match problem.code, problem.facts.get("key"):
        case "map-no-provinces", _key:
            return _("A map needs 1 to {most} provinces. Add one with +.", **problem.facts)
        case "map-no-at", _key:
            return _("{province} needs a castle or a city.", province=province)
        case "map-at", _key:
            return _(
                "{province}: its fortress on {cell} is outside it. Move it, or paint the cell.",
                province=province,
                cell=problem.facts["cell"],
            )
        case "map-value", "paris":
            return _("Paris is not chosen. Take its crown, and tap a fortress.")
        case "map-value", "reims":
            return _("Reims is not chosen. Take its crown, and tap a fortress.")
        case "map-name", _key:
            return " ".join(explain(Unusable("bad-name", **problem.facts)))
    return " ".join(explain(problem))
