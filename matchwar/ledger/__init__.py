"""SQLite: the journal, the state tables, migrations and backups. It knows rows, and no rule."""

APPLICATION_ID = int.from_bytes(b"MWAR")
FORMAT = 3
STEPS = 5
"""How many steps of migration lead to it."""
HIGHEST_TAKEN_OVER = 500_000_000
"""The highest number or id to accept from another file. Half of what can be typed stays free."""
