"""Whether the state tables are what the journal adds up to. No rule is called."""

from matchwar.core.rows import Change
from matchwar.core.store import MemoryStore
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.journal import Journal
from matchwar.ledger.migrations import schema
from matchwar.ledger.state import BOOKKEEPING, State


def folded(file: CampaignFile, journal: Journal, through: int | None = None) -> MemoryStore:
    """The state after the entry with that number, or after the last."""
    past = MemoryStore()
    try:
        for record in journal.live():
            past.apply(journal.changes(record.id))
            if record.number == through:
                break
    except (LookupError, TypeError) as error:
        raise file.damaged() from error
    return past


def restore_missing_tables(file: CampaignFile) -> None:
    """Only state tables can be rebuilt. Without its journal, a campaign is simply damaged."""
    present = {*file.db.table_names(), *BOOKKEEPING}
    for table, statements in schema().items():
        for statement in () if table in present else statements:
            file.db.execute(statement)


def repairs(file: CampaignFile, journal: Journal, state: State) -> list[Change]:
    """The changes that would make the state tables agree with the journal."""
    if file.db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise file.damaged()
    expected = folded(file, journal).tables
    # Read leniently, so that a row with undecodable text is one more row to rebuild.
    file.connection.text_factory = lambda data: data.decode(errors="replace")
    try:
        stored = state.dump()
    finally:
        file.connection.text_factory = str
    needed = []
    for table in sorted({*expected, *stored}):
        right, found = expected[table], stored.get(table, {})
        for id in dict.fromkeys([*right, *found]):
            if right.get(id) != found.get(id):
                needed.append(Change(table, id, found.get(id), right.get(id)))
    return needed
