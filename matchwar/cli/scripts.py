"""The `run` command."""

from matchwar.clerk import Caller, Exit
from matchwar.clerk.actions.terminal import Run
from matchwar.clerk.caller import SCRIPT
from matchwar.clerk.context import CommandContext
from matchwar.clerk.scripts import ScriptLine, answer_each, answer_together
from matchwar.cli.session import Session
from matchwar.files.scripts import numbered_lines
from matchwar.files.text import path_of, read_text
from matchwar.wording.sentences import _


def run_script(session: Session, context: CommandContext, command: Run) -> Exit:
    beside = path_of(command.file).parent

    def caller(text: str) -> Caller:
        return session.caller(SCRIPT, text)._replace(is_present=False, folder=beside)

    lines = [
        ScriptLine(number, text, caller(text))
        for number, text in numbered_lines(read_text(command.file))
    ]
    if not lines:
        if not session.wants_json():
            session.screen.show([_("{file} has no commands.", file=command.file)])
        return Exit.DONE
    worst = Exit.DONE
    for line, reply in (
        answer_each(session.clerk, lines)
        if command.keep_going
        else answer_together(session.clerk, context.campaign, session.track(lines))
    ):
        session.show(reply, line.text)
        if command.keep_going:
            session.flush()
        worst = max(worst, reply.status)
    return worst
