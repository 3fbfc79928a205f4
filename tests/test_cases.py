"""The rule cases. Their format is in cases/README.md."""

import re

import pytest

from matchwar.clerk.catalogue import follow
from matchwar.index import ENTRIES
from matchwar.wording.chapters import FACTS, FINDINGS, PROBLEMS
from matchwar.wording.war.armies.heroes import DEEDS
from tests.core.test_stored_shapes import ONLY_STORED, PINNED
from tests.driver import as_json, shown
from tests.latin import latin_words
from tests.released.stored import shape
from tests.rule_cases import (
    Step,
    facts_in,
    findings_in,
    lay_out_files,
    play,
    play_all,
    problems_in,
    read_cases,
)

CASES = [pytest.param(steps, id=title) for title, steps in read_cases()]
NOT_FROM_A_CASE = {
    # The prompt
    *("no-score", "no-such-blow", "no-front", "nothing-to-flip", "stray-word", "not-on-front"),
    *("no-choice", "unconfirmed", "declined"),
    # The server
    *("bad-host", "port-taken", "no-key", "other-site", "no-route", "body-too-large", "watching"),
    *("bad-sketch", "map-changed", "bad-request", "repeat", "stale", "bad-upload"),
    *("upload-too-large", "other-campaign", "same-skirmish", "added-to", "which-storm"),
    *("other-entry", "no-campaign-name", "campaign-name-taken", "not-open", "still-starting"),
    # Input that is huge, garbled or no text
    *("map-too-large", "map-many-keys", "map-spellings", "line-too-long", "row-bad-text"),
    *("file-too-large", "too-many-rows", "workbook-too-large", "too-many-cells", "not-a-sheet"),
    *("several-sheets", "not-utf-8", "lost-letters", "scrambled-line", "damaged-line"),
    *("broken-picture", "picture-too-large", "too-many-pixels", "picture-too-long"),
    # What an export has written
    *("own-export", "number-taken", "missing-picture", "altered-picture", "not-ours"),
    # The laptop, the campaign's file and its backups
    *("no-font", "file-in-use", "file-exists", "no-campaign", "no-campaign-with-backup"),
    *("replaced", "not-a-campaign", "too-new", "locked", "read-only", "cannot-open", "disk-full"),
    *("damaged", "damaged-with-backup", "state-differs", "matches-missing", "lost-pictures"),
    *("bad-backup", "missing-backup", "old-backup-stays", "too-damaged-to-back-up", "no-backup"),
    *("not-vacuumed", "not-purged"),
}
"""The errors that a script's line cannot well bring about."""


def is_filled_in(text):
    return not re.search(r"[{}]|\bNone\b|\['", text)


def test_in_russian_the_cases_tell_all_that_has_a_message_and_keep_the_pinned_shapes():
    """One test, since two would each play all the cases if different workers got them."""
    facts, findings, problems, deeds = [], set(), set(), set()
    for title, steps, replies, table in play_all("ru"):
        assert all(reply.text for reply in replies), title
        assert is_filled_in(text := shown(replies)), title
        assert latin_words(text) <= {word for step in steps for word in step.own_words()}, title
        for reply in replies:
            facts += facts_in(reply)
            findings |= {(finding.rule, finding.why) for finding in findings_in(reply)}
            problems |= {problem.code for problem in problems_in(reply)}
        deeds |= {kind for (kind,) in table.sql("SELECT kind FROM deeds")}
    assert {fact.kind for fact in (*facts, *ONLY_STORED.values())} == FACTS.keys()
    assert findings == FINDINGS.keys()
    assert problems | NOT_FROM_A_CASE == PROBLEMS.keys()
    assert problems & NOT_FROM_A_CASE == set()
    # That one is another way to tell `enrolled`.
    assert deeds == DEEDS.keys() - {"enrolled-marked"}
    pinned = {line for line in PINNED if line.startswith("fact ")}
    assert pinned - set(map(shape, facts)) == ONLY_STORED.keys()


def test_every_entry_is_logged_in_some_case():
    steps = (step for case in CASES for step in case.values[0] if step.outcome == "ok")
    assert ENTRIES.keys() - {follow(step.command.split())[0] for step in steps} == set()


@pytest.mark.parametrize("steps", CASES)
def test_case(table, steps):
    lay_out_files()
    replies = play(table, steps, "en")
    for step, reply in zip(steps, replies[:-1], strict=True):
        step.check(as_json(reply))
    assert all(reply.text for reply in replies)
    assert is_filled_in(shown(replies))
    assert table.ask("verify")["ok"]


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
