"""Help for the commands, and the rulebook."""

from typing import Annotated

from matchwar.clerk import catalogue
from matchwar.clerk.hearing import Action, Hearing, Rest
from matchwar.clerk.parsing import GLOBAL_OPTIONS
from matchwar.clerk.reply import Reply
from matchwar.core.access import Access
from matchwar.core.kinds import Kind
from matchwar.core.phrase import Arg
from matchwar.wording import help
from matchwar.wording.chapters import COMMANDS
from matchwar.wording.rulebook import lookup


class Help(Action):
    words = "help"
    access = Access.READ
    command: Rest = ()

    def perform(self, hearing: Hearing) -> Reply:
        path, rest = catalogue.follow(self.command)
        if rest and path not in COMMANDS:
            catalogue.find(self.command)
        wanted = [c for c in COMMANDS.values() if f"{c.words} ".startswith(f"{path} ".lstrip())]
        data = {"commands": [help.described(command) for command in wanted]}
        if path in COMMANDS:
            return Reply.of(data, help.explained(COMMANDS[path]))
        return Reply.of(data, [help.summaries(wanted)] if path else help.overview(GLOBAL_OPTIONS))


class Rules(Action):
    words = "rules"
    access = Access.READ
    topic: Arg[tuple[Annotated[str, Kind("WORD")], ...]] = ()

    def perform(self, hearing: Hearing) -> Reply:
        found = lookup.search(" ".join(self.topic)) if self.topic else lookup.ARTICLES
        rules = [lookup.describe(article) for article in found]
        return Reply.of(
            {"rules": rules}, lookup.explained(rules) if self.topic else lookup.contents()
        )
