"""The rule cases. Their format is in cases/README.md."""

import json
import re
import shlex
import shutil
from typing import NamedTuple

import pytest

from matchwar.clerk.catalogue import follow
from matchwar.core.phrases.importing import FromFile
from matchwar.elements.game.features import ELEMENTS
from matchwar.index import ENTRIES, model_of
from tests.driver import MARCH, ROOT, rules_broken
from tests.latin import latin_words

FOLDER = ROOT / "tests" / "cases"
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
        """The words that are the players' own: names and notes, and whatever they mistyped."""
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


def cases():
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
                yield pytest.param(steps, id=f"{name}: {title}")


CASES = list(cases())


def test_every_entry_is_logged_in_some_case():
    steps = (step for case in CASES for step in case.values[0] if step.outcome == "ok")
    typed = {words for words in ENTRIES if not issubclass(model_of(words), FromFile)}
    assert typed - {follow(step.command.split())[0] for step in steps} == set()


@pytest.fixture(autouse=True)
def _pictures(tmp_path):
    shutil.copytree(FOLDER / "pictures", tmp_path, dirs_exist_ok=True)


def written(value):
    """A JSON value as a case spells it."""
    if isinstance(value, list):
        return sorted(map(written, value))
    return value if isinstance(value, str) else json.dumps(value)


def at_path(answer, path):
    for key in path.split("."):
        answer = answer[int(key)] if isinstance(answer, list) else answer.get(key, "<missing>")
    return answer


@pytest.mark.parametrize("steps", CASES)
def test_case(table, steps):
    script = "\n".join(step.command for step in steps)
    answers = table.run("--json run --keep-going -", stdin=script).answers
    for step, answer in zip(steps, answers, strict=True):
        step.check(answer)
    assert table.ask("verify")["ok"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("steps", CASES)
def test_every_answer_is_worded(table, steps, language):
    script = "\n".join(step.command for step in steps)
    text = table.run(f"--lang {language} run --keep-going -", stdin=f"{script}\nlog --all").text
    assert text.count("\n") >= len(steps)
    assert not re.search(r"[{}]|\bNone\b|\['", text)
    if language == "ru":
        said = re.sub(r"(?m)^Строка \d+: .*", "", text)
        assert latin_words(said) <= {word for step in steps for word in step.own_words()}


@pytest.mark.parametrize(
    "expected", ["error", "refused", "refused ok=false", "error a b", "eror a"]
)
def test_a_step_must_say_why_it_fails(expected):
    with pytest.raises(ValueError, match="error CODE"):
        Step.read(f"redo => {expected}")


def test_a_mistyped_command_does_not_pass_for_the_error_that_was_meant(table):
    step = Step.read("redo => error nothing-to-redo")
    step.check(table.ask("redo"))
    with pytest.raises(AssertionError):
        step.check(table.ask("rdeo"))
