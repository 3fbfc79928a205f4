"""Whether the state tables are what the journal adds up to. No rule is called."""

import math

from matchwar.core.state.rows import Change
from matchwar.core.state.store import MemoryStore
from matchwar.ledger import requests
from matchwar.ledger.checksums import damaged_entries, leniently
from matchwar.ledger.connections import database
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.journal import Journal
from matchwar.ledger.state import BOOKKEEPING, State

_HIGHEST_GIVEN = """SELECT 'journal', max(number) FROM journal UNION ALL
    SELECT kind.key, max(made.value)
    FROM journal, json_each(decided, '$.ids') AS kind, json_each(kind.value) AS made
    WHERE decided <> '{}' GROUP BY kind.key"""


def folded(file: CampaignFile, journal: Journal, through: float = math.inf) -> MemoryStore:
    """Add up the state after the entry at that position, or after the last."""
    past = MemoryStore()
    try:
        past.apply(journal.all_changes(through=through))
    except (LookupError, TypeError) as error:
        raise file.damaged() from error
    return past


def require_sound_journal(file: CampaignFile) -> None:
    """Raise FileTrouble if the file has damage that only a backup can mend."""
    if entries := damaged_entries(file.connection):
        raise file.damaged(entries)
    if file.connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise file.damaged()


def restore_missing_tables(file: CampaignFile) -> None:
    """Make the tables that have been dropped and can be filled again, empty."""
    from matchwar.ledger.migrations import schema

    present = {*database(file.connection).table_names()} | (
        BOOKKEEPING - {"pictures", "tombstones"}
    )
    for table, statements in schema().items():
        for statement in () if table in present else statements:
            file.connection.execute(statement)


def repairs(file: CampaignFile, journal: Journal, state: State) -> list[Change]:
    """List the changes that would make every other table agree with the journal."""
    expected = folded(file, journal).tables
    with leniently(file.connection):
        stored = state.dump()
    needed = []
    for table in sorted({*expected, *stored}):
        right, found = expected[table], stored.get(table, {})
        for id in dict.fromkeys([*right, *found]):
            if right.get(id) != found.get(id):
                needed.append(Change(table, id, found.get(id), right.get(id)))
    return needed + _counter_repairs(file) + requests.repairs(file)


def _counter_repairs(file: CampaignFile) -> list[Change]:
    """A counter that has fallen behind would give a number twice."""
    counters = {row.pop("id"): row for row in database(file.connection).table("counters").rows}
    return [
        Change("counters", id, counters.get(id), {"id": id, "last": highest})
        for id, highest in file.connection.execute(_HIGHEST_GIVEN).fetchall()
        if not isinstance(last := counters.get(id, {}).get("last"), int) or last < highest
    ]
