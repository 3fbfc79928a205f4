"""The `serve` command, in which the terminal starts the phones' server. Neither knows the other."""

from matchwar.clerk import Exit, Reply
from matchwar.clerk.actions.terminal import Serve
from matchwar.clerk.context import CommandContext
from matchwar.cli.session import Session
from matchwar.core.errors import FileTrouble
from matchwar.web.server import serve
from matchwar.wording.language import speaking
from matchwar.wording.problems import explain


def open_server(session: Session, context: CommandContext, command: Serve) -> Exit:
    def announce(invitation: Reply) -> None:
        session.show(invitation)
        session.flush()

    def warn(trouble: FileTrouble) -> None:
        with speaking(language):
            session.errors.show(explain(trouble))
        session.errors.flush()

    if context.trouble:
        raise context.trouble
    language, session.clerk.opener.on_trouble = context.language, warn
    serve(session.clerk, command, announce)
    return Exit.DONE
