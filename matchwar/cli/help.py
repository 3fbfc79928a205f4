"""Help for the commands, and the rulebook."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.cli import catalogue
from matchwar.cli.command import Action, Command, Rest
from matchwar.cli.options import GLOBAL_OPTIONS, describe_option
from matchwar.cli.session import Reply, Session
from matchwar.core.facts import Data
from matchwar.core.kinds import Keyword, Kind
from matchwar.core.phrase import Arg, slots
from matchwar.wording import phrasebook
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.campaign import prompt
from matchwar.wording.language import N_
from matchwar.wording.retyping import retyped
from matchwar.wording.rulebook import lookup
from matchwar.wording.sentences import _, term
from matchwar.wording.usage import Usage, slot_usage

_MEANINGS = {
    "FORCE": N_("FORCE is a box, or a player for their reserve."),
    "WHO": N_("WHO is a hero, or a box or player for one of their unnamed matches."),
    "CELL": N_("CELL is C3, 3.3, a fortress's name, or Paris:citadel."),
    "CARD": N_("CARD is a name, or Name:level[:element][,trait]..., which defines it."),
    "SPEC": N_(
        "SPEC is level[:element][,trait]... A trait may be a class, a strike, an effect or native."
    ),
    "SCORE": N_("SCORE is 3:2, 3-2 or 32."),
}


class Help(Action):
    words = "help"
    command: Rest = ()

    def perform(self, session: Session) -> Reply:
        path, rest = catalogue.follow(list(self.command))
        if rest and path not in catalogue.COMMANDS:
            catalogue.find(list(self.command))
        wanted = [
            c for c in catalogue.COMMANDS.values() if f"{c.words} ".startswith(f"{path} ".lstrip())
        ]

        def text() -> Iterator[Block]:
            if path in catalogue.COMMANDS:
                return _explained(wanted[0])
            return iter([_summaries(wanted)]) if path else _overview()

        return Reply(lambda: {"commands": [_described(command) for command in wanted]}, text)


def _described(command: Command) -> Data:
    return {
        "command": command.words,
        "summary": _(command.summary),
        "usage": str(Usage(command.model)),
        "options": [phrasebook.option(slot.flag) for slot in slots(command.model) if slot.flag],
        "example": _(command.example),
    }


def _summaries(commands: list[Command]) -> Grid:
    return Grid(["", ""], [[f"  {retyped(c.words):22}", _(c.summary)] for c in commands])


def _overview() -> Iterator[Block]:
    yield _("matchwar: clerk and referee for the match war and War of the Elements.")
    for title, commands in catalogue.SECTIONS.items():
        yield from ("", _(title), _summaries(list(commands)))
    yield from ("", _("With any command"))
    yield Grid(
        ["", ""],
        [
            [f"  {phrasebook.option(flag) + ' ' + term(label):22}", _(meaning)]
            for flag, label, meaning in GLOBAL_OPTIONS
        ],
    )
    yield from ("", _("For a command's options and an example: `matchwar help skirmish`."))


def _explained(command: Command) -> Iterator[Block]:
    all_slots = slots(command.model)
    yield _("Usage: matchwar {usage}", usage=Usage(command.model))
    yield _(command.summary)
    for kind in {slot.kind.label: slot.kind for slot in all_slots if slot.kind}.values():
        if isinstance(kind, Keyword):
            yield _("{label:term}: {choices:keywords}.", label=kind.label, choices=kind.russian)
        elif kind.label in _MEANINGS:
            yield _(_MEANINGS[kind.label])
    if command.words == "table":
        yield from ("", prompt.short_forms())
    if options := [slot for slot in all_slots if slot.flag]:
        yield ""
        yield Grid(
            ["", ""],
            [[f"  {slot_usage(s)}", _(describe_option(command.words, s))] for s in options],
        )
    yield from ("", _("Example: matchwar {example}", example=_(command.example)))


class Rules(Action):
    words = "rules"
    topic: Arg[tuple[Annotated[str, Kind("WORD")], ...]] = ()

    def perform(self, session: Session) -> Reply:
        found = lookup.search(" ".join(self.topic)) if self.topic else lookup.ARTICLES

        def rules() -> list[Data]:
            return [lookup.describe(article) for article in found]

        return Reply(
            lambda: {"rules": rules()},
            lambda: lookup.explained(rules()) if self.topic else lookup.contents(),
        )
