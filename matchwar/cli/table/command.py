"""The `table` command."""

import sys
from dataclasses import replace

from matchwar.cli.command import Action
from matchwar.cli.dispatch import guarded
from matchwar.cli.session import Reply, Session
from matchwar.cli.table.evening import Evening
from matchwar.wording.language import speaking


class Table(Action):
    words = "table"
    stands_alone = True

    def perform(self, session: Session) -> Reply:
        session.is_nested = True
        if sys.stdin.isatty() and session.screen.is_terminal:
            from matchwar.cli.table.terminal import converse

            with speaking(session.language):
                converse(session)
        else:
            _read_piped(session)
        return Reply.already_shown()


def _read_piped(session: Session) -> None:
    evening = Evening(session)
    while not evening.is_over:
        # A program expects one object for each command, and looking around is not one.
        session.show(replace(guarded(evening.look_around), data=None))
        line = sys.stdin.buffer.readline()
        if not line:
            return
        evening.take(line.decode("utf-8-sig", "surrogateescape").strip())
