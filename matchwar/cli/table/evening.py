"""An evening at the prompt: what a line does, and what is on offer after it."""

from collections.abc import Callable
from functools import partial

from matchwar.cli.catalogue import follow
from matchwar.cli.dispatch import answer_line, guarded
from matchwar.cli.parsing import with_options
from matchwar.cli.session import DONE, FILE_TROUBLE, Reply, Session
from matchwar.cli.table.shorthand import Shorthand, short_word
from matchwar.cli.table.speech import Words
from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.files.scripts import parse_line
from matchwar.reports.fronts import RecentFronts
from matchwar.reports.status import Status
from matchwar.wording.campaign import prompt


class Evening:
    def __init__(self, session: Session, confirm: Callable[[], bool] | None = None) -> None:
        """`confirm` asks whether to overrule a refusal. With piped input nobody can be asked."""
        self.session, self.confirm = session, confirm
        self.shorthand = Shorthand(session.campaign)
        self.status: Data = {}
        self.is_over = False
        self._is_troubled = False
        self._retreats: list[Words] = []
        self._fronts: list[Data] = []

    def take(self, line: str) -> None:
        self._is_troubled = False
        self._show(guarded(partial(self._take, line)))

    def _show(self, reply: Reply) -> None:
        self._is_troubled |= reply.status == FILE_TROUBLE
        self.session.show(reply)

    def _take(self, line: str) -> Reply:
        words, fronts, self._fronts = _words(line), self._fronts, []
        if not words:
            self._fronts = fronts
        elif short_word(words[0]) == "exit":
            self.is_over = True
        elif short_word(words[0]) == "front":
            return self._front(words[1:])
        elif len(words) > 1 or words[0] not in tuple("0123456789"):
            for command in self.shorthand.expand(words):
                if not self._run(command):
                    break
        elif fronts:
            return self._switch(fronts, words[0])
        else:
            self._run(self._retreats[_index(words[0], len(self._retreats))])
        return Reply.already_shown()

    def _run(self, words: Words) -> bool:
        reply = answer_line(self.session, words)
        self._show(reply)
        verdict = reply.verdict
        can_overrule = verdict and verdict.can_be_forced and verdict.entry is None
        if can_overrule and follow(words)[0] != "check" and self.confirm and self.confirm():
            reply = answer_line(self.session, with_options(words, "--force"))
            self._show(reply)
        return reply.status == DONE

    def _front(self, rest: Words) -> Reply:
        data = self.session.campaign.ask(RecentFronts())
        if rest:
            return self._switch(data["fronts"], rest[0])
        self._fronts = data["fronts"]
        return Reply.of(data, prompt.fronts)

    def _switch(self, fronts: list[Data], number: str) -> Reply:
        front = fronts[_index(number, len(fronts))]
        self.shorthand.switch(front)
        return Reply.of({"front": front}, prompt.switched)

    def look_around(self) -> Reply:
        """Reads where play stands, which another program may have moved on, and offers retreats."""
        if self._is_troubled:
            # Reading would only meet the same lock, and say so again after a second wait.
            return Reply.already_shown()
        self.status, front = self.session.campaign.ask(Status()), self.shorthand.front
        self.status["front"] = front
        owed = [open_front for open_front in self.status["fronts"] if open_front["owing"]]
        owed.sort(key=lambda one: not front or one["place"] != front["place"])
        box, options = (owed[0]["owing"][0], owed[0]["options"]) if owed else ("", [])
        offered, self._retreats = self._retreats, [["retreat", "--", box, at] for at in options]
        if self._retreats in ([], offered):
            return Reply.already_shown()
        return Reply(None, lambda: prompt.retreats(box, options))


def _words(line: str) -> Words:
    try:
        return parse_line(line).words
    except Unusable as problem:
        if problem.code != "open-quote":
            raise
        # At the table O'Neil is a name, and not a quotation left open.
        return line.split()


def _index(typed: str, choices: int) -> int:
    if typed not in map(str, range(1, choices + 1)):
        raise Unusable("no-choice", number=typed)
    return int(typed) - 1
