"""The list of commands, and each one explained."""

from collections.abc import Iterable, Iterator

from matchwar import index
from matchwar.core.phrases.kinds import COMMAND, Keyword
from matchwar.core.phrases.phrase import Slot, slots
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.campaign import prompt
from matchwar.wording.chapters import CHAPTERS, COMMANDS, GROUPS, option_meaning
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group
from matchwar.wording.pasting import pasteable_line
from matchwar.wording.retyping import option, retyped
from matchwar.wording.sentences import _, term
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


def overview(global_options: Iterable[Slot]) -> Iterator[Block]:
    """Name every first word on one screen: an evening's commands, the groups, and then the rest."""
    alone = [command for words, command in COMMANDS.items() if " " not in words]
    groups = [group for words, group in GROUPS.items() if " " not in words]
    others = ", ".join(retyped(command.words) for command in alone if not command.is_everyday)
    yield _("matchwar: clerk and referee for the match war and War of the Elements.")
    yield _summaries(_("An evening's play"), [one for one in alone if one.is_everyday])
    yield _summaries(_("Groups of commands"), groups)
    yield Grid([""], [[others]], _("Other commands"))
    options = ", ".join(slot_usage(slot, "") for slot in global_options)
    yield _("With any command: {options}.", options=options)
    yield _("More: `matchwar help skirmish`, `matchwar help prisoners`, `matchwar help help`.")


def listed(group: Group, commands: list[Command]) -> Iterator[Block]:
    """List a group's commands, with a panel for each chapter that has any."""
    typed = f"{retyped(group.words)} {term(COMMAND.label)}"
    yield _("Usage: matchwar {usage}", usage=typed)
    yield _(group.summary)
    for chapter in CHAPTERS:
        if own := [command for command in chapter.commands if command in commands]:
            yield _summaries(_(chapter.title), own)
    yield _example(commands[0])


def _summaries(title: str, named: Iterable[Command | Group]) -> Grid:
    return Grid(["", ""], [[retyped(one.words), _(one.summary)] for one in named], title)


def explained(
    command: Command, global_options: Iterable[Slot], *, in_card_game: bool
) -> Iterator[Block]:
    """Explain a command's words and options, and end with an example."""
    model = index.model_of(command.words)
    yield _("Usage: matchwar {usage}", usage=usage(model))
    yield _(command.summary)
    for kind in {slot.kind.label: slot.kind for slot in slots(model) if slot.kind}.values():
        if isinstance(kind, Keyword):
            yield _("{label:term}: {choices:keywords}.", label=kind.label, choices=kind.russian)
        elif kind.label in _LABELS:
            yield _(_LABELS[kind.label])
    if command.words == "table":
        yield from ("", prompt.short_forms(in_card_game=in_card_game), "")
    if command.words == "help":
        yield _options(_("With any command"), global_options)
    if options := [slot for slot in slots(model) if slot.flag]:
        yield _options(_("Options"), options, command.words)
    yield _example(command)


def _options(title: str, options: Iterable[Slot], words: str = "") -> Grid:
    rows = [[slot_usage(slot, words), _(option_meaning(words, str(slot.flag)))] for slot in options]
    return Grid(["", ""], rows, title)


def _example(command: Command) -> str:
    return _("Example: matchwar {example}", example=pasteable_line(_(command.example)))
