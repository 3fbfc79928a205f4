"""SQLite: the journal, the state tables, migrations and backups. It knows rows, and no rule."""

APPLICATION_ID = int.from_bytes(b"MWAR")
FORMAT = 2
