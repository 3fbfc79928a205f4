"""A tap on a phone: a command as typed data, together with what its screen showed."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from matchwar import index
from matchwar.clerk import amending, scoring
from matchwar.clerk.actions.history import Erase, Undo
from matchwar.clerk.context import CommandContext
from matchwar.clerk.freshness import require_fresh, require_same_history, stale
from matchwar.clerk.reply import Reply
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.errors import Unusable
from matchwar.core.phrases.phrase import Phrase, slots
from matchwar.war.combat import storms
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.rows import StormRecord
from matchwar.wording.chapters import COMMANDS
from matchwar.wording.usage import slot_usage, usage

_Number = Annotated[int, Field(ge=0, le=10**15)]


class Tap(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    words: str
    values: dict[str, JsonValue] = {}
    """By field. A form gives a list for each, of which a field that takes one word has the last."""
    storm: _Number | None = None
    """The storm that it belongs to."""
    via: str | None = None
    """For a skirmish: the cell to which the attacker marches first."""
    settled: _Number | None = None
    """For a score: the last tick that was on the screen for long enough to be noticed."""
    known: list[_Number] = []
    """The others' entries that its player has been asked about."""
    same_as: _Number | None = None
    """For a skirmish: the entry that tells of it already."""
    how: Literal["add", "replace"] = "add"
    """Whether to give that entry its heroes, or to put it in that entry's place."""
    is_sure: bool = False
    """Whether to take an entry back even though somebody else has added to it."""
    is_foreseen: bool = False
    """Whether its screen showed what would follow, which any change to the same rows outdates."""
    amends: Annotated[list[_Number], Field(min_length=2, max_length=2)] | None = None
    """The number and the version of the entry whose place it takes."""
    follows: bool = False
    """Whether it was made before the phone's last tap had been answered."""

    def phrase(self) -> Phrase:
        """Make the command's model, or raise Unusable."""
        if self.words not in COMMANDS:
            raise Unusable("unknown-command", command=self.words)
        model, given = index.model_of(self.words), {}
        for slot in slots(model):
            value = self.values.get(slot.name)
            words = value if isinstance(value, list) else [] if value is None else [value]
            if words:
                given[slot.name] = words if slot.many else words[-1]
            elif slot.required:
                wanted = slot_usage(slot, self.words)
                raise Unusable("missing-argument", wanted=wanted, usage=usage(model))
        try:
            return model.model_validate(given)
        except ValidationError:
            raise Unusable("bad-request") from None

    def carry_out(self, context: CommandContext, phrase: Phrase, viewpoint: Viewpoint) -> Reply:
        """Do what the tap says, or raise Unusable if what it was about has passed."""
        campaign = context.campaign
        if self.amends:
            require_same_history(campaign, viewpoint.seen or 0)
            return amending.amend(context, self.amends[0], self.amends[1], phrase)
        if isinstance(phrase, Skirmish) and self.settled is not None:
            if self.same_as:
                return scoring.merge(context, phrase, viewpoint, self.same_as, self.how)
            scoring.require_new(campaign, phrase, viewpoint, self.settled, self.known)
            require_fresh(campaign, phrase, viewpoint._replace(again=True), known=self.known)
            phrase = scoring.on_its_ground(context, phrase, self._storm(context), self.via)
        else:
            require_fresh(campaign, phrase, viewpoint, is_told_once=not self.follows)
            self._storm(context)
        reply = context.carry_out(phrase, ago=viewpoint.ago)
        self._require_same_storm(context, reply)
        if self.is_foreseen and reply.verdict and reply.verdict.entry:
            _require_as_foreseen(context, viewpoint)
        if isinstance(phrase, Erase | Undo) and not self.is_sure:
            _require_unshared(context, phrase, reply, viewpoint)
        return reply

    def _storm(self, context: CommandContext) -> StormRecord | None:
        """Find the tap's storm, which must still be open."""
        with context.campaign.reading() as world:
            storm = world.get(StormRecord, self.storm)
        if self.storm and (storm is None or storm.ending):
            raise stale([])
        return storm

    def _require_same_storm(self, context: CommandContext, reply: Reply) -> None:
        """A command finds a storm with no name only if it is the last that its players fought."""
        if self.storm and reply.verdict and reply.verdict.entry:
            with context.campaign.reading() as world:
                storm = storms.of_entry(world, reply.verdict.entry)
            if storm and storm.id != self.storm:
                raise Unusable("which-storm")


def _require_as_foreseen(context: CommandContext, viewpoint: Viewpoint) -> None:
    """Raise Unusable if unseen entries touched what the last one did, or left it nothing to do."""
    *unseen, own = context.campaign.since(viewpoint.seen or 0)
    if news := [one for one in unseen if one.touched & own.touched or not own.touched]:
        raise stale(event.number for event in news)


def _require_unshared(
    context: CommandContext, phrase: Erase | Undo, reply: Reply, viewpoint: Viewpoint
) -> None:
    """Raise Unusable if an entry that has just been taken back held somebody else's amendment."""
    numbers = [phrase.number] if isinstance(phrase, Erase) else reply.data["entries"]
    assert isinstance(numbers, list)
    for number in numbers:
        added = context.campaign.last_event(number, "amend")
        if added and viewpoint.is_anothers(added) and not context.campaign.journal.numbered(number):
            raise Unusable("added-to", player=added.by)
