"""From words to a phrase. Typer splits options from arguments, and the model reads each value."""

from collections.abc import Callable
from functools import cache
from inspect import Parameter, Signature
from typing import Any, NamedTuple

import typer
from pydantic import ValidationError

from matchwar.cli import catalogue
from matchwar.cli.command import Command
from matchwar.cli.session import Style
from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.folding import fold, near_names
from matchwar.core.kinds import Keyword, Prose
from matchwar.core.phrase import Phrase, Slot, slots
from matchwar.wording.phrasebook import OPTIONS
from matchwar.wording.usage import Usage

LANGUAGE = Keyword("en|ru", {"en": "англ|английский", "ru": "ру|рус|русский"})

_ENGLISH = {
    fold(f"--{spelling}"): f"--{flag}" for flag, ru in OPTIONS.items() for spelling in (flag, ru)
}
_ENGLISH["-h"] = "--help"


class Invocation(NamedTuple):
    """The words, with the options that belong to no command taken out."""

    words: list[str]
    style: Style
    db: str | None
    wants_help: bool
    wants_version: bool


def english_flag(word: str) -> str:
    flag, equals, value = word.partition("=")
    return _ENGLISH.get(fold(flag), flag) + equals + value if word.startswith("-") else word


def with_options(words: list[str], *options: str) -> list[str]:
    end = words.index("--") if "--" in words else len(words)
    return [*words[:end], *options, *words[end:]]


def split_globals(words: list[str], style: Style) -> Invocation:
    """Fills `style` in as it goes, so that even an error here is answered as was asked."""
    kept: list[str] = []
    found: dict[str, str] = {}
    remaining = iter(words)
    for word in remaining:
        flag, equals, value = english_flag(word).partition("=")
        if word == "--":
            kept += [word, *remaining]
        elif kept and english_flag(kept[-1]) == "--note":
            kept.append(word)
        elif flag in ("--db", "--lang"):
            found[flag] = value if equals else next(remaining, "")
        elif flag in ("--json", "--help", "--version") and not equals:
            found[flag] = flag
        else:
            kept.append(word)
    style.json = "--json" in found
    if "--lang" in found:
        style.language = LANGUAGE.read(found["--lang"])
    if found.get("--db") == "":
        raise Unusable("option-value", option="--db", usage="--db FILE")
    return Invocation(kept, style, found.get("--db"), "--help" in found, "--version" in found)


def parse(words: list[str], bulk: Any = None) -> tuple[Command, Phrase]:
    """`bulk` is what the command's file held when it was logged, and saves reading it again."""
    command, rest = catalogue.find(words)
    model = command.model
    try:
        values = split(model, rest)
    except Unusable as problem:
        problem.suggestions = problem.suggestions or catalogue.turned_round(words)
        raise
    if command.query and set(values) <= {slot.name for slot in slots(command.query)}:
        model = command.query
    for slot in slots(model):
        if slot.required and slot.name not in values:
            raise Unusable("missing-argument", wanted=Usage(model, slot), usage=Usage(model))
    if command.reader_name:
        values["bulk"] = command.read(values["file"]) if bulk is None else bulk
    try:
        return command, model(**values)
    except ValidationError:
        # Typed words are read by their kinds, so only a trailer's data can fail here.
        raise Unusable("bad-trailer") from None


def split(model: type[Phrase], words: list[str]) -> Data:
    """The words by field, still unread."""
    try:
        values, extra, _order = _parser(model)(_in_english(model, words))
    except typer.TyperException as error:
        option = getattr(error, "option_name", "")
        flags = [slot.flag for slot in slots(model) if slot.flag]
        if option.removeprefix("--") in flags:
            raise Unusable("option-value", option=option, usage=Usage(model)) from None
        option = next((word for word in words if english_flag(word).startswith(option)), option)
        if option[1:].isdigit():
            raise Unusable("negative-number", value=option) from None
        near = near_names(option, [f"--{name}" for flag in flags for name in (flag, OPTIONS[flag])])
        code = "unknown-option" if option.startswith("--") else "dashed-word"
        raise Unusable(code, near, command=model.words, option=option) from None
    if extra and (text := _lone_text(model)):
        values[text] = " ".join([values[text], *extra])
    elif extra:
        raise Unusable("extra-argument", word=extra[0], usage=Usage(model))
    return {name: value for name, value in values.items() if value not in (None, ())}


def _lone_text(model: type[Phrase]) -> str | None:
    """A command that takes nothing but text needs no quotes round it."""
    arguments = [slot for slot in slots(model) if slot.flag is None]
    return arguments[0].name if [type(slot.kind) for slot in arguments] == [Prose] else None


def _in_english(model: type[Phrase], words: list[str]) -> list[str]:
    translated: list[str] = []
    for index, word in enumerate(words):
        if word == "--":
            return translated + words[index:]
        is_value = bool(translated) and translated[-1] in valued_flags(model)
        translated.append(word if is_value else english_flag(word))
    return translated


@cache
def valued_flags(model: type[Phrase]) -> set[str]:
    return {f"--{slot.flag}" for slot in slots(model) if slot.flag and slot.kind}


@cache
def _parser(model: type[Phrase]) -> Callable[[list[str]], tuple[Data, list[str], Any]]:
    """Built once, and only for the command used: it costs more than judging the entry does."""

    def signed(**_values: Any) -> None:
        """Typer reads only its signature."""

    signed.__dict__["__signature__"] = Signature([_parameter(slot) for slot in slots(model)])
    app = typer.Typer(add_completion=False)
    app.command(model.words, add_help_option=False)(signed)
    command = typer.main.get_command(app)
    wraps_command = "command" in model.model_fields
    context = typer.Context(command, allow_interspersed_args=not wraps_command)
    return command.make_parser(context).parse_args


def _parameter(slot: Slot) -> Parameter:
    default = typer.Option(None, f"--{slot.flag}") if slot.flag else typer.Argument(None)
    hint = list[str] if slot.many else str if slot.kind else bool
    return Parameter(slot.name, Parameter.KEYWORD_ONLY, default=default, annotation=hint)
