"""Reading and playing the rule cases. Their format is in cases/README.md."""

import json
import re
import shlex
import shutil
from typing import NamedTuple

from matchwar.core.errors import Problem
from matchwar.core.facts import Fact
from matchwar.elements.game.features import ELEMENTS
from tests.driver import MARCH, ROOT, Table, rules_broken
from tests.latin import latin_words

FOLDER = ROOT / "tests" / "cases"
FILES = FOLDER / "files"
LANDS = latin_words(MARCH.read_text(encoding="utf-8"))


class Step(NamedTuple):
    command: str
    outcome: str
    reasons: set[str]
    """The rules of a refusal, or the code of an error."""
    values: list[tuple[str, str]]

    @classmethod
    def read(cls, line):
        command, _, expected = line.partition("=>")
        words = shlex.split(expected)
        outcome, *reasons = [word for word in words if "=" not in word] or ["ok"]
        is_complete = {"ok": not reasons, "refused": bool(reasons), "error": len(reasons) == 1}
        if not is_complete.get(outcome):
            raise ValueError(f"Expected `refused RULE ...` or `error CODE`: {line}")
        values = [tuple(word.split("=", 1)) for word in words if "=" in word]
        return cls(command, outcome, set(reasons), values)

    def own_words(self):
        """The words that are the players' own: names, notes and files, and what they mistyped."""
        named = (FILES / word for word in self.command.split() if word.endswith((".csv", ".toml")))
        if texts := [file.read_text(encoding="utf-8") for file in named if file.exists()]:
            return latin_words(" ".join(texts))
        if self.outcome == "error" or re.search(
            "note |custom |cards use|(province|player) add", self.command
        ):
            return latin_words(self.command)
        quoted = latin_words(" ".join(re.findall('"[^"]*"', self.command)))
        invented = set(re.findall(r":\d+:([a-z]+)", self.command)) - ELEMENTS.keys()
        return (
            quoted
            | invented
            | {word for word in latin_words(self.command) - LANDS if not word.islower()}
        )

    def check(self, answer):
        if answer["ok"]:
            outcome, reasons = "ok", set()
        elif "violations" in answer:
            outcome, reasons = "refused", rules_broken(answer)
        else:
            outcome, reasons = "error", {answer["error"]["code"]}
        assert outcome == self.outcome, (self.command, answer)
        assert self.reasons <= reasons, (self.command, answer)
        for path, text in self.values:
            wanted = sorted(filter(None, text[1:-1].split(","))) if text[:1] == "[" else text
            assert written(at_path(answer, path)) == wanted, (self.command, path)


def read_cases():
    """Yield each case's title and steps."""
    for path in sorted(FOLDER.rglob("*.case")):
        blocks = re.split(r"(?m)^(case|setup) (.*)\n", path.read_text(encoding="utf-8"))[1:]
        setups, name = {}, path.relative_to(FOLDER).with_suffix("").as_posix()
        for kind, title, body in zip(blocks[::3], blocks[1::3], blocks[2::3], strict=True):
            steps = []
            for line in map(str.strip, body.splitlines()):
                if line.startswith("use "):
                    steps += setups[line.removeprefix("use ")]
                elif line and not line.startswith("#"):
                    steps.append(Step.read(line))
            if kind == "setup":
                setups[title] = steps
            else:
                yield f"{name}: {title}", steps


def written(value):
    """A JSON value as a case spells it."""
    if isinstance(value, list):
        return sorted(map(written, value))
    return value if isinstance(value, str) else json.dumps(value)


def at_path(answer, path):
    for key in path.split("."):
        found = (
            {str(n): one for n, one in enumerate(answer)} if isinstance(answer, list) else answer
        )
        answer = found.get(key, "<missing>")
    return answer


def lay_out_files():
    shutil.copytree(FILES, ".", dirs_exist_ok=True)


def play(table, steps, language):
    """Reply to each step as to a line of a script, and then to `log --all`."""
    return table.replies([*(step.command for step in steps), "log --all"], language)


def play_all(language):
    """Play every case in the working folder. Yield its title, steps, replies and campaign."""
    lay_out_files()
    table = Table.start("campaign.db")
    blank = table.path.read_bytes()
    for title, steps in read_cases():
        table.path.write_bytes(blank)
        yield title, steps, play(table, steps, language), table


def facts_in(reply):
    """The facts that a reply words: its entry's, or after a repair those about the pieces."""
    if "pieces" not in reply.data:
        return reply.verdict.facts if reply.verdict and reply.verdict.ok else []
    return [
        Fact(piece["kind"], {key: piece[key] for key in piece.keys() - {"kind", "message"}})
        for piece in reply.data["pieces"]
    ]


def findings_in(reply):
    """The findings that a reply words. An entry that is logged shows none."""
    verdict = reply.verdict
    is_shown = verdict and not (verdict.ok and verdict.entry)
    return [*verdict.violations, *verdict.checklist] if is_shown else []


def problems_in(reply):
    """The errors that a reply words, among them each fault of a file and a refusal's cause."""
    causes = [one.facts.get("cause") for one in findings_in(reply)]
    found = [one for one in (reply.problem, *causes) if isinstance(one, Problem)]
    return [*found, *(fault for one in found for fault in getattr(one, "faults", ()))]
