"""Tab completion in the shell, through Typer's scripts."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import typer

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


def completions(ctx: typer.Context, session: Session, incomplete: str) -> list[Any]:
    """List what may follow the session's words, as Typer's own items."""
    spell = _QUOTING.get(os.environ[COMPLETING].removeprefix("complete_"), str)
    offers: list[str] = []
    # A half-typed line is often wrong, and Tab is no time to say so.
    with suppress(MatchwarError):
        offers = [*map(spell, _offers(session, incomplete.strip("'\"")))]

    def next_word(word: Annotated[str, typer.Argument(autocompletion=lambda: offers)]) -> None:
        """Typer makes items only of what an argument offers."""

    asker = typer.Typer(add_completion=False)
    asker.command()(next_word)
    # Told what was typed, Typer would drop the offers in another case or alphabet.
    return typer.main.get_command(asker).params[0].shell_complete(ctx, "")


def _offers(session: Session, typed: str) -> list[str]:
    with session.clerk:
        context, campaign = session.clerk.context(session.caller(WATCHER)), None
        if "--lang" in session.flags:
            context.asked_language = LANGUAGE.read(session.flags["--lang"])
        with suppress(FileTrouble):
            campaign = context.campaign
        with speaking(context.language):
            return complete(campaign, session.words, typed)
