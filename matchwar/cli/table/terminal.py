"""The prompt on a real terminal, with its history, completion and status line."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import closing, suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from matchwar.cli.catalogue import follow
from matchwar.cli.completing import alike, complete, quietly
from matchwar.cli.dispatch import guarded
from matchwar.cli.screen import terminal_width
from matchwar.cli.session import Session
from matchwar.cli.table.evening import Evening
from matchwar.cli.table.shorthand import SHORT_WORDS, is_part
from matchwar.cli.table.speech import Words
from matchwar.core.facts import Data
from matchwar.core.folding import fold
from matchwar.core.phrase import quoted
from matchwar.files.scripts import parse_line
from matchwar.reports.journal import entries
from matchwar.war.combat.score_words import is_score
from matchwar.wording.campaign import prompt
from matchwar.wording.retyping import retyped
from matchwar.wording.sentences import _

# No н, though it is the key that y is on: it begins «нет».
_YES = ("y", "yes", "д", "да")
_NO = ("", "n", "no", "н", "нет", "т")


class TableCompleter(Completer):
    def __init__(self, evening: Evening) -> None:
        self.evening = evening

    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        word = re.split(r"\s", text)[-1]
        # In +Bread:Cr only the last name is being typed.
        sign = bool(re.match(r"[+=]|-(?!-)", word))
        typed = word[1:].rpartition(":")[2] if sign else word
        before = text[: len(text) - len(word)]
        for offer in quietly(lambda: self._offers(parse_line(before).words, sign, typed)):
            yield Completion(quoted(offer) + " " * (not sign), -len(typed), display=offer)

    def _offers(self, words: Words, is_hero: bool, typed: str) -> list[str]:
        session, shorthand = self.evening.session, self.evening.shorthand
        words = words[1:] if words[:1] == ["?"] else words
        if not words and not is_hero:
            names = complete(session, ["skirmish"], typed) if typed else []
            cards = complete(session, ["cards"], typed) if self.evening.status.get("cards") else []
            short = alike(
                typed, (w for spellings in SHORT_WORDS.values() for w in spellings if w[1:])
            )
            return list(dict.fromkeys([*complete(session, [], typed), *cards, *short, *names]))
        is_short = not follow(words)[0] and (not words or is_part(words[0]))
        command = next(shorthand.expand(["00"] if is_short else words))
        if not follow(command)[0]:
            command = ["skirmish", *command]
        elif "--" in command and any(map(is_score, command)):
            command = [word for word in command if word != "--"]
        return complete(session, [*command, "--won"] if is_hero else command, typed)


_KEYS = KeyBindings()


@_KEYS.add("tab", filter=~has_completions)
def _complete(event: KeyPressEvent) -> None:
    """The stock Tab only ever appends, so it could not turn `RETR` or `cktl` into the word."""
    buffer = event.current_buffer
    found = list(buffer.completer.get_completions(buffer.document, CompleteEvent()))
    if len(found) == 1:
        buffer.apply_completion(found[0])
    elif found:
        buffer.start_completion(insert_common_part=True)


def converse(session: Session) -> None:
    past = [retyped(line["command"]) for line in entries(session.campaign, last=100)]
    question = PromptSession[str]()

    typed_ahead: list[str] = []

    def confirm() -> bool:
        answer = ""
        with suppress(EOFError):
            answer = question.prompt(_("Log it anyway? [y/N] "))
        if fold(answer) not in _YES:
            session.screen.show([_("Not logged.")])
            # A scribe who has missed the question is already typing the next line.
            typed_ahead.extend([answer] if fold(answer) not in _NO else [])
        return fold(answer) in _YES

    evening = Evening(session, confirm)
    asker = PromptSession[str](
        history=InMemoryHistory(past),
        completer=TableCompleter(evening),
        complete_while_typing=False,
        key_bindings=_KEYS,
    )
    session.screen.show(prompt.greeting())
    # One event loop for the evening: closing one would delay every answer.
    with closing(asyncio.new_event_loop()) as loop, suppress(EOFError):
        while not evening.is_over:
            with suppress(KeyboardInterrupt):
                session.show(guarded(evening.look_around))
                evening.take(loop.run_until_complete(_ask(asker, evening.status)))
                while typed_ahead:
                    evening.take(typed_ahead.pop())


async def _ask(asker: PromptSession[str], status: Data) -> str:
    """Ctrl-C gives an empty line, since an interrupt must not escape from a task."""
    with suppress(KeyboardInterrupt):
        owed = prompt.status_line(status)[: terminal_width()]
        return await asker.prompt_async(prompt.prompt(status), bottom_toolbar=owed)
    return ""
