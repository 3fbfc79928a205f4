"""Who is asking, in which language, and what they may do."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from matchwar.core.phrases.access import Access

WATCHER = Access.READ
PLAYER = WATCHER | Access.WRITE
SCRIPT = PLAYER | Access.FILES | Access.PAST
PROMPT = SCRIPT | Access.SAVED
COMMAND_LINE = PROMPT | Access.ALONE


class Caller(NamedTuple):
    player: str | None = None
    """Their name at the table, which becomes the `--by` of whatever they change."""
    language: str | None = None
    """None for the campaign's own."""
    may: Access = PLAYER
    log_lines: int | None = None
    """How many lines of the journal they have room for, where `log` does not say. None for all."""
    is_present: bool = True
    """False for a script, which has made its choices already and needs no sketch of them."""
    folder: Path = Path()
    """Where their script is, and so the pictures of an exported journal."""
    knows_date: str | None = None
    """The past date that they have been told new entries get, and need not hear again."""
    confirm: Callable[[str], bool] | None = None
    """Shows them a warning and asks whether to go ahead, if they can be asked."""
