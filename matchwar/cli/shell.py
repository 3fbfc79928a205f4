"""Tab completion in the shell, through Typer's scripts."""

import os
import re
from collections.abc import Callable
from contextlib import suppress

from typer._click.core import Context
from typer._click.shell_completion import CompletionItem
from typer._completion_classes import completion_init
from typer.completion import shell_complete
from typer.core import TyperCommand

from matchwar.clerk.caller import WATCHER
from matchwar.clerk.completing import complete
from matchwar.clerk.parsing import COMPLETING, LANGUAGE
from matchwar.cli.session import Session
from matchwar.core.errors import FileTrouble, MatchwarError
from matchwar.core.phrases.phrase import quoted
from matchwar.wording.language import speaking


def _for_powershell(word: str) -> str:
    return (
        word
        if re.fullmatch(r"[\w./:-]+", word)
        else "'" + re.sub("['‘’]", r"\g<0>" * 2, word) + "'"
    )


_QUOTING: dict[str, Callable[[str], str]] = {"bash": quoted, "powershell": _for_powershell}
"""For the shells that insert a completion as it is. The others quote it themselves."""


class _Program(TyperCommand):
    """Completes the whole line itself, because Typer's own filter minds letter case."""

    def shell_complete(self, ctx: Context, incomplete: str) -> list[CompletionItem]:
        shell = os.environ[COMPLETING].removeprefix("complete_")
        spell, typed = _QUOTING.get(shell, str), incomplete.strip("'\"")
        # A half-typed line is often wrong, and Tab is no time to say so.
        with suppress(MatchwarError):
            return [CompletionItem(spell(word)) for word in _offers(Session(ctx.args), typed)]
        return []


def _offers(session: Session, typed: str) -> list[str]:
    with session.clerk:
        context, campaign = session.clerk.context(session.caller(WATCHER)), None
        if "--lang" in session.flags:
            context.asked_language = LANGUAGE.read(session.flags["--lang"])
        with suppress(FileTrouble):
            campaign = context.campaign
        with speaking(context.language):
            return complete(campaign, session.words, typed)


def answer_shell() -> int:
    completion_init()
    settings = {"allow_extra_args": True, "ignore_unknown_options": True}
    program = _Program("matchwar", context_settings=settings, add_help_option=False)
    return shell_complete(program, {}, "matchwar", COMPLETING, os.environ[COMPLETING])
