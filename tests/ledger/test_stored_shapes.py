"""What stored history leans on. Add a line to stored-shapes.txt for what is new, and change none.

A stored entry leaves out its defaults, so a new default would change it when it is judged again.
A stored fact is worded by today's code, from the keys that it had then.
"""

import ast
import json
from pathlib import Path

from matchwar import entries
from matchwar.core.facts import to_json
from tests.driver import ROOT
from tests.released import key_paths, play_every_entry


def shapes():
    for entry in (getattr(entries, name) for name in entries.__all__):
        for name, field in entry.model_fields.items():
            if not field.is_required():
                words = "every entry" if name in ("note", "when", "force", "by") else entry.words
                yield f"default of {words}: {name} = {to_json(field.default)}"
    for path in (ROOT / "matchwar").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Attribute(attr="tell" | "headline"), [ast.Constant(kind)], keys):
                    yield from (f"fact {kind}: .{key.arg}" for key in keys if key.arg)
    table, _played = play_every_entry()
    for (facts,) in table.sql("SELECT facts FROM journal"):
        for kind, data in json.loads(facts):
            yield from (f"fact {kind}: {path}" for path in key_paths(data) if "@" not in path)


def test_defaults_and_facts_are_as_they_were_stored():
    pinned = Path(__file__).with_name("stored-shapes.txt").read_text(encoding="utf-8")
    assert set(shapes()) == set(pinned.splitlines())
