"""The `matchwar` command."""

import sys
from typing import NoReturn

from matchwar.cli.app import app


def main() -> NoReturn:
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    return int(app(arguments, prog_name="matchwar", standalone_mode=False))
