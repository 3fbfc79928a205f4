"""Stored entries and facts keep their meaning."""

from tests.released import read
from tests.released.stored import stored

PINNED = set(read("stored.txt").splitlines())


def test_no_default_and_no_facts_shape_has_changed():
    assert PINNED - stored() == set()
