"""The journal, told evening by evening."""
