"""Keeping both evenings: somebody's copy of the campaign, with our own entries added on top."""

from pathlib import Path
from typing import Literal, NamedTuple

from matchwar.campaign import Campaign
from matchwar.campaign.comparing import Difference
from matchwar.clerk.answering import Clerk
from matchwar.clerk.caller import SCRIPT, Caller
from matchwar.clerk.reply import Exit, Reply
from matchwar.files.dropped import dropped_lines
from matchwar.files.picture_files import exported_path
from matchwar.ledger.journal import Record


class Comparison(NamedTuple):
    standing: Literal["same", "ahead", "behind", "apart"]
    """How theirs stands to ours."""
    ours: Difference
    theirs: Difference


def compare(ours: Campaign, theirs: Campaign) -> Comparison:
    own, others = ours.beyond(theirs), theirs.beyond(ours)
    if own:
        return Comparison("apart" if others else "behind", own, others)
    return Comparison("ahead" if others else "same", own, others)


def add_on_top(ours: Campaign, copy: Path, language: str) -> list[tuple[Record, Reply]]:
    """Add our entries to a scratch copy of theirs. Returns each that is refused, and why."""
    caller = Caller(language=language, may=SCRIPT, is_present=False, folder=copy.parent)
    with Clerk(copy) as clerk:
        theirs = clerk.opener.open()
        theirs.backs_up = False
        entries = ours.beyond(theirs).entries
        for picture in (one for life in entries for one in life.record.entry.get("pictures", ())):
            if picture["hash"] in ours.pictures_in_use():
                file = exported_path(copy.parent, picture["hash"])
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(ours.picture(picture["hash"]))
        lines = dropped_lines(ours, theirs, entries)
        with theirs.batch():
            replies = [clerk.answer(caller, line.strip()) for line in lines]
    answered = zip((life.record for life in entries), replies, strict=True)
    return [(record, reply) for record, reply in answered if reply.status is not Exit.DONE]
