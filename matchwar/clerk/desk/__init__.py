"""One person's place at the clerk: their front, their short forms and their choices."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from matchwar import index
from matchwar.clerk.answering import Clerk
from matchwar.clerk.caller import Caller
from matchwar.clerk.catalogue import follow
from matchwar.clerk.desk.choices import choice_after
from matchwar.clerk.desk.shorthand import Shorthand, short_word
from matchwar.clerk.desk.speech import Words, words_of
from matchwar.clerk.desk.trail import Trail
from matchwar.clerk.parsing import with_options
from matchwar.clerk.reply import Exit, Reply
from matchwar.core.errors import MatchwarError, Unusable
from matchwar.reports.campaign.offers import OffersReport
from matchwar.reports.war.combat.recent import RecentFront, RecentFronts
from matchwar.reports.war.combat.storms import StormSummary
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.combat.storming import Storm
from matchwar.wording.campaign import prompt
from matchwar.wording.language import speaking


class Desk:
    """Belongs to one thread at a time. Any number of desks may share a clerk."""

    def __init__(self, clerk: Clerk, caller: Caller) -> None:
        self.clerk, self.caller = clerk, caller
        self.trail = Trail(clerk.opener.open(), caller.player)
        self.shorthand = Shorthand(self.trail)
        self.offers: OffersReport | None = None
        """What was on offer at the last look."""
        self._owed: list[Words] = []
        """The answers to what play is waiting for: a retreat, or a storm's question."""
        self._known_date: str | None = None
        self._fronts: list[RecentFront] = []
        self._if_chosen: list[Iterator[Words | Reply]] = []
        """How the last line goes on with each of the things that it may have meant."""
        self._if_overruled: Iterator[Words | Reply] | None = None

    def take(self, line: str) -> list[Reply]:
        """Answer a line, short or full. It may hold several commands, and stops at a failure."""
        return self._carry_out(self._meant(line))

    @property
    def may_overrule(self) -> bool:
        """Whether the last line stopped at a refusal that the table may overrule."""
        return self._if_overruled is not None

    def overrule(self) -> list[Reply]:
        """Log the refused command anyway, and go on with the rest of its line."""
        return self._carry_out(self._if_overruled or iter(()))

    def refresh(self) -> Reply | None:
        """See where play stands, which others may have moved on. Reply with a new choice."""
        context = self.clerk.context(self.caller)
        try:
            self.offers = self.trail.offers()
        except MatchwarError as error:
            return context.failed(error)
        before, storm, front = self._owed, self.offers["storm"], self.offers["front"]
        retreat = next(iter(self.offers["retreats"]), None)
        with speaking(context.language):
            if storm and (not retreat or (front and front["storm"] == storm)):
                self._owed, asked = (
                    _answers_to(storm),
                    Reply.of(storm, prompt.storm_question(storm)),
                )
            elif retreat:
                self._owed = [["retreat", "--", retreat["box"], at] for at in retreat["options"]]
                asked = Reply.of(retreat, prompt.retreats(retreat))
            else:
                self._owed, asked = [], None
        return None if self._owed in ([], before) else asked

    def _carry_out(self, steps: Iterator[Words | Reply]) -> list[Reply]:
        replies, self._if_overruled = [], None
        try:
            for step in steps:
                replies.append(step if isinstance(step, Reply) else self._answer(step, steps))
                if replies[-1].status is not Exit.DONE:
                    break
        except MatchwarError as error:
            replies.append(self.clerk.context(self.caller).failed(error))
        return replies

    def _answer(self, words: Words, rest: Iterator[Words | Reply]) -> Reply:
        path = follow(words)[0]
        known = None if path == "date" else self._known_date
        reply = self.clerk.answer(self.caller._replace(knows_date=known), words)
        self._known_date = self.clerk.context(self.caller).past_date
        verdict = reply.verdict
        if verdict and verdict.ok and verdict.entry and path in index.ENTRIES:
            self.trail.add(verdict.entry, path)
        elif reply.may_be_overruled:
            self._if_overruled = chain([with_options(words, "--force")], rest)
        elif reply.problem:
            with speaking(reply.language):
                if choice := choice_after(self.trail.campaign, reply, words):
                    self._if_chosen = [chain([one], rest) for one in choice.commands]
                    return replace(reply, text=tuple(choice.text))
        return reply

    def _meant(self, line: str) -> Iterator[Words | Reply]:
        """Yield the commands that a line stands for, or the desk's own reply to it."""
        words = words_of(line, self.clerk.context(self.caller).is_taken)
        if not words:
            return
        listed, self._fronts = self._fronts, []
        boxes, self._if_chosen = self._if_chosen, []
        if short_word(words[0]) == "front":
            yield self._front(words[1:])
        elif words[1:] or words[0] not in tuple("0123456789"):
            yield from self.shorthand.expand(words)
        elif boxes:
            yield from boxes[_chosen(words[0], len(boxes))]
        elif listed:
            yield self._switch(listed, words[0])
        else:
            yield self._owed[_chosen(words[0], len(self._owed))]

    def _front(self, rest: Words) -> Reply:
        recent = self.trail.campaign.ask(RecentFronts())
        if rest:
            return self._switch(recent["fronts"], rest[0])
        self._fronts = recent["fronts"]
        with speaking(self.clerk.context(self.caller).language):
            return Reply.of(recent, prompt.fronts(recent["fronts"]))

    def _switch(self, fronts: list[RecentFront], number: str) -> Reply:
        front = fronts[_chosen(number, len(fronts))]
        self.trail.add(front["entry"], Skirmish.words if front["score"] else Storm.words)
        with speaking(self.clerk.context(self.caller).language):
            return Reply.of({"front": front}, prompt.switched(front))


def _answers_to(storm: StormSummary) -> list[Words]:
    named = [f"--for={storm['fortress']}"] if storm["fortress"] else []
    players = storm["attacker"], storm["defender"]
    return [["storm", *named, "--", *players, option] for option in storm["options"]]


def _chosen(typed: str, choices: int) -> int:
    if typed not in map(str, range(1, choices + 1)):
        raise Unusable("no-choice", number=typed)
    return int(typed) - 1
