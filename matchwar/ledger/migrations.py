"""The file format. A released step is never edited: a new format is a new step."""

from importlib.resources import files

from sqlite_utils import Database, Migrations

APPLICATION_ID = int.from_bytes(b"MWAR")
FORMAT = 1

migrations = Migrations("matchwar")


@migrations()
def format_1(db: Database) -> None:
    db.executescript((files(__package__) / "format_1.sql").read_text(encoding="utf-8"))
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


def schema() -> dict[str, list[str]]:
    """The statements that make each table of today's format, and then its indexes."""
    statements: dict[str, list[str]] = {}
    with Database(memory=True, execute_plugins=False) as blank:
        migrations.apply(blank)
        for table, sql in blank.execute("SELECT tbl_name, sql FROM sqlite_master WHERE sql > ''"):
            statements.setdefault(table, []).append(sql)
    return statements
