"""Refusing a command that was given on an old screen, or that somebody else has just given."""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from matchwar.campaign import Campaign, Event
from matchwar.campaign.rewriting import gist, stored_entry
from matchwar.clerk.actions.history import Repair
from matchwar.clerk.catalogue import follow
from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.phrase import Phrase
from matchwar.core.players import PLAYER
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.elements.game.games import CardPlay
from matchwar.elements.rows import Battle, Game, Unit
from matchwar.index import entry_model
from matchwar.ledger.journal import Record
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.rows import Box, Hero, Round

JUST_NOW = timedelta(seconds=20)


class Viewpoint(NamedTuple):
    """What a caller knew as they gave a command."""

    seen: int | None = None
    """The tick on their screen."""
    again: bool = False
    """Whether they mean it even if somebody has just logged the same."""


def require_fresh(campaign: Campaign, phrase: Phrase, by: str | None, viewpoint: Viewpoint) -> None:
    """Raise Unusable, as `repeat` or `stale`. Call it in the batch that will log the command."""
    with campaign.reading() as world:
        player = PLAYER.of(world, by).name if by else None
        if isinstance(phrase, Entry):
            with suppress(Unusable):
                phrase = phrase.identified(world)
        twin = _twin(campaign, phrase, player) if isinstance(phrase, Entry) else None
        if twin and not viewpoint.again:
            raise Unusable(
                "repeat", entries=[twin.number], number=twin.number, command=twin.command
            )
        if viewpoint.seen is None:
            return
        rows = _rows_at_stake(world, phrase)
        news = [
            event
            for event in campaign.since(viewpoint.seen)
            if (event.by != player or player is None) and not (twin and twin.number == event.number)
            if _upsets(event, phrase, rows)
        ]
    if news:
        numbers = list(dict.fromkeys(event.number for event in news))
        raise Unusable("stale", entries=numbers, numbers=[f"#{number}" for number in numbers])


def _twin(campaign: Campaign, entry: Entry, player: str | None) -> Record | None:
    """Find the same command among those that others have just logged."""
    for record, author in campaign.logged_within(JUST_NOW):
        if author != player and record.words == entry.words:
            is_as_typed = fold(record.command) == fold(entry.as_typed())
            if is_as_typed or _essence(stored_entry(record)) == _essence(entry):
                return record
    return None


def _essence(entry: Entry) -> object:
    """Return what two logs of one event are matched by: for a skirmish, its forces and score."""
    if isinstance(entry, Skirmish):
        return {(entry.first, entry.score[0]), (entry.second, entry.score[-1])}
    return gist(entry)


def _rows_at_stake(world: World, phrase: Phrase) -> set[tuple[str, object]]:
    """List the boxes, heroes and units that a command names, and the round or battle of it."""
    rows: set[tuple[str, object]] = set()
    is_on_map = False
    for _field, ref in phrase.refs(vars(phrase)):
        tag, id = ref[1:].rstrip("0123456789"), int(ref.lstrip("@bcp"))
        if tag == Box.tag:
            rows.add((Box.table, id))
            box = world.get(Box, id)
            is_on_map |= bool(box and box.position)
        elif tag == Hero.tag:
            rows.add((Hero.table, id))
    timing = phrase.timing if isinstance(phrase, Entry) else Timing.ANY_MOMENT
    is_in_turn = timing is Timing.IN_TURN or (timing is Timing.IN_TURN_ON_MAP and is_on_map)
    if isinstance(phrase, CardPlay):
        words = {w for _s, _k, v in phrase.given() for w in (v if isinstance(v, tuple) else [v])}
        rows |= {(Unit.table, unit.id) for unit in world.find(Unit) if unit.name in words}
        if is_in_turn and (game := world.last(Game)):
            rows |= {(Battle.table, 1), (Game.table, game.id)}
    elif is_in_turn and (latest := world.last(Round)):
        rows.add((Round.table, latest.id))
    return rows


def _upsets(event: Event, phrase: Phrase, rows: set[tuple[str, object]]) -> bool:
    if event.action == "restore" or rows & event.touched:
        return True
    if isinstance(phrase, Repair):
        return event.action != "log" and event.number == phrase.number
    if isinstance(phrase, CardPlay) and phrase.timing is Timing.ANY_MOMENT:
        # Both players log these at once, so only another battle or game makes them stale.
        other = entry_model(follow(event.command.split())[0])
        return issubclass(other, CardPlay) and other.changes_battle
    return False
