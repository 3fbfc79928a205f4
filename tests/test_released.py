"""Two promises: released programs keep working, and released campaigns open whole.

Nothing in tests/released/ is ever edited to make these pass.
"""

import json
import re
import shutil

import pytest

from matchwar import entries
from matchwar.core.state.rows import Row
from matchwar.ledger import FORMAT
from tests.driver import Table
from tests.released import HERE, answers, interface, play_every_entry, questions_of, read

every_format = pytest.mark.parametrize("format", range(1, FORMAT + 1))


def released_campaign(format):
    return Table(shutil.copy(HERE / f"format-{format}.db", "old.db"))


def contains(today, released):
    """Keys may be added, and the wording of a message may change."""
    if isinstance(released, dict):
        kept = released.keys() - {"message", "text", "ruling", "lines"}
        return all(key in today and contains(today[key], released[key]) for key in kept)
    if isinstance(released, list):
        return len(today) == len(released) and all(map(contains, today, released))
    return today == released


def test_nothing_has_been_removed_from_the_interface():
    released = set(read("interface.txt").splitlines())
    assert released
    assert released - set(interface()) == set()


def test_the_script_behind_the_fixture_has_every_kind_of_entry_that_was_released():
    table, _played = play_every_entry()
    logged = {words for (words,) in table.sql("SELECT words FROM journal WHERE live")}
    released = re.findall(r"(?m)^python matchwar\.entries\.(\w+)", read("interface.txt"))
    assert logged == {getattr(entries, name).words for name in released}


@every_format
def test_a_released_campaign_gives_the_answers_that_it_gave(format):
    released = map(json.loads, read(f"format-{format}.answers").splitlines())
    asked = answers(released_campaign(format), questions_of(format))
    for (question, today), then in zip(asked, released, strict=True):
        if (format, question) == (1, "stats"):
            # The release cut one evening in two around a backdated duel: 2026, 2007, 2026.
            then["best_evening"]["evening"], then["last_evening"]["evening"] = 1, 2
        assert contains(today, then), question


@every_format
def test_a_released_campaign_can_be_undone_redone_and_judged_again(format):
    old = released_campaign(format)
    steps = old.sql("SELECT count(*) FROM operations WHERE state = 'done'")[0][0]
    whole = old.state()
    old.play(f"undo --last {steps}\nverify")
    assert old.ask("player list")["players"] == []
    old.play(f"redo --last {steps}\ninsert 1 note first\nverify")
    # The tables that later formats add must be empty.
    assert old.state() == {name: [] for name in old.state()} | whole


def test_the_schema_has_exactly_the_columns_of_the_rows(table):
    kinds = Row.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    columns = {
        name: table.sql(f"SELECT name FROM pragma_table_info('{name}')") for name in table.state()
    }
    assert columns == {k.table: [(name,) for name in k.column_names] for k in kinds if k.table}
