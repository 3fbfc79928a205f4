"""The `serve` command, in which the terminal starts the phones' server. Neither knows the other."""

from matchwar.clerk import Exit, Reply
from matchwar.clerk.actions.terminal import Serve
from matchwar.clerk.hearing import Hearing
from matchwar.cli.session import Session
from matchwar.web.server import serve


def open_server(session: Session, hearing: Hearing, command: Serve) -> Exit:
    def announce(invitation: Reply) -> None:
        session.show(invitation)
        session.flush()

    if hearing.trouble:
        raise hearing.trouble
    serve(session.clerk, command, announce)
    return Exit.DONE
