"""The manual is true: its sessions run as printed, and its reference pages are current."""

import re
import runpy
import shlex

import pytest

from matchwar.wording.chapters import COMMANDS
from tests.driver import ROOT, matchwar

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def sessions(page):
    return "".join(re.findall(r"(?ms)^```console\n(.*?)^```", read(page)))


@pytest.mark.parametrize("page", [page for page in PAGES if sessions(page)], ids=lambda p: p.name)
def test_a_session_runs_as_printed(page):
    """A command that is shown with no answer need only succeed."""
    for command, printed in re.findall(
        r"(?m)^\$ matchwar (.*)\n((?:(?!\$ ).*\n)*)", sessions(page)
    ):
        answer = matchwar(
            *shlex.split(command.replace("examples/", f"{ROOT.as_posix()}/examples/"))
        )
        assert answer.text == printed if printed else answer.status == 0, (command, answer.text)


def test_the_reference_pages_are_current():
    for name, text in runpy.run_path(str(ROOT / "docs" / "generate.py"))["pages"]().items():
        assert read(ROOT / "docs" / name) == text, "run python docs/generate.py"


def test_no_command_is_missing_from_the_docs():
    reference = read(ROOT / "docs" / "commands.md")
    assert [words for words in COMMANDS if not re.search(rf"\*\*`{words}[ `]", reference)] == []


def test_the_python_example_runs():
    (example,) = re.findall(r"(?ms)^```python\n(.*?)^```", read(ROOT / "docs" / "scripting.md"))
    exec(example, {})
    assert matchwar("--db", "ours.db", "--json", "kills", "Bread").answers[0]["kills"] == 6


def test_every_table_is_described(table):
    assert [
        name for name in table.state() if f"`{name}`" not in read(ROOT / "docs" / "format.md")
    ] == []


def test_every_link_leads_to_a_file_and_every_page_is_linked():
    targets = {
        (page.parent / link).resolve()
        for page in PAGES
        for link in re.findall(r"\]\(([^)#]+)", read(page))
    }
    assert [target for target in targets if not target.exists()] == []
    assert set(PAGES[1:]) <= targets
