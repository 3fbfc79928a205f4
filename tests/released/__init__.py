"""What has been released, and so must keep working.

`python -m tests.released` adds today's promises to interface.txt and stored.txt, and removes none.
"""

import inspect
import shutil
from pathlib import Path

import matchwar
from matchwar import entries, queries
from matchwar.clerk.catalogue import follow
from matchwar.core.phrase import slots
from matchwar.core.rules import Rule
from matchwar.files.scripts import numbered_lines, parse_line
from matchwar.index import model_of
from matchwar.wording.chapters import COMMANDS, russian_flag, russian_words
from tests.driver import MARCH, Table

HERE = Path(__file__).parent


def read(name):
    return (HERE / name).read_text(encoding="utf-8")


def answers(table, script):
    lines = [line for _number, line in numbered_lines(script)]
    found = table.run("--json run --keep-going -", stdin=script).answers
    return list(zip(lines, found, strict=True))


def play_every_entry():
    """In the current folder."""
    for file in (MARCH, HERE / "roster.csv", HERE / "deck.csv"):
        shutil.copy(file, ".")
    table = Table.start("format-1.db")
    played = answers(table, read("every-entry.txt"))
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
    table, played = play_every_entry()
    in_battle = "cards pass\ncards attack Farm\ncards field Bob Wolf\ncards unit Wolf\ncards show"
    for line, answer in played + answers(table, read("questions.txt") + in_battle):
        yield from (
            f"json {follow(parse_line(line).words)[0]} {path}" for path in key_paths(answer)
        )
    yield from (f"python matchwar.{name}" for name in matchwar.__all__)
    yield from (f"python Verdict.{name}" for name in matchwar.Verdict.__dataclass_fields__)
    for name, method in inspect.getmembers(matchwar.Campaign, inspect.isroutine):
        if not name.startswith("_"):
            yield from (f"python Campaign.{name} {p}" for p in inspect.signature(method).parameters)
    for module in (entries, queries):
        for name in module.__all__:
            yield f"python {module.__name__}.{name}"
            yield from (f"python {name}.{field}" for field in getattr(module, name).model_fields)
