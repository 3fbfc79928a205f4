"""The `matchwar` command."""

import gc
import os
import sys
from pkgutil import resolve_name
from typing import NoReturn

from matchwar.clerk import Exit, Reply
from matchwar.clerk.caller import COMMAND_LINE
from matchwar.clerk.catalogue import follow
from matchwar.clerk.parsing import COMPLETING, LANGUAGE, parse
from matchwar.cli.closing import on_closing
from matchwar.cli.session import Session
from matchwar.cli.streams import is_reader_gone
from matchwar.core.errors import MatchwarError
from matchwar.core.phrases.access import Access
from matchwar.wording.language import speaking
from matchwar.wording.sentences import _

INTERRUPTED = 130
_OWN = {
    "run": "matchwar.cli.scripts:run_script",
    "serve": "matchwar.hosting.serve:open_server",
    "table": "matchwar.cli.table:open_table",
}
"""The commands that need a terminal, and the functions that carry them out."""


def main() -> NoReturn:
    # Nearly all that is allocated stays alive, so one command needs no collection at all.
    gc.disable()
    gc.freeze()
    gc.set_threshold(500_000)
    if os.environ.get(COMPLETING):
        from matchwar.cli.shell import answer_shell

        sys.exit(answer_shell())
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    # Or Python would spend a tenth of a long export's time freeing what the exit frees anyway.
    gc.freeze()
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    session = Session(arguments)
    with session.clerk:
        outcome = _carry_out(session, arguments)
        # Shown before the clerk closes, which waits for any backup.
        if isinstance(outcome, Reply):
            session.show(outcome)
        session.flush()
        failure = session.screen.failure
        if failure and not is_reader_gone(failure):
            return int(_unshown(session, outcome))
    session.errors.show(session.clerk.take_warnings())
    return int(outcome.status if isinstance(outcome, Reply) else outcome)


def _unshown(session: Session, outcome: Reply | Exit) -> Exit:
    """Own up to an answer that was lost. The status still tells whether anything was saved."""
    status = outcome.status if isinstance(outcome, Reply) else outcome
    with speaking(session.clerk.context(session.caller(COMMAND_LINE)).language):
        if isinstance(outcome, Reply) and not _has_saved(session, outcome):
            lost = _(
                "The answer could not be written: its output is full or closed. Free some "
                "space, or send it elsewhere."
            )
            session.errors.show([lost])
            return status or Exit.FILE_TROUBLE
        if status is Exit.DONE:
            unseen = _(
                "The answer could not be shown: its output is full or closed. What was done is "
                "saved."
            )
            session.errors.show([unseen])
    return status


def _has_saved(session: Session, reply: Reply) -> bool:
    flags = session.flags.keys() & {"--help", "--version"}
    if reply.status is not Exit.DONE or flags or not follow(session.words)[0]:
        return False
    return "file" in reply.data or Access.WRITE in parse(session.words).needs()


def _carry_out(session: Session, arguments: list[str]) -> Reply | Exit:
    """Give the command's reply, or only the status of one that has shown its own."""
    clerk, path = session.clerk, follow(session.words)[0]
    is_bare = not (session.words or session.named_path or clerk.opener.path.exists())
    is_own = (path in _OWN or is_bare) and session.flags.get("--db") != ""
    if not is_own or {"--help", "--version"} & session.flags.keys():
        return clerk.answer(session.caller(COMMAND_LINE), arguments)
    # These carry out any number of commands.
    gc.enable()
    context = clerk.context(session.caller(COMMAND_LINE))
    try:
        if "--lang" in session.flags:
            session.language = context.asked_language = LANGUAGE.read(session.flags["--lang"])
        with speaking(context.language):
            if is_bare:
                from matchwar.wording.campaign.status import welcome

                return Reply.of({"campaign": None}, welcome())
            carry_out, command = resolve_name(_OWN[path]), parse(session.words)
            with on_closing(clerk.opener.back_up_now):
                outcome: Reply | Exit = carry_out(session, context, command)
            return outcome
    except MatchwarError as error:
        return context.failed(error)
