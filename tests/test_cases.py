"""The rule cases. Their format is in cases/README.md."""

import json
import re
import shlex

import pytest

from tests.driver import ROOT, rules_broken


def cases():
    for path in sorted((ROOT / "tests" / "cases").glob("*.case")):
        blocks = re.split(r"(?m)^(case|setup) (.*)\n", path.read_text(encoding="utf-8"))[1:]
        setups = {}
        for kind, title, body in zip(blocks[::3], blocks[1::3], blocks[2::3], strict=True):
            steps = []
            for line in map(str.strip, body.splitlines()):
                if line.startswith("use "):
                    steps += setups[line.removeprefix("use ")]
                elif line and not line.startswith("#"):
                    command, _, expected = line.partition("=>")
                    steps.append((command, shlex.split(expected)))
            if kind == "setup":
                setups[title] = steps
            else:
                yield pytest.param(steps, id=f"{path.stem}: {title}")


CASES = list(cases())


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
    script = "\n".join(command for command, _expected in steps)
    answers = table.run("--json run --keep-going -", stdin=script).answers
    for (command, expected), answer in zip(steps, answers, strict=True):
        outcome, *rules = [word for word in expected if "=" not in word] or ["ok"]
        found = "ok" if answer["ok"] else "refused" if "violations" in answer else "error"
        assert found == outcome, (command, answer)
        assert set(rules) <= rules_broken(answer), (command, answer)
        for path, _, text in (word.partition("=") for word in expected if "=" in word):
            wanted = sorted(filter(None, text[1:-1].split(","))) if text[:1] == "[" else text
            assert written(at_path(answer, path)) == wanted, (command, path)
    assert table.ask("verify")["ok"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("steps", CASES)
def test_every_answer_is_worded(table, steps, language):
    script = "\n".join(command for command, _expected in steps)
    text = table.run(f"--lang {language} run --keep-going -", stdin=script).text
    assert text.count("\n") >= len(steps)
    assert not re.search(r"[{}]|\bNone\b|\['", text)
