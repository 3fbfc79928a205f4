"""The list of commands, and each one explained."""

from collections.abc import Iterable, Iterator

from matchwar import index
from matchwar.core.phrases.kinds import Keyword
from matchwar.core.phrases.phrase import Slot, slots
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.campaign import prompt
from matchwar.wording.chapters import CHAPTERS, OPTIONS, option_meaning
from matchwar.wording.language import N_
from matchwar.wording.messages import Command
from matchwar.wording.pasting import pasteable_line
from matchwar.wording.retyping import option, retyped
from matchwar.wording.sentences import _
from matchwar.wording.usage import slot_usage, usage

_LABELS = {
    "FORCE": N_("FORCE is a box, or a player for their reserve."),
    "WHO": N_("WHO is a hero, or a box or player for one of their unnamed matches."),
    "CELL": N_("CELL is C3, 3.3, a fortress's name, or Paris:citadel."),
    "CELL[=N]": N_("CELL is C3, 3.3 or a fortress's name. C3=2 puts two boxes there."),
    "CARD": N_("CARD is a name, or Name:level[:element][,trait]..., which defines it."),
    "SPEC": N_(
        "SPEC is a card, or level[:element], and then [,trait]... A trait may be a class, a "
        "strike, an effect or native."
    ),
    "SCORE": N_("SCORE is 3:2, 3-2 or 32."),
}


def described(command: Command) -> dict[str, object]:
    model = index.model_of(command.words)
    return {
        "command": command.words,
        "summary": _(command.summary),
        "usage": usage(model),
        "options": [option(slot.flag, command.words) for slot in slots(model) if slot.flag],
        "example": _(command.example),
    }


def summaries(commands: Iterable[Command]) -> Grid:
    return Grid(["", ""], [[f"  {retyped(c.words):22}", _(c.summary)] for c in commands])


def overview(global_options: Iterable[Slot]) -> Iterator[Block]:
    yield _("matchwar: clerk and referee for the match war and War of the Elements.")
    for chapter in CHAPTERS:
        if chapter.commands:
            yield from ("", _(chapter.title), summaries(chapter.commands))
    yield from ("", _("With any command"))
    yield Grid(
        ["", ""],
        [
            [f"  {slot_usage(slot, ''):22}", _(OPTIONS[slot.name].meaning)]
            for slot in global_options
        ],
    )
    yield from ("", _("For a command's options and an example: `matchwar help skirmish`."))


def explained(command: Command, *, in_card_game: bool = False) -> Iterator[Block]:
    model = index.model_of(command.words)
    yield _("Usage: matchwar {usage}", usage=usage(model))
    yield _(command.summary)
    for kind in {slot.kind.label: slot.kind for slot in slots(model) if slot.kind}.values():
        if isinstance(kind, Keyword):
            yield _("{label:term}: {choices:keywords}.", label=kind.label, choices=kind.russian)
        elif kind.label in _LABELS:
            yield _(_LABELS[kind.label])
    if command.words == "table":
        yield from ("", prompt.short_forms(in_card_game=in_card_game))
    options = [
        [f"  {slot_usage(slot, command.words)}", _(option_meaning(command.words, slot.flag))]
        for slot in slots(model)
        if slot.flag
    ]
    if options:
        yield from ("", Grid(["", ""], options))
    yield from ("", _("Example: matchwar {example}", example=pasteable_line(_(command.example))))
