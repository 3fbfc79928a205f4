"""The campaign's tables, for other programs."""

import csv
import io
import json
from collections.abc import Mapping, Sequence

from matchwar.campaign import Campaign
from matchwar.core.dates import dated
from matchwar.core.facts import to_json
from matchwar.ledger import FORMAT
from matchwar.reports.campaign.journal import entries

Rows = Sequence[Mapping[str, object]]


def tables(campaign: Campaign) -> dict[str, Rows]:
    """Read the live entries and every state table, as they are at one moment."""
    with campaign.for_long_work() as frozen:
        found: dict[str, Rows] = {"journal": entries(frozen), **frozen.tables()}
    return {name: [*map(_with_full_time, rows)] for name, rows in found.items()}


def _with_full_time(row: Mapping[str, object]) -> Mapping[str, object]:
    """Give a dated row its `precision`, as the last column."""
    if not isinstance(at := row.get("at"), str):
        return row
    return {**{key: row[key] for key in row if key != "precision"}, **dated(at)}


def as_json(campaign: Campaign) -> str:
    return json.dumps({"format": FORMAT, **tables(campaign)}, ensure_ascii=False, indent=1) + "\n"


def as_csv(rows: Rows, has_semicolons: bool) -> str:
    # Without the mark, Excel reads Russian names as noise.
    text = io.StringIO("\ufeff")
    text.seek(1)
    writer = csv.writer(text, delimiter=";" if has_semicolons else ",")
    writer.writerows(list(row) for row in rows[:1])
    writer.writerows([_cell(value, has_semicolons) for value in row.values()] for row in rows)
    return text.getvalue()


def _cell(value: object, has_decimal_comma: bool) -> object:
    """Write a value so that a spreadsheet takes it for what it is, and `=1+1` for text."""
    if isinstance(value, float) and has_decimal_comma:
        return str(value).replace(".", ",")
    if isinstance(value, list):
        return to_json(value)
    if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{value}"
    return value
