"""Reading the journal, and what it adds up to."""

from typing import Annotated

from matchwar.clerk.hearing import Action, Hearing
from matchwar.clerk.reply import Reply
from matchwar.core.access import Access
from matchwar.core.kinds import Kind, Some, Whole
from matchwar.core.phrase import Arg
from matchwar.reports.journal import entries
from matchwar.wording.campaign import journal


class Log(Action):
    words = "log"
    access = Access.READ
    all: bool = False
    about: Annotated[str, Kind("WHO")] | None = None
    last: Some | None = None

    def perform(self, hearing: Hearing) -> Reply:
        last = self.last or (None if self.all else hearing.caller.room)
        # What the table has taken back is not for those who only watch.
        plays = Access.WRITE in hearing.caller.may
        found = entries(
            hearing.campaign,
            withdrawn=self.all and plays,
            amended=plays,
            about=self.about,
            last=last,
        )
        return Reply.of({"entries": found}, journal.log(found))


class Standings(Action):
    words = "standings"
    access = Access.READ

    def perform(self, hearing: Hearing) -> Reply:
        from matchwar.reports.standings import standings
        from matchwar.wording.campaign.standings import standings as view

        report = standings(hearing.campaign)
        return Reply.of(report, view(report))


class Stats(Action):
    words = "stats"
    access = Access.READ

    def perform(self, hearing: Hearing) -> Reply:
        from matchwar.reports.stats import stats
        from matchwar.wording.campaign.stats import stats as view

        report = stats(hearing.campaign)
        return Reply.of(report, view(report))


class Recap(Action):
    words = "recap"
    access = Access.READ
    evening: Arg[Annotated[int, Whole(1, 10**9, "EVENING")] | None] = None

    def perform(self, hearing: Hearing) -> Reply:
        from matchwar.reports.recap import recap
        from matchwar.wording.campaign.recap import recap as view

        with hearing.campaign.for_long_work() as frozen:
            lines = view(recap(frozen, self.evening))
        return Reply.of({"lines": lines}, lines)
