from datetime import date

import pytest

from matchwar.core.errors import Unusable
from matchwar.core.phrases import moments

read = moments.Moment("DATE").read


@pytest.fixture(autouse=True)
def _on_a_friday(monkeypatch):
    class Friday(date):
        @classmethod
        def today(cls):
            return date(2025, 3, 14)

    monkeypatch.setattr(moments, "date", Friday)


SPELLINGS = {
    "2007-06-09T00:00:00": "2007-06-09|20070609|09.06.2007|9.6.07|2007/6/9|9 июня 2007"
    "|9 июня 2007 г.|9-го Июня 2007 года|June 9, 2007|9 Jun 2007|the 9th of June 2007|9.6.07г.",
    "2007-06-09T21:30:00": "2007-06-09 21:30|2007-06-09T21:30+03:00|9.6.07 21:30"
    "|9 июня 2007 г. в 21:30|June 9, 2007, 9:30 pm|2007-06-09 at 9:30PM|9.6.07 в 9:30 вечера",
    "2007-06-25T00:00:00": "25/6/2007|6/25/07|25-06-2007|25.6.07 12 am",
    "1998-05-05T00:00:00": "5/5/98|5 мая 1998|5 май 1998",
    "2024-06-09T00:00:00": "9 июня|June 9|9.6",
    "2024-02-29T00:00:00": "29 февраля|29 февр.",
    "2025-03-14T00:00:00": "14 марта|today|пятница|в пятницу|пт|on Friday",
    "2025-03-12T00:00:00": "позавчера|в среду|last Wednesday|Wed",
    "2025-03-11T09:05:00": "во вторник в 9:05",
    "2025-03-07T00:00:00": "last Friday|в прошлую пятницу",
    "2007-05": "2007-05|05.2007|5/2007|May 2007|in May 2007|май 2007|в мае 2007 года",
    "2024-06": "June|в июне",
    "2003": "2003|in 2003|2003 г.|в 2003 году",
    "long-ago": "long-ago|Long ago|давно|давным-давно",
}


@pytest.mark.parametrize("moment", SPELLINGS)
def test_a_date_is_read_as_people_write_it(moment):
    spellings = SPELLINGS[moment].split("|")
    assert {text: read(text) for text in spellings} == dict.fromkeys(spellings, moment)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "9",
        "2007-13",
        "0000",
        "31.02.25",
        "30 февраля",
        "9 июнч 2007",
        "13/13/2007",
        "пт 25:00",
        "пт 13 pm",
    ],
)
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Unusable, match="bad-date"):
        read(text)


def test_an_ambiguous_date_shows_both_readings_in_a_form_that_works(table):
    error = table.ask("note Rain --when 9/6/2007 21:30")["error"]
    assert error["code"] == "ambiguous-date"
    assert all(reading in error["message"] for reading in error["suggestions"])
    assert [*map(read, error["suggestions"])] == ["2007-06-09T21:30:00", "2007-09-06T21:30:00"]


@pytest.mark.parametrize(
    ("command", "at"),
    [
        ("note Rain --when 9 июня 2007", "2007-06-09T00:00:00"),
        ("note --когда June 9, 2007 9:30 pm Rain", "2007-06-09T21:30:00"),
        ("skirmish Ann-1 Bob-1 --when 9 июня 32 --force", "2024-06-09T00:00:00"),
        ("duel Bread Crumb --force --when вчера в 21:30", "2025-03-13T21:30:00"),
        ("note --when 2007-06-09 21:30 was late", "2007-06-09T00:00:00"),
        ("amend 5 --when 9 июня 2007", "2007-06-09T00:00:00"),
    ],
)
def test_a_date_needs_no_quotes(armies, command, at):
    armies.play(command)
    assert at in [entry["at"] for entry in armies.ask("log")["entries"]]
