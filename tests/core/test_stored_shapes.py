"""Stored entries and facts keep their meaning."""

from matchwar.core.facts import Fact
from matchwar.wording.language import speaking
from matchwar.wording.verdicts import sentence
from tests.latin import latin_words
from tests.released import read
from tests.released.stored import defaults

PINNED = set(read("stored.txt").splitlines())
ONLY_STORED = {
    "fact field-decided(outcome)": Fact("field-decided", {"outcome": "taken"}),
    "fact prisoners-freed(count, heroes)": Fact("prisoners-freed", {"count": 2, "heroes": []}),
    "fact volunteers-freed(count)": Fact("volunteers-freed", {"count": 3}),
}
"""The facts that no rule tells any more, and that old journals still hold."""


def test_no_default_has_changed():
    """The pinned facts are checked where the rule cases are played."""
    assert {line for line in PINNED if not line.startswith("fact ")} - set(defaults()) == set()


def test_a_fact_that_only_old_journals_hold_is_worded_in_russian():
    with speaking("ru"):
        assert latin_words(" ".join(map(sentence, ONLY_STORED.values()))) == set()


def test_a_fact_that_only_old_journals_hold_is_still_worded():
    decided, freed, volunteers = map(sentence, ONLY_STORED.values())
    assert decided == "One side is gone from the field."
    assert "2 prisoners" in freed
    assert "3 volunteers" in volunteers
