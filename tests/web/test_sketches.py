"""What the server does for the map editor."""

import tomllib
from importlib.resources import files
from pathlib import Path

from matchwar.war.map.map_file import read_atlas
from matchwar.war.map.map_writing import write_map
from matchwar.war.map.sketch import Plot, sketch_of
from tests.driver import MARCH

FRANCE = (files("matchwar") / "data" / "france.toml").read_text("utf-8")


def test_a_map_with_no_grid_and_awkward_names_is_written_whole():
    names = ['a "b" \\n', "'''", '"""', "x\u00a0y", "[provinces.x] # {0}", "😀", "漢", "Ё", "1"]
    plots = [Plot(name=[n], duchy=[n], capital=[n], at=None, city=True) for n in names]
    bare = {"columns": 0, "rows": 0, "cells": [], "roads": set(), "paris": 0, "reims": 1}
    france = sketch_of(read_atlas(FRANCE, "france"))
    sketch = france.model_copy(update={**bare, "name": names, "provinces": plots})
    assert sketch_of(read_atlas(write_map(sketch), "ours")) == sketch


def test_france_and_the_campaigns_map_come_back_without_loss(table, server):
    def written(source):
        sketch = server.http.get(f"/api/sketch/{source}").json()["sketch"]
        review = server.http.post("/api/sketch", json=sketch).json()
        assert review["faults"] == []
        return review["toml"]

    assert read_atlas(written("france"), "ours") == read_atlas(FRANCE, "france")
    assert tomllib.loads(written("france"))["grid"].startswith("  ~   ~   ~")
    table.play("province add Corsica --duchy Isles --capital Bastia --city")
    before = table.ask("map show")
    Path("ours.toml").write_text(written("campaign"), "utf-8")
    table.play("map set ours.toml")
    assert table.ask("map show") == before


def test_a_map_is_saved_only_over_the_one_that_it_was_begun_from(table, server):
    fields = {"base": server.http.get("/api/sketch/campaign").json()["base"]}
    files = {"map": ("ours.toml", MARCH.read_bytes().replace(b"Angers", b"Saumur"))}

    def save(id):
        return server.http.post("/api/map", files=files, data=fields | {"id": id})

    table.play("player add Ann\npatent give Maine Ann")
    first = save("one").json()
    assert first["ok"]
    assert save("one").json() == first
    late = save("two")
    assert (late.status_code, late.json()["error"]["code"]) == (409, "map-changed")


def test_every_fault_comes_with_its_cells(server):
    sketch = sketch_of(read_atlas(MARCH.read_text("utf-8"), "march")).model_dump(mode="json")
    sketch |= {"columns": 6, "rows": 2, "cells": [0, 1, 2, 3, 4, 5] * 2, "roads": []}
    sketch |= {"paris": 0, "reims": None}
    sketch["provinces"] = [
        {"name": [name], "duchy": ["Duchy"], "capital": [f"Fort {n}x"], "at": at, "city": n < 2}
        for n, (name, at) in enumerate(
            [("One", 0), ("Two", 7), ("Three", None), ("Four", 11), ("one", 4), ("a/b", 5)]
        )
    ]
    faults = server.http.post("/api/sketch", json=sketch).json()["faults"]
    assert [(fault["text"][:20], fault["cells"], fault["provinces"]) for fault in faults] == [
        ("Three needs a castle", [2, 8], [2]),
        ("Four: its fortress o", [11], [3]),
        ('"a/b" cannot be a na', [5, 11], [5]),
        ("one is used by two p", [0, 6, 4, 10], [0, 4]),
        ("The duchy Duchy can ", [0, 7], [0, 1]),
        ("Reims is not chosen.", [], []),
    ]
    for damage in ({"cells": []}, {"paris": 6}, {"roads": [12]}, {"columns": 201}):
        answer = server.http.post("/api/sketch", json=sketch | damage)
        assert (answer.status_code, answer.json()["error"]["code"]) == (400, "bad-sketch")
