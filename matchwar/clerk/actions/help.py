"""Help for the commands, and the rulebook."""

from contextlib import suppress
from typing import Annotated

from matchwar.clerk import catalogue
from matchwar.clerk.context import Action, CommandContext, Rest
from matchwar.clerk.parsing import GLOBAL_OPTIONS
from matchwar.clerk.reply import Reply
from matchwar.core.errors import FileTrouble
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.phrase import Arg
from matchwar.elements.game import books
from matchwar.wording import help
from matchwar.wording.chapters import COMMANDS, GROUPS
from matchwar.wording.messages import Article, Section
from matchwar.wording.rulebook import lookup


class Help(Action):
    words = "help"
    access = Access.READ
    command: Rest = ()

    def perform(self, context: CommandContext) -> Reply:
        path, rest = catalogue.follow(self.command)
        if rest and path not in COMMANDS:
            catalogue.find(self.command)
        wanted = [c for c in COMMANDS.values() if f"{c.words} ".startswith(f"{path} ".lstrip())]
        data = {"commands": [help.described(command) for command in wanted]}
        options = GLOBAL_OPTIONS.values()
        if path in COMMANDS:
            in_card_game = path == "table" and _in_card_game(context)
            text = help.explained(COMMANDS[path], options, in_card_game=in_card_game)
        else:
            text = help.listed(GROUPS[path], wanted) if path else help.overview(options)
        return Reply.of(data, text)


def _in_card_game(context: CommandContext) -> bool:
    """Help opens no file, so only a campaign that is open already is asked."""
    if not context.opener.is_open:
        return False
    with context.campaign.reading() as world:
        return books.open_game(world) is not None


class Rules(Action):
    words = "rules"
    access = Access.READ
    topic: Arg[tuple[Annotated[str, Kind("WORD")], ...]] = ()

    def perform(self, context: CommandContext) -> Reply:
        found = self._found(context) if self.topic else lookup.ARTICLES
        rules = [lookup.describe(article) for article in found]
        return Reply.of(
            {"rules": rules}, lookup.explained(rules) if self.topic else lookup.contents()
        )

    def _found(self, context: CommandContext) -> list[Article]:
        from matchwar.wording.rulebook.search import search

        return search(" ".join(self.topic), _being_played(context))


def _being_played(context: CommandContext) -> tuple[Section, ...]:
    """Return the chapters of the game in hand, or none if there is no campaign to read."""
    with suppress(FileTrouble, OSError), context.campaign.reading() as world:
        return lookup.CARDS if books.open_game(world) else lookup.WAR
    return ()
