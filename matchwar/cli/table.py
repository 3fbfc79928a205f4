"""The `table` command: a desk, with its lines coming from a terminal or a pipe."""

import sys

from matchwar.clerk import Exit
from matchwar.clerk.actions.terminal import Table
from matchwar.clerk.caller import PROMPT
from matchwar.clerk.desk import Desk
from matchwar.clerk.hearing import Hearing
from matchwar.cli.evening import Evening
from matchwar.cli.session import Session
from matchwar.cli.streams import is_console
from matchwar.files.text import piped_lines


def open_table(session: Session, hearing: Hearing, command: Table) -> Exit:
    if hearing.trouble:
        raise hearing.trouble
    caller = session.caller(PROMPT)._replace(player=command.by, language=hearing.language)
    evening = Evening(session, Desk(session.clerk, caller))
    try:
        if is_console(sys.stdin) and session.screen.is_terminal:
            from matchwar.cli.prompt import converse

            converse(evening)
        else:
            _read_piped(evening)
    finally:
        session.clerk.end_evening()
    return Exit.DONE


def _read_piped(evening: Evening) -> None:
    evening.look()
    for line in piped_lines():
        evening.take(line.strip())
        if evening.is_over:
            return
        evening.look()
