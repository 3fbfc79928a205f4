"""Answering the lines of a script, all together or each alone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.clerk.answering import Clerk
from matchwar.clerk.caller import Caller
from matchwar.clerk.reply import Exit, Reply
from matchwar.wording.language import speaking
from matchwar.wording.sentences import _


class ScriptLine(NamedTuple):
    number: int
    text: str
    caller: Caller


class _Failed(Exception):
    """Leaves the script's transaction, which rolls back."""


def answer_together(
    clerk: Clerk, campaign: Campaign, lines: Iterable[ScriptLine]
) -> list[tuple[ScriptLine, Reply]]:
    """Save every line and give every reply, or save nothing and give the failing line's."""
    answered = []
    try:
        with campaign.batch():
            for line in lines:
                reply = clerk.answer(line.caller, line.text)
                answered.append((line, reply))
                if reply.status is not Exit.DONE:
                    raise _Failed
    except _Failed:
        with speaking(reply.language):
            return [(line, _at_line(reply, line, _("Nothing from the script was saved.")))]
    return answered


def answer_each(clerk: Clerk, lines: Iterable[ScriptLine]) -> Iterator[tuple[ScriptLine, Reply]]:
    """Save and answer one line at a time, and go on after a failure."""
    for line in lines:
        reply = clerk.answer(line.caller, line.text)
        yield line, reply if reply.status is Exit.DONE else _at_line(reply, line)


def _at_line(reply: Reply, line: ScriptLine, *closing: str) -> Reply:
    with speaking(reply.language):
        heading = _("Line {number}: {line}", number=line.number, line=line.text[:200])
    return replace(
        reply, data={**reply.data, "line": line.number}, text=(heading, *reply.text, *closing)
    )
