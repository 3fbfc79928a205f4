"""Refusing a command that was given on an old screen, or that somebody else has just given."""

import re
from collections.abc import Container, Iterable
from contextlib import suppress

from matchwar.campaign import Campaign, Event
from matchwar.clerk.actions.history import Repair, Stepping
from matchwar.clerk.catalogue import follow
from matchwar.clerk.repeats import repeated
from matchwar.clerk.viewpoint import Viewpoint
from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.phrase import Phrase
from matchwar.core.spelling.folding import best_matches
from matchwar.core.world import World
from matchwar.elements.game.games import CardPlay
from matchwar.elements.rows import Battle, Game, Unit
from matchwar.index import entry_model
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.engagements import position_of
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.combat.storming import Storm
from matchwar.war.rows import Box, Clash, Hero, Round, StormRecord

_STORMING, _FIGHTING = ("attacker", "defender"), ("attacking_player", "defending_player")


def require_fresh(
    campaign: Campaign,
    phrase: Phrase,
    viewpoint: Viewpoint,
    *,
    known: Container[int] = (),
    is_told_once: bool = False,
) -> None:
    """Raise Unusable, as `repeat` or `stale`. Call it in the batch that will log the command.

    The entries in `known` are no news. A command that `is_told_once` is about what the sender's
    screen showed, so their own changes since then outdate it too.
    """
    with campaign.reading() as world:
        typed, twin = phrase, None
        if isinstance(phrase, Entry):
            with suppress(Unusable):
                phrase = phrase.identified(world)
            twin = repeated(campaign, phrase, viewpoint, or_unseen=is_told_once)
        if twin and not viewpoint.again:
            raise Unusable(
                "repeat", entries=[twin.number], number=twin.number, command=twin.command
            )
        if viewpoint.seen is None:
            return
        require_same_history(campaign, viewpoint.seen)
        rows, pair = _rows_at_stake(world, phrase), _pair_off_map(world, phrase)

        def is_news(event: Event) -> bool:
            if not viewpoint.is_anothers(event):
                return is_told_once and (
                    isinstance(phrase, Stepping) or _upsets(event, phrase, rows)
                )
            if event.number in known or (twin and twin.number == event.number):
                return False
            return _upsets(event, phrase, rows) or _is_between(world, event, pair)

        unseen = campaign.since(viewpoint.seen)
        if news := [one for one in unseen if is_news(one) or _renames(one, typed)]:
            raise stale(event.number for event in news)


def require_same_history(campaign: Campaign, seen: int) -> None:
    """Raise Unusable, as `stale`, if the file has been restored or replaced since that tick."""
    if seen > campaign.tick or any(one.action == "restore" for one in campaign.since(seen)):
        raise stale([0])


def stale(entries: Iterable[int]) -> Unusable:
    """Make the error that lists what a sender has missed. Entry 0 stands for a restore."""
    numbers = list(dict.fromkeys(entries))
    return Unusable("stale", entries=numbers, numbers=[f"#{n}" for n in numbers if n])


def _renames(event: Event, phrase: Phrase) -> bool:
    """Say whether a change took away a name that the phrase uses, which may now find another."""
    old = [
        (str(change.before["name"]), True)
        for change in event.changes
        if change.before and change.after and "name" in change.before
    ]
    values = (one for value in vars(phrase).values() for one in _each(value))
    words = (word for one in values if isinstance(one, str) for word in re.split("[:,/]", one))
    return bool(old) and any(best_matches(word, old) for word in words if word[:1] != "@")


def _each(value: object) -> tuple[object, ...]:
    return value if isinstance(value, tuple) else (value,)


def _pair_off_map(world: World, phrase: Phrase) -> set[int]:
    """Give the two players of a skirmish or a storm that leaves the map out."""
    with suppress(Unusable):
        if isinstance(phrase, Storm):
            return {FORCE.of(world, ref).id for ref in (phrase.attacker, phrase.defender)}
        if isinstance(phrase, Skirmish):
            pair = [FORCE.of(world, ref) for ref in (phrase.first, phrase.second)]
            if phrase.stage or not all(map(position_of, pair)):
                return {forces.commander(world, force).id for force in pair}
    return set()


def _is_between(world: World, event: Event, pair: set[int]) -> bool:
    """Say whether a change is to a skirmish or a storm of two players off the map."""
    for change in event.changes if pair else ():
        row = {**(change.before or {}), **(change.after or {})}
        if change.table == StormRecord.table:
            storm = world.get(StormRecord, change.id)
            players = (storm.attacker, storm.defender) if storm else map(row.get, _STORMING)
        elif change.table == Clash.table and not row.get("position"):
            players = map(row.get, _FIGHTING)
        else:
            continue
        if set(players) == pair:
            return True
    return False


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
        words = {w for _s, _k, v in phrase.given() for w in _each(v)}
        rows |= {(Unit.table, unit.id) for unit in world.find(Unit) if unit.name in words}
        if is_in_turn and (game := world.last(Game)):
            rows |= {(Battle.table, 1), (Game.table, game.id)}
    elif is_in_turn and (latest := world.last(Round)):
        rows.add((Round.table, latest.id))
    return rows


def _upsets(event: Event, phrase: Phrase, rows: set[tuple[str, object]]) -> bool:
    if rows & event.touched:
        return True
    if isinstance(phrase, Repair):
        return event.action != "log" and event.number == phrase.number
    if isinstance(phrase, CardPlay) and phrase.timing is Timing.ANY_MOMENT:
        # Both players log these at once, so only another battle or game makes them stale.
        other = entry_model(follow(event.command.split())[0])
        return issubclass(other, CardPlay) and other.changes_battle
    return False
