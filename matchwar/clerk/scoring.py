"""A score from a phone, of a skirmish that the opponent may be logging too."""

from collections.abc import Container, Iterator
from typing import Literal

from matchwar.campaign import Campaign
from matchwar.campaign.rewriting import stored_entry
from matchwar.clerk.actions.history import revised
from matchwar.clerk.context import CommandContext
from matchwar.clerk.freshness import require_same_history, stale
from matchwar.clerk.repeats import ONE_FIGHT, logged_lately
from matchwar.clerk.reply import Reply
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.errors import Unusable
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import BOX, FORCE
from matchwar.war.armies.engagements import position_of
from matchwar.war.combat import storms
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.rows import StormRecord
from matchwar.war.territory.marches import Move
from matchwar.wording.sentences import _

_Duel = tuple[str, str]
"""A field of `Skirmish`, and one of its words."""
_FATES = {
    "won": ("won", "fell"),
    "captured": ("won", "fell"),
    "fell": ("fell",),
    "both": ("both", "both"),
}
"""What becomes of the heroes of each such word, in order."""


def require_new(
    campaign: Campaign, mine: Skirmish, viewpoint: Viewpoint, settled: int, known: Container[int]
) -> None:
    """Raise Unusable, as `same-skirmish`, with another sender's entry that may be this one.

    That is any on the front that its player has had no time to notice, or the last if it is alike.
    """
    require_same_history(campaign, viewpoint.seen or 0)
    with campaign.reading() as world:
        mine, doubts, is_latest = mine.identified(world), [], True
        for event, record in logged_lately(campaign, mine, viewpoint):
            theirs = stored_entry(record)
            assert isinstance(theirs, Skirmish)
            if not _is_one_front(world, mine, theirs):
                continue
            is_alike = _score_as_told(world, mine, theirs) == theirs.score
            is_fresh = viewpoint.is_within(ONE_FIGHT, event)
            is_missed = is_fresh and (event.tick > settled or (is_alike and is_latest))
            if (is_missed or viewpoint.is_unseen(event)) and viewpoint.is_anothers(event):
                doubts += [] if record.number in known else [(not is_alike, event.tick, record)]
            is_latest = False
    if doubts:
        differs, _tick, record = min(doubts, key=lambda doubt: doubt[:2])
        raise Unusable("same-skirmish", number=record.number, is_alike=not differs)


def _is_one_front(world: World, one: Skirmish, other: Skirmish) -> bool:
    """Off the map, one opponent may name the boxes where the other names only the players."""
    pairs = [[FORCE.of(world, ref) for ref in fight.opponents()] for fight in (one, other)]
    if all(position_of(force) for pair in pairs for force in pair):
        return one.opponents() == other.opponents()
    ours, theirs = ({forces.commander(world, force).id for force in pair} for pair in pairs)
    return ours == theirs


def _score_as_told(world: World, mine: Skirmish, theirs: Skirmish) -> str:
    """Give my score in the order in which they named the sides."""
    one, other = (forces.commander(world, FORCE.of(world, x.first)) for x in (mine, theirs))
    return mine.score if one == other else mine.score[::-1]


def merge(
    context: CommandContext,
    mine: Skirmish,
    viewpoint: Viewpoint,
    number: int,
    how: Literal["add", "replace"],
) -> Reply:
    """Make one entry of two accounts: theirs with my heroes added, or mine in its place."""
    campaign, seen = context.campaign, viewpoint.seen or 0
    require_same_history(campaign, seen)
    record = campaign.journal.numbered(number)
    theirs = stored_entry(record) if record else None
    is_changed = any(one.number == number for one in campaign.since(seen))
    if not isinstance(theirs, Skirmish) or (is_changed and how == "replace"):
        raise stale([number])
    with campaign.reading() as world:
        mine = mine.identified(world)
        score = _score_as_told(world, mine, theirs)
    duels = list(_duels(mine)) if how == "replace" else _joined([*_duels(theirs), *_duels(mine)])
    told: dict[str, object] = {
        field: tuple(word for its, word in duels if its == field) for field in _FATES
    }
    if how == "replace":
        told |= {"score": score, "pairs": mine.pairs, "wiped": mine.wiped}
    merged = theirs.model_copy(update=told)
    if merged == theirs:
        return Reply.of({"entry": number}, [_("It is in the journal already.")])
    signed = merged.model_copy(update={"by": mine.by or context.caller.player})
    return revised(campaign.amend(number, signed, overrule_more=False))


def _duels(fight: Skirmish) -> Iterator[_Duel]:
    return ((field, word) for field in _FATES for word in getattr(fight, field))


def _joined(duels: list[_Duel]) -> list[_Duel]:
    """Drop each duel that another tells as well or better, as `@1:@2` does `@1`."""
    fates = [set(zip(word.split(":"), _FATES[field], strict=False)) for field, word in duels]
    return [
        duel
        for place, (duel, own) in enumerate(zip(duels, fates, strict=True))
        if own not in fates[:place] and not any(own < other for other in fates)
    ]


def on_its_ground(
    context: CommandContext, fight: Skirmish, storm: StormRecord | None, via: str | None
) -> Skirmish:
    """March the attacker up if it has yet to, and give a storm's skirmish the storm's stage."""
    with context.campaign.reading() as world:
        must_march = via and BOX.of(world, fight.first).position != via
    if via and must_march:
        shared = {name: getattr(fight, name) for name in ("ahead", "force", "by")}
        context.campaign.log(Move(box=fight.first, cells=(via,), **shared))
    if storm is None or fight.playoff:
        return fight
    return fight.model_copy(update={"stage": storms.next_stage(storm), "fortress": storm.fortress})
