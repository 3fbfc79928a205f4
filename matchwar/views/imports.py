"""What an import has done, and what is wrong with a sheet."""

FACTS: dict[str, str] = {}
PROBLEMS: dict[str, str] = {}
