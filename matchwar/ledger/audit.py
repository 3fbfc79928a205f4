"""Whether the state tables are what the journal adds up to. No rule is called."""

from sqlite_utils import Database

from matchwar.core.rows import Change
from matchwar.core.store import MemoryStore
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.journal import Journal
from matchwar.ledger.migrations import migrations
from matchwar.ledger.state import BOOKKEEPING, State


def folded(file: CampaignFile, journal: Journal, through: int | None = None) -> MemoryStore:
    """The state after the entry with that number, or after the last."""
    past = MemoryStore()
    for record in journal.live():
        try:
            past.apply(journal.changes(record.id))
        except (KeyError, TypeError) as error:
            raise file.damaged() from error
        if record.number == through:
            break
    return past


def restore_missing_tables(file: CampaignFile) -> None:
    """Only state tables can be rebuilt. Without its journal, a campaign is simply damaged."""
    with Database(memory=True, execute_plugins=False) as blank:
        migrations.apply(blank)
        missing = set(blank.table_names()) - set(file.db.table_names()) - BOOKKEEPING
        for table, statement in blank.execute("SELECT tbl_name, sql FROM sqlite_master"):
            if statement and table in missing:
                file.db.execute(statement)


def repairs(file: CampaignFile, journal: Journal, state: State) -> list[Change]:
    """The changes that would make the state tables agree with the journal."""
    if file.db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise file.damaged()
    expected, stored = folded(file, journal).tables, state.dump()
    needed = []
    for table in sorted({*expected, *stored}):
        right, found = expected[table], stored.get(table, {})
        for id in dict.fromkeys([*right, *found]):
            if right.get(id) != found.get(id):
                needed.append(Change(table, id, found.get(id), right.get(id)))
    return needed
