"""The prompt on a real terminal, with its history, completion and status line."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from matchwar.clerk.desk import Desk
from matchwar.clerk.desk.completing import endings
from matchwar.cli.screen import terminal_width
from matchwar.cli.session import YES
from matchwar.cli.streams import harmless
from matchwar.cli.table_session import TableSession
from matchwar.core.spelling.folding import fold
from matchwar.reports.campaign.journal import entries
from matchwar.reports.campaign.offers import OffersReport
from matchwar.wording.blocks import Verbatim
from matchwar.wording.campaign import prompt
from matchwar.wording.retyping import naming_lands, retyped
from matchwar.wording.sentences import _

_NO = ("", "n", "no", "н", "нет", "т")


class _DeskCompleter(Completer):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterator[Completion]:
        for ending in endings(self.desk, document.text_before_cursor):
            yield Completion(ending.text, -ending.replaces, display=ending.name)


_KEYS = KeyBindings()


@_KEYS.add("tab", filter=~has_completions)
def _complete(event: KeyPressEvent) -> None:
    """Replace the word, since the stock Tab only appends and could not mend `RETR` or `cktl`."""
    buffer = event.current_buffer
    found = list(buffer.completer.get_completions(buffer.document, CompleteEvent()))
    if len(found) == 1:
        buffer.apply_completion(found[0])
    elif found:
        buffer.start_completion(insert_common_part=True)


def converse(table: TableSession) -> None:
    """Ask for lines and answer them, until the evening is over."""
    session, desk = table.session, table.desk
    with naming_lands(desk.clerk.context(desk.caller).aliases):
        past = [retyped(line["command"]) for line in entries(desk.trail.campaign, last=100)]
    question = PromptSession[str]()

    typed_ahead: list[str] = []

    def confirm() -> bool:
        answer = ""
        with suppress(EOFError):
            answer = question.prompt(_("Log it anyway? [y/N] "))
        if fold(answer) not in YES:
            session.screen.show([_("Not logged.")])
            # A typist who has missed the question is already typing the next line.
            typed_ahead.extend([answer] if fold(answer) not in _NO else [])
        return fold(answer) in YES

    asker = PromptSession[str](
        history=InMemoryHistory(past),
        completer=_DeskCompleter(desk),
        complete_while_typing=False,
        key_bindings=_KEYS,
        # Writing the line out ourselves is quicker than having the whole prompt laid out again.
        erase_when_done=True,
    )
    in_card_game = desk.trail.offers()["status"]["cards"] is not None
    session.screen.show(prompt.greeting(in_card_game=in_card_game))
    # One event loop for the evening: closing one would delay every answer.
    with closing(asyncio.new_event_loop()) as loop, suppress(EOFError):
        while not table.is_over:
            with suppress(KeyboardInterrupt):
                table.refresh()
                cue = prompt.prompt(desk.offers, desk.clerk.context(desk.caller).past_date)
                line = loop.run_until_complete(_ask(asker, cue, desk.offers))
                session.screen.show([Verbatim(f"{harmless(cue + line)}\n")])
                session.flush()
                table.take(line, confirm)
                while typed_ahead:
                    table.take(typed_ahead.pop(), confirm)


async def _ask(asker: PromptSession[str], cue: str, offers: OffersReport | None) -> str:
    """Read a line. Ctrl-C gives an empty one, since an interrupt must not escape from a task."""
    with suppress(KeyboardInterrupt), _interrupts_as_keys(asker):
        owed = prompt.status_line(offers)[: terminal_width()]
        return await asker.prompt_async(
            harmless(cue), bottom_toolbar=harmless(owed), handle_sigint=False
        )
    return ""


@contextmanager
def _interrupts_as_keys(asker: PromptSession[str]) -> Iterator[None]:
    """Make SIGINT act as Ctrl-C does. The library does not, on Windows."""
    loop, app = asyncio.get_running_loop(), asker.app

    def interrupt() -> None:
        if app.is_running and not app.is_done:
            app.exit(exception=KeyboardInterrupt)

    usual = signal.signal(signal.SIGINT, lambda *_details: loop.call_soon_threadsafe(interrupt))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
