"""The clerk, who answers every line with a reply and never with an exception."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self

from matchwar import __version__
from matchwar.clerk.attachments import NOTHING, Attachments
from matchwar.clerk.caller import Caller
from matchwar.clerk.context import CommandContext
from matchwar.clerk.lines import read_line
from matchwar.clerk.opener import CampaignOpener
from matchwar.clerk.parsing import implied, split_globals
from matchwar.clerk.reply import Exit, Reply
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.errors import MatchwarError, Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.phrase import Phrase
from matchwar.core.players import PLAYER
from matchwar.core.world import Track
from matchwar.files.picture_files import read_exported
from matchwar.files.scripts import ParsedLine
from matchwar.wording.language import speaking
from matchwar.wording.problems import explain
from matchwar.wording.retyping import naming_lands

if TYPE_CHECKING:
    from matchwar.clerk.taps import Tap


class Clerk:
    """Keeps one campaign for any number of callers, each in a thread and language of their own."""

    def __init__(
        self, path: str | PathLike[str], *, track: Track = iter, usual_language: str = "en"
    ) -> None:
        self.opener = CampaignOpener(Path(path), track, usual_language)
        self._last_language = usual_language

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.opener.close()

    def answer(
        self,
        caller: Caller,
        line: "str | Sequence[str] | Tap",
        request_id: str | None = None,
        viewpoint: Viewpoint | None = None,
        attached: Attachments = NOTHING,
    ) -> Reply:
        """Carry out one command, given as a line of a script, as its words, or as a tap.

        A change is made only once for each `request_id`: asked again, it gets its first reply.
        With a `viewpoint` it is refused if others have overtaken it, and its reply has the `tick`.
        The files that it names are not read if their contents are `attached`.
        """
        context = self.context(caller)
        with naming_lands(context.aliases):
            try:
                if viewpoint and viewpoint.campaign not in (None, context.campaign.id):
                    raise Unusable("other-campaign")
                if isinstance(line, Sequence):
                    answer = _answer(context, line, request_id, viewpoint, attached)
                else:
                    answer = _answer_tap(context, line, request_id, viewpoint or Viewpoint())
            except MatchwarError as error:
                answer = context.failed(error)
        return self.finished(context, answer)

    def finished(self, context: CommandContext, answer: Reply) -> Reply:
        """Add to a reply the past date that new entries get, and any warnings."""
        caller = context.caller
        if answer.status is not Exit.FILE_TROUBLE and (at := context.past_date):
            answer = answer.showing_date(at, is_news=at != caller.knows_date)
        self._last_language = answer.language
        # Only one who is playing can see to a failing backup, so nobody else uses the warning up.
        if Access.WRITE in caller.may and (warnings := self.take_warnings(answer.language)):
            answer = replace(answer, warnings=(*answer.warnings, *warnings))
        return answer

    def end_evening(self) -> None:
        """Start a backup of the evening's play. A front end calls it as it ends."""
        self.opener.end_evening()

    def take_warnings(self, language: str | None = None) -> list[str]:
        """Word the warnings that no reply has carried, by default in the last reply's language.

        A backup ends after its entry's reply, so ask once more when the clerk is closed.
        """
        if troubles := self.opener.take_warnings():
            with speaking(language or self._last_language):
                return [line for trouble in troubles for line in explain(trouble)]
        return []

    def context(self, caller: Caller) -> CommandContext:
        return CommandContext(self.opener, caller)


def version() -> Reply:
    return Reply.of({"version": __version__}, [f"matchwar {__version__}"])


def _answer(
    context: CommandContext,
    line: str | Sequence[str],
    request_id: str | None,
    viewpoint: Viewpoint | None,
    attached: Attachments,
) -> Reply:
    words, trailer = read_line(line) if isinstance(line, str) else ParsedLine(list(line))
    words, flags = split_globals(words[1:] if words[:1] == ["matchwar"] else words)
    context.take_options(flags)
    if trailer:
        context.require(Access.FILES, "#:")
        attached = Attachments(
            trailer.bulk, [*read_exported(trailer.pictures, context.caller.folder)]
        )
    if "--version" in flags:
        return version()
    with speaking(context.language):
        words = implied(words, flags)
        phrase = context.read_phrase(words, attached, verbatim=trailer is not None)
        stamp = trailer.stamp if trailer else None
        if request_id is None and viewpoint is None:
            return context.carry_out(phrase, stamp)

        def change(viewpoint: Viewpoint) -> Reply:
            from matchwar.clerk.freshness import require_fresh

            require_fresh(context.campaign, phrase, viewpoint)
            return context.carry_out(phrase, stamp, ago=viewpoint.ago)

        return _once(context, phrase, request_id, viewpoint or Viewpoint(again=True), change)


def _answer_tap(
    context: CommandContext, tap: "Tap", request_id: str | None, viewpoint: Viewpoint
) -> Reply:
    with speaking(context.language):
        phrase = context.signed(tap.phrase())
        return _once(
            context, phrase, request_id, viewpoint, partial(tap.carry_out, context, phrase)
        )


def _once(
    context: CommandContext,
    phrase: Phrase,
    request_id: str | None,
    viewpoint: Viewpoint,
    change: Callable[[Viewpoint], Reply],
) -> Reply:
    """Answer a question, or make a change unless its request has been answered before."""
    campaign = context.campaign
    if Access.WRITE not in phrase.needs():
        return _ticked(context, context.carry_out(phrase))
    with campaign.sent_by(viewpoint.sender):
        if request_id and (first := campaign.first_answer(request_id)):
            return Reply.from_stored(first)
        answer = _ticked(context, change(_with_sender(context, viewpoint)))
        if request_id and answer.status is Exit.DONE:
            campaign.keep_answer(request_id, answer.stored())
        return answer


def _with_sender(context: CommandContext, viewpoint: Viewpoint) -> Viewpoint:
    """Let a caller who names no device go by their player's name."""
    if viewpoint.sender or not context.caller.player:
        return viewpoint
    with suppress(Unusable), context.campaign.reading() as world:
        return viewpoint._replace(sender=PLAYER.of(world, context.caller.player).name)
    return viewpoint


def _ticked(context: CommandContext, reply: Reply) -> Reply:
    return replace(reply, data={**reply.data, "tick": context.campaign.tick})
