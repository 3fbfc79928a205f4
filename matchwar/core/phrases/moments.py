"""Dates and times, as people write them in English and in Russian."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache

from matchwar.core.dates import LONG_AGO
from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import Kind
from matchwar.core.spelling.folding import fold

_LANGUAGES = ("en", "ru")
_MOST_WORDS = 9
"""As in "the 9th of June 2007 at 9:30 pm", with one to spare."""
_DAYS_AGO = {"today": 0, "сегодня": 0, "yesterday": 1, "вчера": 1}
_TWO_DAYS_AGO = ("позавчера", "day before yesterday")

_TIME = re.compile(
    r"(?P<day>.+?) (?:at |в )?(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d))?)?"
    r"(?: ?(?P<half>[ap])\.?m\.?| (?P<part>утра|дня|вечера|ночи))?"
)
_WEEKDAY = re.compile(r"(?P<last>last |прошл(?:ый|ая|ую|ое) )?(?P<name>\w+)\.?")
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|-?го|-?е)?"
_MONTH = r"(?P<month>[a-zа-я]{3,})\.?"
_YEAR = r"(?: (?P<year>\d{4}))?"
_NUMBERED_MONTH = r"(?P<month>\d\d?)"
_EITHER_ORDER = (
    rf"(?P<day>\d\d?)/{_NUMBERED_MONTH}(?:/(?P<year>\d\d|\d{{4}}))?",
    rf"(?P<day>\d\d?)-{_NUMBERED_MONTH}-(?P<year>\d{{4}})",
)
_ONE_ORDER = (
    rf"(?P<day>\d\d?)\.{_NUMBERED_MONTH}(?:\.(?P<year>\d\d|\d{{4}}))?",
    rf"(?P<year>\d{{4}})[-./]{_NUMBERED_MONTH}[-./](?P<day>\d\d?)",
    rf"{_DAY} (?:of )?{_MONTH}{_YEAR}",
    rf"{_MONTH} {_DAY}{_YEAR}",
)
_LONG_AGO = re.compile(r"long[- ]ago|(?:давным[- ])?давно")
_WHOLE_YEAR = r"(?P<year>[12]\d{3})"
_WHOLE_MONTH = (
    rf"{_WHOLE_YEAR}[-./]{_NUMBERED_MONTH}",
    rf"{_NUMBERED_MONTH}[-./]{_WHOLE_YEAR}",
    rf"{_MONTH}(?: {_WHOLE_YEAR})?",
)


class Moment(Kind):
    """A day with a time or without, a month, a year or `long-ago`. With dots the day is first."""

    def read(self, value: object) -> str:
        found = readings(str(value))
        if not found:
            raise Unusable("bad-date", value=str(value))
        if len(found) > 1:
            both = [moment.removesuffix(":00").removesuffix("T00:00") for moment in found]
            raise Unusable("ambiguous-date", both, value=str(value))
        return found[0]

    def in_russian(self, spelling: str) -> str:
        return "давно" if spelling == LONG_AGO else spelling


def readings(text: str) -> list[str]:
    """Return each date that the text may mean, as stored. Only one such as 9/6/2007 has two."""
    if moment := in_standard_form(text):
        return [moment.isoformat(timespec="seconds")]
    text = re.sub(r"^(?:on |in |во? )?(?:the )?", "", fold(text.replace(",", " ")))
    text = re.sub(r"(?<=\d) ?(?:год[ау]?|г\.?)(?= |$)", "", text)
    if rough := _rough(text, date.today()):
        return [rough]
    clock = time()
    if (timed := _TIME.fullmatch(text)) and (said := _time(timed)) is not None:
        text, clock = timed["day"], said
    return [datetime.combine(day, clock).isoformat() for day in _days(text, date.today())]


def in_standard_form(text: str) -> datetime | None:
    """Read an ISO date, 09.06.2007, today or yesterday, each with a 24-hour time or without."""
    day, _, clock = text.strip().partition(" ")
    if (ago := _DAYS_AGO.get(day.lower())) is not None:
        day = (date.today() - timedelta(ago)).isoformat()
    elif dotted := re.fullmatch(r"(\d\d?)\.(\d\d?)\.(\d{4})", day):
        day = f"{dotted[3]}-{dotted[2]:0>2}-{dotted[1]:0>2}"
    try:
        return datetime.fromisoformat(f"{day}T{clock:0>5}" if clock else day).replace(tzinfo=None)
    except ValueError:
        return None


def words_of_date(words: Sequence[str]) -> int:
    """Count how many of the first words make one date, taking as many as will. It may be none."""
    counts = range(min(len(words), _MOST_WORDS), 0, -1)
    return next((count for count in counts if readings(" ".join(words[:count]))), 0)


def _rough(text: str, today: date) -> str | None:
    """Read a month, a year or `long-ago`. With no year, a month is the latest up to today."""
    if _LONG_AGO.fullmatch(text):
        return LONG_AGO
    if re.fullmatch(_WHOLE_YEAR, text):
        return text
    for form in _WHOLE_MONTH:
        said = re.fullmatch(form, text)
        if said and (first := _day(said["year"], _month(said["month"]), 1, today)):
            return f"{first:%Y-%m}"
    return None


def _time(said: re.Match[str]) -> time | None:
    hour, half = int(said["hour"]), said["half"] or said["part"]
    if half and 1 <= hour <= 12:
        is_late = half in ("p", "дня", "вечера") or (half == "ночи" and 9 <= hour < 12)
        hour = hour % 12 + 12 * is_late
    elif half or not said["minute"]:
        return None
    try:
        return time(hour, int(said["minute"] or 0), int(said["second"] or 0))
    except ValueError:
        return None


def _days(text: str, today: date) -> list[date]:
    if (ago := 2 if text in _TWO_DAYS_AGO else _DAYS_AGO.get(text)) is not None:
        return [today - timedelta(ago)]
    for form in (*_ONE_ORDER, *_EITHER_ORDER):
        if said := re.fullmatch(form, text):
            day, month = int(said["day"]), _month(said["month"])
            orders = [(month, day), (day, month)] if form in _EITHER_ORDER else [(month, day)]
            days = (_day(said["year"], *order, today) for order in dict.fromkeys(orders))
            return [day for day in days if day]
    if (said := _WEEKDAY.fullmatch(text)) and said["name"] in _weekdays():
        ago = (today.weekday() - _weekdays()[said["name"]]) % 7
        return [today - timedelta(ago or (7 if said["last"] else 0))]
    return []


def _day(year: str | None, month: int, day: int, today: date) -> date | None:
    """Return that day if there is one. With no year, it is the latest up to today."""
    with suppress(ValueError):
        if year:
            full = datetime.strptime(year, "%y").year if len(year) == 2 else int(year)
            return date(full, month, day)
    # The last 29 February may be eight years back.
    for past in () if year else range(today.year, today.year - 9, -1):
        with suppress(ValueError):
            if (found := date(past, month, day)) <= today:
                return found
    return None


def _month(word: str) -> int:
    """Return the number of a month, from its digits or its name's beginning, or else 0."""
    if word.isdecimal():
        return int(word)
    return next((number for name, number in _months().items() if name.startswith(word)), 0)


@cache
def _months() -> dict[str, int]:
    from babel import Locale

    names = {
        fold(name): number
        for language in _LANGUAGES
        for context in ("format", "stand-alone")
        for number, name in Locale(language).months[context]["wide"].items()
    }
    # Babel has no prepositional case, as in "в июне".
    return names | {re.sub("[ая]$", "е", name): number for name, number in names.items()}


@cache
def _weekdays() -> dict[str, int]:
    from babel import Locale

    names = {
        fold(name): number
        for language in _LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in Locale(language).days["format"][width].items()
    }
    # Babel has no accusative, as in "в пятницу".
    return names | {re.sub("а$", "у", name): number for name, number in names.items()}
