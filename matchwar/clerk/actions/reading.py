"""Reading the journal, and what it adds up to."""

from typing import Annotated

from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.reply import Reply, to_report
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import Kind, Some, Whole
from matchwar.core.phrases.phrase import Arg
from matchwar.reports.campaign.journal import entries
from matchwar.wording.campaign import journal


class Subject(Kind):
    """Anything that entries may be about. The report looks it up."""

    names_card = True


class Log(Action):
    words = "log"
    access = Access.READ
    all: bool = False
    about: Annotated[str, Subject("WHO")] | None = None
    last: Some | None = None

    def perform(self, context: CommandContext) -> Reply:
        last = self.last or (None if self.all else context.caller.log_lines)
        # What the table has taken back is not for those who only watch.
        plays = Access.WRITE in context.caller.may
        found = entries(
            context.campaign,
            withdrawn=self.all and plays,
            amended=plays,
            about=self.about,
            last=last,
        )
        return Reply.of({"entries": found}, journal.log(found))


class Standings(Action):
    words = "standings"
    access = Access.READ

    def perform(self, context: CommandContext) -> Reply:
        from matchwar.reports.campaign.standings import standings
        from matchwar.wording.campaign.standings import standings as view

        report = standings(context.campaign)
        return to_report(report, view(report))


class Stats(Action):
    words = "stats"
    access = Access.READ

    def perform(self, context: CommandContext) -> Reply:
        from matchwar.reports.campaign.stats import stats
        from matchwar.wording.campaign.stats import stats as view

        report = stats(context.campaign)
        return Reply.of(report, view(report))


class Recap(Action):
    words = "recap"
    access = Access.READ
    evening: Arg[Annotated[int, Whole(1, 10**9, "EVENING")] | None] = None

    def perform(self, context: CommandContext) -> Reply:
        from matchwar.reports.campaign.evenings.recap import recap
        from matchwar.wording.campaign.recap import recap as view

        with context.campaign.for_long_work() as frozen:
            lines = view(recap(frozen, self.evening))
        return Reply.of({"lines": lines}, lines)
