"""An entry's date, which may be known only roughly.

It is stored no more exactly than it was given: `2007-06-09T21:30:00`, `2007-06`, `2007` or
`long-ago`. A day with no time is stored as its midnight. The clock never gives a whole minute, so
that its times are told from those that the table gave.
"""

from typing import Literal, Self, TypedDict

Precision = Literal["time", "day", "month", "year", "long-ago"]

LONG_AGO = "long-ago"
MIDNIGHT = "T00:00:00"
_WHOLE_MINUTE = ":00"
_EARLIEST = f"0001-01-01{MIDNIGHT}"
_ROUGH: dict[int, Precision] = {len("2007"): "year", len("2007-06"): "month"}


class FullTime(str):
    """The first second of a stored date. It remembers how exactly that date is known."""

    __slots__ = ("precision",)
    precision: Precision

    def __new__(cls, stored: str) -> Self:
        full = super().__new__(cls, first_second(stored))
        full.precision = precision_of(stored)
        return full


class Dated(TypedDict):
    at: str
    precision: Precision


def dated(at: str) -> Dated:
    """Give the keys by which a report tells a date."""
    full = FullTime(at)
    return {"at": full, "precision": full.precision}


def precision_of(at: str) -> Precision:
    if isinstance(at, FullTime):
        return at.precision
    if at == LONG_AGO:
        return "long-ago"
    return _ROUGH.get(len(at)) or ("day" if at.endswith(MIDNIGHT) else "time")


def from_clock(time: str) -> str:
    """Give a time that the clock shows as it is stored."""
    return f"{time[:-2]}01" if time.endswith(_WHOLE_MINUTE) else time


def is_from_clock(at: str) -> bool:
    return "T" in at and not at.endswith(_WHOLE_MINUTE)


def first_second(at: str) -> str:
    if at == LONG_AGO:
        return _EARLIEST
    return at + _EARLIEST[len(at) :] if at[:4].isdecimal() else at


def as_stored(full: str, precision: Precision) -> str:
    """Cut a full time down to what is known of it."""
    known = {"long-ago": LONG_AGO, "year": full[:4], "month": full[:7], "day": full[:10] + MIDNIGHT}
    return known.get(precision, full)
