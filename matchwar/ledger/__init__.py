"""SQLite: the journal, the state tables, migrations and backups. It knows rows, and no rule."""
