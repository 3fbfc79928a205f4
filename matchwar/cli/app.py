"""The Typer application. A group loads a command, and so its model, only when it is asked for."""

import os
from typing import Any

import typer
from typer.core import TyperGroup

from matchwar import index
from matchwar.clerk import catalogue
from matchwar.clerk.commands import ModelCommand, command_of, parameters
from matchwar.clerk.lines import unmarked
from matchwar.clerk.parsing import COMPLETING, GLOBAL_OPTIONS, implied
from matchwar.cli.one_shot import OneShot
from matchwar.cli.session import Session
from matchwar.wording.chapters import GROUPS

# Typer has no public name for the class of the contexts that it passes, so they are `Any`.


class LazyGroup(TyperGroup):
    """The commands that begin with the same words, which are its `path`."""

    path = ""

    def list_commands(self, ctx: Any) -> list[str]:
        paths = dict.fromkeys(catalogue.next_words(self.path).values())
        return [path.split()[-1] for path in paths]

    def get_command(self, ctx: Any, cmd_name: str) -> "LazyGroup | ModelCommand | None":
        path = catalogue.next_words(self.path).get(cmd_name)
        if path not in GROUPS:
            return command_of(index.model_of(path)) if path else None
        group = LazyGroup(name=path.split()[-1])
        group.path = path
        return group

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str, ModelCommand, list[str]]:
        """Find a whole command, in any of its spellings. Its name is returned as it was typed."""
        words = [*self.path.split(), *map(unmarked, args)]
        path, rest = catalogue.find(words)
        return " ".join(words[: len(words) - len(rest)]), command_of(index.model_of(path)), rest


class Program(LazyGroup):
    """The whole of `matchwar`, whose own options may stand anywhere in the line."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        session = Session(args[1:] if args[:1] == ["matchwar"] else args)
        ctx.obj = OneShot(session)
        # A line that is being completed may have no whole command yet.
        words = [] if ctx.resilient_parsing else implied(session.words, session.flags)
        return super().parse_args(ctx, ["--", *words])

    def invoke(self, ctx: Any) -> None:
        dispatch = super().invoke
        raise typer.Exit(ctx.obj.run(lambda: dispatch(ctx)))

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        from matchwar.cli.shell import completions

        return completions(ctx, ctx.obj.session, incomplete)


app = typer.Typer(
    name="matchwar",
    cls=Program,
    callback=parameters(GLOBAL_OPTIONS.values()),
    add_help_option=False,
    # Typer learns the shells only with this. Otherwise it would add options that we do not have.
    add_completion=COMPLETING in os.environ,
    pretty_exceptions_enable=False,
)
