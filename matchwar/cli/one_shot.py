"""The one command of a command line, from its words to the exit status."""

from collections.abc import Callable
from pkgutil import resolve_name

from matchwar.clerk import Exit, Reply
from matchwar.clerk.answering import version
from matchwar.clerk.caller import COMMAND_LINE
from matchwar.clerk.context import AtTerminal
from matchwar.clerk.parsing import parse
from matchwar.cli.closing import on_closing
from matchwar.cli.session import Session
from matchwar.cli.streams import is_reader_gone
from matchwar.core.errors import MatchwarError
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.phrase import Phrase
from matchwar.wording.language import speaking
from matchwar.wording.retyping import naming_lands
from matchwar.wording.sentences import _

Outcome = Reply | Exit
"""A command's reply, or only the status of one that has shown its own."""


class OneShot:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.context = session.clerk.context(session.caller(COMMAND_LINE))
        self._needed = Access.READ

    def run(self, dispatch: Callable[[], Outcome]) -> Exit:
        """Show the outcome of `dispatch`, in which the command calls `read` and `carry_out`."""
        session = self.session
        with session.clerk:
            outcome = self._outcome(dispatch)
            # Shown before the clerk closes, which waits for any backup.
            if isinstance(outcome, Reply):
                session.show(session.clerk.finished(self.context, outcome))
            session.flush()
            failure = session.screen.failure
            if failure and not is_reader_gone(failure):
                return self._unshown(outcome)
        session.errors.show(session.clerk.take_warnings())
        return outcome.status if isinstance(outcome, Reply) else outcome

    def read(self, model: type[Phrase], words: list[str]) -> Phrase:
        # The clerk has no terminal, and would refuse a command that needs one.
        return parse(words) if issubclass(model, AtTerminal) else self.context.read_phrase(words)

    def carry_out(self, phrase: Phrase) -> Outcome:
        if isinstance(phrase, AtTerminal):
            # `play` gives the session another clerk for each campaign that it opens.
            with on_closing(lambda: self.session.clerk.opener.back_up_now()):
                status: Exit = resolve_name(phrase.runner)(self.session, self.context, phrase)
            return status
        self._needed = phrase.needs()
        with naming_lands(self.context.aliases):
            return self.context.carry_out(phrase)

    def _outcome(self, dispatch: Callable[[], Outcome]) -> Outcome:
        session, context = self.session, self.context
        try:
            context.take_options(session.flags)
            if "--version" in session.flags:
                return version()
            has_nothing = not (session.words or session.named_path or "--help" in session.flags)
            with speaking(context.language):
                if has_nothing and not context.opener.path.exists():
                    from matchwar.files.home import known
                    from matchwar.wording.campaign.status import welcome

                    return Reply.of({"campaign": None}, welcome(list(map(str, known()))))
                session.language = context.asked_language or session.language
                return dispatch()
        except MatchwarError as error:
            with naming_lands(context.aliases):
                return context.failed(error)

    def _unshown(self, outcome: Outcome) -> Exit:
        """Own up to an answer that was lost. The status still tells whether anything was saved."""
        status = outcome.status if isinstance(outcome, Reply) else outcome
        with speaking(self.context.language):
            if isinstance(outcome, Reply) and not self._has_saved(outcome):
                lost = _(
                    "The answer could not be written: its output is full or closed. Free some "
                    "space, or send it elsewhere."
                )
                self.session.errors.show([lost])
                return status or Exit.FILE_TROUBLE
            if status is Exit.DONE:
                unseen = _(
                    "The answer could not be shown: its output is full or closed. What was done is "
                    "saved."
                )
                self.session.errors.show([unseen])
        return status

    def _has_saved(self, reply: Reply) -> bool:
        return reply.status is Exit.DONE and ("file" in reply.data or Access.WRITE in self._needed)
