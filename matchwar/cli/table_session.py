"""Showing what a desk answers, line by line."""

from collections.abc import Callable

from matchwar.clerk import Exit, Reply
from matchwar.clerk.caller import PROMPT
from matchwar.clerk.desk import Desk
from matchwar.clerk.desk.shorthand import short_word
from matchwar.clerk.free_text import as_script
from matchwar.cli.session import Session


class TableSession:
    def __init__(self, session: Session, desk: Desk) -> None:
        self.session, self.desk = session, desk
        self.is_over = False
        self._is_troubled = False

    def refresh(self) -> None:
        """Show any new choice. A program expects one object for each command, so it gets none."""
        # After trouble with the file, looking would only meet the same lock and wait again.
        news = None if self._is_troubled else self.desk.refresh()
        if news and not self.session.wants_json():
            self._show([news])

    def take(self, line: str, confirm: Callable[[], bool] = lambda: False) -> None:
        """Answer a line. `confirm` asks whether to overrule a refusal."""
        if short_word(line.strip().partition(" ")[0]) == "exit":
            self.is_over = True
            return
        script = as_script(line)
        self.desk.caller = self.desk.caller._replace(
            log_lines=self.session.caller(PROMPT, script).log_lines
        )
        self._show(self.desk.take(line), script)
        while self.desk.may_overrule and confirm():
            self._show(self.desk.overrule(), script)

    def _show(self, replies: list[Reply], line: str = "") -> None:
        self._is_troubled = any(reply.status is Exit.FILE_TROUBLE for reply in replies)
        for reply in replies:
            self.session.show(reply, line)
        self.session.flush()
