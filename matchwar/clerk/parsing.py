"""From words to a phrase, with no campaign and no file.

The model's Typer command splits options from arguments, and the model reads each value.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise, takewhile

import typer
from pydantic import ValidationError

from matchwar import index
from matchwar.clerk import catalogue
from matchwar.clerk.commands import Given, command_of
from matchwar.core.errors import Unusable
from matchwar.core.phrases.importing import FromFile
from matchwar.core.phrases.kinds import FileKind, Keyword, Prose
from matchwar.core.phrases.moments import Moment, in_standard_form, words_of_date
from matchwar.core.phrases.phrase import Phrase, Slot, slots
from matchwar.core.spelling.folding import fold, near_names
from matchwar.wording.chapters import ENGLISH_FLAGS, russian_flag
from matchwar.wording.usage import slot_usage, usage

COMPLETING = "_MATCHWAR_COMPLETE"
"""The variable by which a shell asks for completions."""
LANGUAGE = Keyword("en|ru", {"en": "англ|английский", "ru": "ру|рус|русский"})
GLOBAL_OPTIONS = {
    f"--{flag}": Slot(flag, flag, kind, many=False, required=False, default=None)
    for flag, kind in (
        *(("db", FileKind("FILE")), ("lang", LANGUAGE)),
        *(("json", None), ("help", None), ("version", None)),
    )
}
"""The options that belong to no command."""
ONCE = {"--class", "--element"}

_ENGLISH = {"-h": "--help"} | {
    fold(f"--{spelling}"): f"--{flag}"
    for russian, flag in ENGLISH_FLAGS.items()
    for spelling in (flag, russian)
}


def english_flag(word: str) -> str:
    flag, equals, value = word.partition("=")
    return _ENGLISH.get(fold(flag), flag) + equals + value if word.startswith("-") else word


def with_options(words: list[str], *options: str) -> list[str]:
    end = words.index("--") if "--" in words else len(words)
    return [*words[:end], *options, *words[end:]]


def split_globals(words: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """Take the global options out of the words. Their values are left unread."""
    kept: list[str] = []
    found: dict[str, str] = {}
    remaining = iter(words)
    for word in remaining:
        flag, equals, value = english_flag(word).partition("=")
        slot = GLOBAL_OPTIONS.get(flag)
        if word == "--":
            kept += [word, *remaining]
        elif not slot or (equals and not slot.kind) or english_flag("".join(kept[-1:])) == "--note":
            kept.append(word)
        else:
            found[flag] = value if equals or not slot.kind else next(remaining, "")
    return kept, found


def implied(words: list[str], flags: Mapping[str, str]) -> list[str]:
    """Return the command that a line's words and global options ask for."""
    return ["help", *words] if "--help" in flags else words or ["status"]


def parse(words: Sequence[str], bulk: object = None) -> Phrase:
    """Read a command. `bulk` is what its file holds, if that is known already.

    A repeatable option takes several values only if the line does not parse with one for each.
    """
    path, rest = catalogue.find(words)
    spread = _spread(index.model_of(path), rest)
    try:
        phrase = _read(path, rest, bulk)
    except Unusable as problem:
        if spread is None:
            raise _with_suggestion(problem, words) from None
        try:
            return _read(path, spread, bulk)
        except Unusable as other:
            raise other if problem.code == "extra-argument" else problem from None
    if spread and phrase.has_strays():
        with suppress(Unusable):
            return _read(path, spread, bulk)
    return phrase


def _with_suggestion(problem: Unusable, words: Sequence[str]) -> Unusable:
    if problem.code in ("extra-argument", "unknown-option", "dashed-word"):
        problem.suggestions = problem.suggestions or catalogue.turned_round(words)
    return problem


def _spread(model: type[Phrase], words: list[str]) -> list[str] | None:
    """Turn `--also A B` into `--also A --also B`. None if no option has such a run of words."""
    repeatable = {f"--{slot.flag}" for slot in slots(model) if slot.flag and slot.many}
    spread: list[str] = []
    flag = ""
    for word in (english := _in_english(model, words)):
        is_value = bool(spread) and spread[-1] in valued_flags(model)
        if word.startswith("-") and not is_value and flag != "--":
            flag = word.partition("=")[0]
        elif flag in repeatable and not is_value:
            spread.append(flag)
        spread.append(word)
    return None if spread == english else spread


def _read(path: str, words: list[str], bulk: object) -> Phrase:
    model = index.model_of(path)
    given = split(model, words)
    _require_once(model, words)
    if path in index.QUERIES:
        query = index.load(index.QUERIES[path])
        model = query if given.keys() <= query.model_fields.keys() else model
    for slot in slots(model):
        if slot.required and slot.name not in given:
            raise Unusable("missing-argument", wanted=slot_usage(slot, path), usage=usage(model))
    if bulk is not None and issubclass(model, FromFile):
        given["bulk"] = bulk
    try:
        return model.model_validate(given)
    except ValidationError:
        # Typed words are read by their kinds, so only a trailer's data can fail here.
        raise Unusable("bad-trailer") from None


def _require_once(model: type[Phrase], words: list[str]) -> None:
    """Refuse two classes or two elements. Any other option that is given twice keeps its last."""
    for flag in ONCE & valued_flags(model):
        pairs = pairwise(part for word in _in_english(model, words) for part in _parted(word))
        values = list(dict.fromkeys(fold(value) for option, value in pairs if option == flag))
        if values[1:]:
            raise Unusable("option-twice", option=flag, values=values)


def _parted(word: str) -> list[str]:
    return word.split("=", 1) if word.startswith("--") else [word]


def split(model: type[Phrase], words: list[str]) -> Given:
    try:
        english = _in_english(model, words)
        given, extra = command_of(model).split(_with_whole_dates(model, english))
        if extra and not _lone_text(model):
            given, extra = command_of(model).split(_with_whole_dates(model, english, greedy=True))
    except typer.TyperException as error:
        raise _bad_option(model, words, getattr(error, "option_name", "")) from None
    if extra and (text := _lone_text(model)):
        given[text] = " ".join([str(given[text]), *extra])
    elif extra:
        raise Unusable("extra-argument", word=extra[0], usage=usage(model))
    return given


def _bad_option(model: type[Phrase], words: list[str], option: str) -> Unusable:
    flags = [slot.flag for slot in slots(model) if slot.flag]
    if option.removeprefix("--") in flags:
        return Unusable("option-value", option=option, usage=usage(model))
    option = next((word for word in words if english_flag(word).startswith(option)), option)
    if option[1:].isdigit():
        return Unusable("negative-number", value=option)
    spellings = [name for flag in flags for name in (flag, russian_flag(flag, model.words))]
    near = near_names(option, [f"--{name}" for name in spellings])
    return Unusable(
        "unknown-option" if option.startswith("--") else "dashed-word",
        near,
        command=model.words,
        option=option,
    )


def _lone_text(model: type[Phrase]) -> str | None:
    """Name the field of a command that takes nothing but text or a date, which needs no quotes."""
    arguments = [slot for slot in slots(model) if slot.flag is None]
    kinds = [type(slot.kind) for slot in arguments]
    return arguments[0].name if kinds in ([Prose], [Moment]) else None


def _in_english(model: type[Phrase], words: list[str]) -> list[str]:
    translated: list[str] = []
    for place, word in enumerate(words):
        if word == "--":
            return translated + words[place:]
        is_value = bool(translated) and translated[-1] in valued_flags(model)
        translated.append(word if is_value else english_flag(word))
    return translated


def _with_whole_dates(model: type[Phrase], words: list[str], *, greedy: bool = False) -> list[str]:
    """Join the words of a date that has no quotes, as in `--when 9 июня 2007`.

    After a standard date 10:12 may be a score or a note, so it is a time only if `greedy`.
    """
    joined: list[str] = []
    rest = list(words)
    while rest and rest[0] != "--":
        joined.append(rest.pop(0))
        if rest and joined[-1] in _date_flags(model) and (greedy or not in_standard_form(rest[0])):
            count = words_of_date(list(takewhile(lambda word: word[:1] != "-", rest))) or 1
            rest[:count] = [" ".join(rest[:count])]
    return joined + rest


@cache
def _date_flags(model: type[Phrase]) -> set[str]:
    return {f"--{s.flag}" for s in slots(model) if s.flag and isinstance(s.kind, Moment)}


def arguments_and_options(model: type[Phrase], words: list[str]) -> tuple[list[str], list[str]]:
    """Part a command's words. The options come with their values, and with all from `--` on."""
    words = _with_whole_dates(model, _in_english(model, words))
    arguments: list[str] = []
    options: list[str] = []
    for place, word in enumerate(words):
        is_option = (word[:1] == "-" and word != "-") or is_value(model, words, place)
        (options if is_option or "--" in options else arguments).append(word)
    return arguments, options


def is_value(model: type[Phrase], words: Sequence[str], place: int) -> bool:
    """Say whether a word belongs to the option before it, as the 32 in `--note 32` does."""
    return place > 0 and english_flag(words[place - 1]) in valued_flags(model)


@cache
def valued_flags(model: type[Phrase]) -> set[str]:
    return {f"--{slot.flag}" for slot in slots(model) if slot.flag and slot.kind}
