"""The date that `date` gives to new entries, while the past is being entered."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from matchwar.ledger.file import CampaignFile

_SETTING = "date"
_LAPSE = timedelta(hours=6)


def in_force(file: CampaignFile) -> str | None:
    """Read the date, unless it has lain unused for six hours."""
    at, _, used = (file.setting(_SETTING) or "").partition(" ")
    with suppress(ValueError):
        if abs(datetime.now(UTC) - datetime.fromisoformat(used)) < _LAPSE:
            return at
    return None


def keep(file: CampaignFile, at: str | None) -> None:
    """Set the date for six hours from now, or with None go back to the clock."""
    file.set_setting(_SETTING, at and f"{at} {datetime.now(UTC).isoformat(timespec='seconds')}")
