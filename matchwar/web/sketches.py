"""What the map editor asks for: a map to start from, and a sketch's text and faults."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from importlib.resources import files

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from matchwar.core.errors import Unusable
from matchwar.core.world import World
from matchwar.files.contents import MOST_MAP_BYTES, MOST_SPELLINGS
from matchwar.war.map.geography import Cell, Province, realm
from matchwar.war.map.map_file import Atlas, Fault, find_faults, read_atlas
from matchwar.war.map.map_picture import map_picture
from matchwar.war.map.map_writing import province_codes, write_map
from matchwar.war.map.sketch import Sketch, sketch_of
from matchwar.web.commands import read_body
from matchwar.web.state import ServerState, language_of
from matchwar.wording.language import speaking
from matchwar.wording.problems import explain
from matchwar.wording.sentences import _, local

_FILE = "map.toml"


def beginning(request: Request) -> Response:
    """Give France or the campaign's map as a sketch, with the hash of any picture of it.

    `base` stands for the campaign's map as it now is, and comes back when the draft is saved.
    """
    source = request.path_params["source"]
    with ServerState.of(request).clerk.opener.open().reading() as world:
        sketch, picture, base = _sketch_in(world), map_picture(world), _base(world)
    if source == "france":
        text = (files("matchwar") / "data" / "france.toml").read_text("utf-8")
        sketch, picture = sketch_of(read_atlas(text, source)), None
    elif source != "campaign":
        raise Unusable("no-route")
    drawn = sketch.model_dump(mode="json")
    return JSONResponse({"sketch": drawn, "picture": picture, "base": base})


@contextmanager
def on_same_map(server: ServerState, fields: Mapping[str, str]) -> Iterator[None]:
    """Hold the campaign for an upload. Raises Unusable if the map is no longer its `base`."""
    campaign = server.clerk.opener.open()
    with campaign.batch():
        is_repeat = "id" in fields and campaign.first_answer(fields["id"])
        with campaign.reading() as world:
            if "base" in fields and not is_repeat and fields["base"] != _base(world):
                raise Unusable("map-changed")
        yield


def _sketch_in(world: World) -> Sketch:
    return sketch_of(Atlas(realm(world), world.find(Province), world.find(Cell)))


def _base(world: World) -> str:
    """Hash all of the map that a draft would overwrite. Who holds what is no part of that."""
    return sha256(f"{write_map(_sketch_in(world))}{map_picture(world)}".encode()).hexdigest()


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
