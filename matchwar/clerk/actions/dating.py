"""Entering the past."""

from datetime import date
from typing import Annotated

from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.reply import Reply
from matchwar.core.dates import MIDNIGHT, dated
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.moments import Moment
from matchwar.core.phrases.phrase import Arg
from matchwar.wording.campaign import dating


class Date(Action):
    words = "date"
    access = Access.WRITE | Access.PAST
    day: Arg[Annotated[str, Moment("DATE")] | None] = None

    def perform(self, context: CommandContext) -> Reply:
        if self.day:
            is_today = self.day == f"{date.today()}{MIDNIGHT}"
            context.campaign.set_past_date(None if is_today else self.day)
        at = context.campaign.past_date
        return Reply.of(dated(at) if at else {"at": None, "precision": None}, [dating.holding(at)])
