"""Running a script."""

from collections.abc import Iterator

from matchwar.cli.command import Action
from matchwar.cli.dispatch import answer_line
from matchwar.cli.session import DONE, Reply, Session
from matchwar.core.kinds import FileName
from matchwar.core.phrase import Arg
from matchwar.files.scripts import numbered_lines
from matchwar.files.text import read_text
from matchwar.wording.blocks import Block
from matchwar.wording.sentences import _


class _Failed(Exception):
    """Carries a failing line's reply out through the transaction, which rolls back."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Run(Action):
    words = "run"
    stands_alone = True
    file: Arg[FileName]
    keep_going: bool = False

    def perform(self, session: Session) -> Reply:
        lines = numbered_lines(read_text(self.file))
        if not lines:
            return Reply(None, lambda: [_("{file} has no commands.", file=self.file)])
        session.is_nested = session.is_scripted = True
        if self.keep_going:
            return _run_each(session, lines)
        try:
            replies = run_together(session, lines)
        except _Failed as failure:
            return failure.reply
        session.show(*replies)
        return Reply.already_shown()


def run_together(session: Session, lines: list[tuple[int, str]]) -> list[Reply]:
    replies = []
    with session.campaign.batch():
        for number, line in session.track(lines):
            replies.append(answer_line(session, line))
            if replies[-1].status != DONE:
                raise _Failed(_at_line(replies[-1], number, line, is_fatal=True))
    return replies


def _run_each(session: Session, lines: list[tuple[int, str]]) -> Reply:
    worst = DONE
    for number, line in lines:
        reply = answer_line(session, line)
        session.show(
            reply if reply.status == DONE else _at_line(reply, number, line, is_fatal=False)
        )
        worst = max(worst, reply.status)
    return Reply.already_shown(worst)


def _at_line(reply: Reply, number: int, line: str, *, is_fatal: bool) -> Reply:
    def text() -> Iterator[Block]:
        yield _("Line {number}: {line}", number=number, line=line[:200])
        yield from reply.text()
        if is_fatal:
            yield _("Nothing from the script was saved.")

    data = reply.data or dict
    return Reply(lambda: data() | {"line": number}, text, reply.status, style=reply.style)
