"""The `table` command: a desk, with its lines coming from a terminal or a pipe."""

import sys

from matchwar.clerk import Exit
from matchwar.clerk.actions.terminal import Table
from matchwar.clerk.caller import PROMPT
from matchwar.clerk.context import CommandContext
from matchwar.clerk.desk import Desk
from matchwar.cli.session import Session
from matchwar.cli.streams import is_console
from matchwar.cli.table_session import TableSession
from matchwar.files.text import piped_lines


def open_table(session: Session, context: CommandContext, command: Table) -> Exit:
    if context.trouble:
        raise context.trouble
    caller = session.caller(PROMPT)._replace(player=command.by, language=context.language)
    table = TableSession(session, Desk(session.clerk, caller))
    try:
        if is_console(sys.stdin) and session.screen.is_terminal:
            from matchwar.cli.prompt import converse

            converse(table)
        else:
            _read_piped(table)
    finally:
        session.clerk.end_evening()
    return Exit.DONE


def _read_piped(table: TableSession) -> None:
    table.refresh()
    for line in piped_lines():
        table.take(line.strip())
        if table.is_over:
            return
        table.refresh()
