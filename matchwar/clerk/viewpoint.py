"""What a caller at another device knew as they gave a command."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from matchwar.campaign import Event


class Viewpoint(NamedTuple):
    seen: int | None = None
    """The tick on their screen."""
    again: bool = False
    """Whether they mean it even if somebody has just logged the same."""
    sender: str | None = None
    """Their device."""
    campaign: str | None = None
    """The id of the campaign that they think they are playing."""
    ago: timedelta = timedelta()
    """How long the command has been on its way."""

    def is_anothers(self, event: Event) -> bool:
        """Say whether somebody else made a change. Of two who are unknown, assume so."""
        return self.sender is None or event.sender != self.sender

    def is_unseen(self, event: Event) -> bool:
        return self.seen is not None and event.tick > self.seen

    def is_within(self, span: timedelta, event: Event) -> bool:
        """Say whether a change was made no longer than so before the command was given."""
        return event.made_at is not None and event.made_at > datetime.now(UTC) - self.ago - span
