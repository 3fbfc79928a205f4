"""The campaign's tables, for other programs."""

import csv
import io
import json
from typing import Any

from matchwar.campaign import Campaign
from matchwar.core.facts import Data, to_json
from matchwar.ledger.migrations import FORMAT
from matchwar.reports.journal import entries


def tables(campaign: Campaign) -> dict[str, list[Data]]:
    with campaign.reading():
        return {"journal": entries(campaign, withdrawn=True), **campaign.tables()}


def as_json(campaign: Campaign) -> str:
    return json.dumps({"format": FORMAT, **tables(campaign)}, ensure_ascii=False, indent=1) + "\n"


def as_csv(rows: list[Data]) -> str:
    # Without the mark, Excel reads Russian names as noise.
    text = io.StringIO("\ufeff")
    text.seek(1)
    writer = csv.writer(text)
    writer.writerows(list(row) for row in rows[:1])
    writer.writerows(map(_inert, row.values()) for row in rows)
    return text.getvalue()


def _inert(value: Any) -> Any:
    """A leading apostrophe is how a spreadsheet is told that `=1+1` is text."""
    if isinstance(value, list):
        return to_json(value)
    if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{value}"
    return value
