"""Stored entries and facts keep their meaning."""

from matchwar.core.facts import Fact
from matchwar.wording.verdicts import sentence
from tests.released import read
from tests.released.stored import stored

PINNED = set(read("stored.txt").splitlines())
ONLY_STORED = {
    "fact field-decided(outcome)": Fact("field-decided", {"outcome": "taken"}),
    "fact prisoners-freed(count, heroes)": Fact("prisoners-freed", {"count": 2, "heroes": []}),
    "fact volunteers-freed(count)": Fact("volunteers-freed", {"count": 3}),
}
"""The facts that no rule tells any more, and that old journals still hold."""


def test_no_default_and_no_facts_shape_has_changed():
    assert PINNED - stored() == ONLY_STORED.keys()


def test_a_fact_that_only_old_journals_hold_is_still_worded():
    decided, freed, volunteers = map(sentence, ONLY_STORED.values())
    assert "cards result taken" in decided
    assert "2 prisoners" in freed
    assert "3 volunteers" in volunteers
