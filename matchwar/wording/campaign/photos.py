"""The list of photographs, and what is said when one is removed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.language import N_
from matchwar.wording.remedies import Hint, Message
from matchwar.wording.sentences import _, day

if TYPE_CHECKING:
    from matchwar.reports.campaign.photos import PhotosReport


def photos(report: PhotosReport) -> Iterator[Block]:
    """List the photographs, with a row for each."""
    rows = [
        [
            str(photo["number"]),
            day(photo["at"]),
            photo["about"] or "",
            photo["caption"] or "",
            f"{photo['width']}×{photo['height']}",
        ]
        for photo in report["photos"]
    ]
    headers = [_("Photo"), _("Date"), _("Of"), _("Caption"), _("Pixels")]
    yield (
        Grid(headers, rows)
        if rows
        else advised(Message(N_("No photographs yet."), Hint(N_("Type `photo add FILE`."))))
    )


def removed(number: int) -> Iterator[str]:
    yield _("Photo {number} is removed. This can be undone.", number=number)
