"""A Typer command for each model, built when it is first needed.

The command line runs it. Scripts, the prompt and the phones split their words with its parser.
"""

from collections.abc import Callable, Iterable
from dataclasses import make_dataclass
from functools import cache, cached_property
from typing import Annotated, Any, cast

import typer
from typer.core import TyperCommand

from matchwar import index
from matchwar.clerk.catalogue import words_before_command
from matchwar.core.phrases.phrase import Phrase, Slot, slots

Given = dict[str, object]
"""A command's words by field, still unread: a word, a list of them, or True for a switch."""


class ModelCommand(TyperCommand):
    """A command whose words are a phrase. The context's `obj` reads it and carries it out."""

    def split(self, words: list[str]) -> tuple[Given, list[str]]:
        """Deal the words out to the fields, and return those left over too."""
        given, extra, _order = self._parse(words)
        return {name: value for name, value in given.items() if value not in (None, ())}, extra

    @cached_property
    def _parse(self) -> Callable[[list[str]], tuple[Given, list[str], object]]:
        # Making a parser for each line would cost as much as judging the entry.
        return self.make_parser(typer.Context(self, **self.context_settings)).parse_args

    # Typer has no public name for the class of these contexts.
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        model = index.model_of(str(self.name))
        ctx.params["phrase"] = ctx.obj.read(model, [*ctx.info_name.split(), *args])
        return []

    def invoke(self, ctx: Any) -> object:
        return ctx.obj.carry_out(ctx.params["phrase"])


@cache
def command_of(model: type[Phrase]) -> ModelCommand:
    """Build a model's command. In one that takes another, its own options come first."""
    settings = {"allow_interspersed_args": words_before_command(model) is None}
    app = typer.Typer(add_completion=False)
    register = app.command(
        model.words, cls=ModelCommand, context_settings=settings, add_help_option=False
    )
    register(parameters(slots(model)))
    return cast(ModelCommand, typer.main.get_command(app))


def parameters(typed: Iterable[Slot]) -> type:
    """Make a class that takes the slots' words, from which Typer reads arguments and options.

    Each is optional text, since the model and its kinds say what is missing or wrong.
    """
    return make_dataclass("Words", [(slot.name, _hint(slot), None) for slot in typed])


def _hint(slot: Slot) -> object:
    parameter = typer.Option(f"--{slot.flag}") if slot.flag else typer.Argument()
    return Annotated[list[str] if slot.many else str if slot.kind else bool, parameter]
