"""What has been released, and so must keep working.

`python -m tests.released` adds today's promises to interface.txt and stored.txt, and removes none.
It also makes the campaign and the answers of a format that has none yet.
"""

import inspect
import re
import shutil
from pathlib import Path

import matchwar
from matchwar import entries, queries
from matchwar.clerk.catalogue import follow
from matchwar.core.phrases.phrase import slots
from matchwar.files.scripts import numbered_lines, parse_line
from matchwar.index import Rule, model_of
from matchwar.ledger import FORMAT
from matchwar.web.app import ROUTES
from matchwar.web.commands import Sent
from matchwar.wording.chapters import COMMANDS, russian_flag, russian_words
from tests.driver import MARCH, ROOT, Table

HERE = Path(__file__).parent
PROMISED_ROUTES = re.findall(
    r"`(?:GET|POST) (/[\w/]+)", (ROOT / "docs/scripting.md").read_text("utf-8")
)


def read(name):
    return (HERE / name).read_text(encoding="utf-8")


def answers(table, script):
    lines = [line for _number, line in numbered_lines(script)]
    found = table.run("--json run --keep-going -", stdin=script).answers
    return list(zip(lines, found, strict=True))


def entries_of(format):
    return read("every-entry.txt") + (read("format-2.txt") if format > 1 else "")


def questions_of(format):
    return read("questions.txt") + (read("questions-2.txt") if format > 1 else "")


def play_every_entry(format=FORMAT):
    """In the current folder, every entry that there was in that format."""
    for file in (MARCH, *(HERE / n for n in ("roster.csv", "deck.csv", "duel.png", "mended.toml"))):
        shutil.copy(file, ".")
    table = Table.start(f"format-{format}.db")
    played = answers(table, entries_of(format))
    for line, answer in played:
        assert answer["ok"], (line, answer)
    return table, played


def key_paths(value, path=""):
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from key_paths(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from key_paths(item, f"{path}[]")


def interface():
    """Each promise as a line of text."""
    yield from (f"rule {rule}" for rule in Rule)
    for words in COMMANDS:
        yield from (f"command {words} = {russian}" for russian in russian_words(words))
        arguments = [slot for slot in slots(model_of(words)) if not slot.flag]
        yield from (f"argument {words} {index} {slot.name}" for index, slot in enumerate(arguments))
        yield from (
            f"option {words} --{s.flag} = --{russian_flag(s.flag, words)}"
            for s in slots(model_of(words))
            if s.flag
        )
    in_battle = "cards pass\ncards attack Farm\ncards field Bob Wolf\ncards unit Wolf\ncards show"
    for format, more in ((1, in_battle), (2, "")):
        table, played = play_every_entry(format)
        for line, answer in played + answers(table, questions_of(format) + more):
            words = follow(parse_line(line).words)[0]
            yield from (f"json {words} {path}" for path in key_paths(answer))
    for route in ROUTES:
        if route.path.replace("{hash}", "HASH") in PROMISED_ROUTES:
            yield from (f"route {method} {route.path}" for method in route.methods)
    yield from (f"request /api/command {key}" for key in Sent.model_fields)
    yield from (f"python matchwar.{name}" for name in matchwar.__all__)
    yield from (f"python Verdict.{name}" for name in matchwar.Verdict.__dataclass_fields__)
    for name, method in inspect.getmembers(matchwar.Campaign, inspect.isroutine):
        if not name.startswith("_"):
            yield from (f"python Campaign.{name} {p}" for p in inspect.signature(method).parameters)
    for module in (entries, queries):
        for name in module.__all__:
            yield f"python {module.__name__}.{name}"
            yield from (f"python {name}.{field}" for field in getattr(module, name).model_fields)
