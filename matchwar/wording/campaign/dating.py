"""What is said while the past is being entered."""

from matchwar.wording.sentences import _


def holding(at: str | None) -> str:
    if at:
        return _("The date holds until six hours pass with no entry.")
    return _("New entries get today's date.")


def reminder(at: str) -> str:
    return _("New entries are dated {at:day}. Type `date today` to stop.", at=at)
