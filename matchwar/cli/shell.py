"""Tab completion in the shell, through Typer's scripts."""

import os
from typing import Annotated, Any

from typer._click.shell_completion import CompletionItem
from typer._completion_classes import completion_init
from typer._completion_shared import get_completion_script
from typer.completion import shell_complete
from typer.core import TyperCommand

from matchwar.cli.command import Action
from matchwar.cli.completing import complete, quietly
from matchwar.cli.parsing import split_globals
from matchwar.cli.session import COMPLETING, Reply, Session, Style
from matchwar.core.kinds import Keyword
from matchwar.core.phrase import Arg, quoted
from matchwar.wording.blocks import Verbatim
from matchwar.wording.language import speaking

SHELL = Keyword("SHELL", {"bash": "баш", "zsh": "зш", "fish": "фиш", "powershell": "пауэршелл"})


class Completion(Action):
    words = "completion"
    shell: Arg[Annotated[str, SHELL]]

    def perform(self, session: Session) -> Reply:
        script = get_completion_script(
            prog_name="matchwar", complete_var=COMPLETING, shell=self.shell
        )
        return Reply(lambda: {"text": script}, lambda: [Verbatim(f"{script}\n")])


class _Program(TyperCommand):
    """Completes the whole line itself, because Typer's own filter minds letter case."""

    def shell_complete(self, ctx: Any, incomplete: str) -> list[CompletionItem]:
        session = Session(Style())

        def offers() -> list[str]:
            invocation = split_globals(ctx.args, session.style)
            session.use(invocation.db)
            with speaking(session.language):
                return complete(session, invocation.words, incomplete)

        try:
            # Bash inserts a completion as it is, and the others quote it themselves.
            spell = quoted if os.environ[COMPLETING].endswith("bash") else str
            return [CompletionItem(spell(offer)) for offer in quietly(offers)]
        finally:
            session.close()


def answer_shell() -> int:
    completion_init()
    settings = {"allow_extra_args": True, "ignore_unknown_options": True}
    program = _Program("matchwar", context_settings=settings, add_help_option=False)
    return shell_complete(program, {}, "matchwar", COMPLETING, os.environ[COMPLETING])
