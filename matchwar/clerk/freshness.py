"""Refusing a command that was given on an old screen, or that somebody else has just given."""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from matchwar.campaign import Campaign, Event
from matchwar.campaign.rewriting import gist, stored_entry
from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import Phrase
from matchwar.core.players import PLAYER
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.elements.rows import Battle, Game, Unit
from matchwar.ledger.journal import Record
from matchwar.war.rows import Box, Hero, Round

JUST_NOW = timedelta(seconds=20)

_OF_THE_TURN = ("turn", "round start", "round end", "fix turn", "deploy", "place", "crown")
_AT_ANY_MOMENT = ("cards field", "cards lost", "cards deal", "cards revive")
"""Both players log these at once, so only another battle or game makes them stale."""
_NEW_BATTLE = ("cards start", "cards attack", "cards result", "cards abandon")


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
    """Give what two players' accounts of one event would have in common."""
    if entry.words != "skirmish":
        return gist(entry)
    said = vars(entry)
    return {(said["first"], said["score"][0]), (said["second"], said["score"][-1])}


def _rows_at_stake(world: World, phrase: Phrase) -> set[tuple[str, object]]:
    """List the boxes, heroes and units that a command names, and the round or battle of it."""
    rows: set[tuple[str, object]] = set()
    is_of_the_turn = phrase.words in _OF_THE_TURN
    for _field, ref in phrase.refs(vars(phrase)):
        tag, id = ref[1:].rstrip("0123456789"), int(ref.lstrip("@bcp"))
        if tag == Box.tag:
            rows.add((Box.table, id))
            box = world.get(Box, id)
            is_of_the_turn |= bool(box and box.position and phrase.words in ("move", "skirmish"))
        elif tag == Hero.tag:
            rows.add((Hero.table, id))
    if is_of_the_turn and (latest := world.last(Round)):
        rows.add((Round.table, latest.id))
    if phrase.words.startswith("cards ") and not phrase.words.startswith("cards define"):
        words = {w for _s, _k, v in phrase.given() for w in (v if isinstance(v, tuple) else [v])}
        rows |= {(Unit.table, unit.id) for unit in world.find(Unit) if unit.name in words}
        if phrase.words not in _AT_ANY_MOMENT and (game := world.last(Game)):
            rows |= {(Battle.table, 1), (Game.table, game.id)}
    return rows


def _upsets(event: Event, phrase: Phrase, rows: set[tuple[str, object]]) -> bool:
    if event.action == "restore" or rows & event.touched:
        return True
    if phrase.words in ("amend", "erase", "insert"):
        return event.action != "log" and event.number == vars(phrase)["number"]
    return phrase.words in _AT_ANY_MOMENT and event.command.startswith(_NEW_BATTLE)
