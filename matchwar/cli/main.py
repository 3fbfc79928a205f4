"""The `matchwar` command."""

import gc
import os
import sys
from typing import NoReturn

from matchwar.cli.dispatch import guarded, perform
from matchwar.cli.parsing import split_globals
from matchwar.cli.session import COMPLETING, Reply, Session, Style
from matchwar.wording.campaign.status import welcome

INTERRUPTED = 130


def main() -> NoReturn:
    # Nearly all that is allocated stays alive, so frequent collections only slow a long script.
    gc.freeze()
    gc.set_threshold(50_000)
    if os.environ.get(COMPLETING):
        from matchwar.cli.shell import answer_shell

        sys.exit(answer_shell())
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again as it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)


def run(words: list[str]) -> int:
    """Runs one command line, and returns its exit status."""
    session = Session(Style())

    def attempt() -> Reply:
        invocation = split_globals(words, session.style)
        session.use(invocation.db)
        asks_something = invocation.words or invocation.wants_help or invocation.wants_version
        if not (asks_something or session.named_path or session.path.exists()):
            return Reply(lambda: {"campaign": None}, welcome)
        return perform(session, invocation)

    try:
        reply = guarded(attempt)
        session.show(reply)
        return reply.status
    finally:
        session.close()
