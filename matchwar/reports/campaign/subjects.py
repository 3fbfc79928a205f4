"""What `log --about` may name, and which entries are about it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.core.errors import Unusable
from matchwar.core.phrases.names import declined
from matchwar.core.spelling.folding import best_matches, near_names
from matchwar.core.state.rows import Change, Named
from matchwar.core.world import World
from matchwar.elements.game.card_names import CARD_NAME
from matchwar.elements.rows import Card
from matchwar.index import model_of
from matchwar.ledger.journal import Record
from matchwar.reports.elements.game.entries import about_card
from matchwar.war.armies.army_names import WHO
from matchwar.war.map.geography import Cell, Position, Province, realm
from matchwar.war.map.place_names import CELL, PROVINCE
from matchwar.war.rows import Box, Clash, Crown, Fight, Title, Tournament

_MERGES = ("heroes-merged", "players-merged")


class Area(NamedTuple):
    """Some positions, and the province if they are the whole of one."""

    positions: frozenset[Position]
    province: str | None = None


def about(
    campaign: Campaign, world: World, records: Iterable[Record], typed: str
) -> Iterator[Record]:
    """Keep the entries about a player, box or hero, or else about a place or a card."""
    subject = _subject(world, typed)
    if isinstance(subject, Card):
        return about_card(campaign, world, records, subject)
    if isinstance(subject, Named):
        return _about_one(campaign, records, subject)
    has_reims = realm(world).reims in subject.positions
    return (
        record
        for record in records
        if any(_happens_at(c, subject, has_reims) for c in campaign.journal.changes(record.id))
    )


def _subject(world: World, typed: str) -> Named | Area:
    if (cards := CARD_NAME.called(world, typed)) and not (
        WHO.matches(world, typed, prefix=False) or _places(world, typed, exactly=True)
    ):
        return cards[0]
    namesakes = WHO.matches(world, typed)
    if len(namesakes) != 1 and (places := _places(world, typed, exactly=bool(namesakes))):
        if len(places) > 1:
            raise Unusable("ambiguous-name", list(places)[:8], name=typed)
        return next(iter(places.values()))
    if namesakes or re.match("[@№]", typed) or WHO.declined(world, typed):
        return WHO.of(world, typed)
    if CARD_NAME.matches(world, typed) or CARD_NAME.declined(world, typed):
        return CARD_NAME.of(world, typed)
    known = (name for kind in (WHO, PROVINCE, CELL, CARD_NAME) for name in kind.offer(world))
    raise Unusable("unknown-name", near_names(typed, known), name=typed, wanted="SUBJECT")


def _places(world: World, typed: str, *, exactly: bool) -> dict[str, Area]:
    """Find the places that a word may mean, by name. A province goes before its namesake castle."""
    lands = PROVINCE.lands(world)
    for prefix in (False,) if exactly else (False, True):
        if provinces := best_matches(typed, lands, prefix=prefix):
            return {name: _province(world, name) for name in provinces}
        if positions := CELL.matches(world, typed, prefix=prefix):
            return {at: _cell(at) for at in positions}
    if exactly:
        return {}
    if provinces := declined(typed, lands):
        return {name: _province(world, name) for name in provinces}
    return {at: _cell(at) for at in declined(typed, CELL.fortresses(world))}


def _province(world: World, name: str) -> Area:
    cells = world.find(Cell, province=str(name))
    return Area(frozenset(at for cell in cells for at in (cell.id, cell.id.citadel)), name)


def _cell(at: Position) -> Area:
    return Area(frozenset((at, at.citadel)))


def _happens_at(change: Change, place: Area, has_reims: bool) -> bool:
    rows = [row for row in (change.before, change.after) if row]
    match change.table:
        case Cell.table | Fight.table:
            return change.id in place.positions
        case Box.table | Clash.table:
            return any(row.get("position") in place.positions for row in rows)
        case Crown.table:
            return has_reims and bool(change.after and "crowned" in change.after)
        case Province.table:
            return str(change.id) == place.province
        case Title.table | Tournament.table if place.province:
            lands = (row.get("land") or row.get("prize") for row in rows if not row.get("is_duchy"))
            return place.province in lands
    return False


def _about_one(campaign: Campaign, records: Iterable[Record], subject: Named) -> Iterator[Record]:
    """Keep the entries about a player, box or hero, and about whatever has been merged into it."""
    refs = {subject.ref}
    for record in records:
        named = {ref for _field, ref in model_of(record.words).refs(record.entry)}
        changes = campaign.journal.changes(record.id)
        changed = {f"@{subject.tag}{c.id}" for c in changes if c.table == subject.table}
        if refs & (named | changed):
            if record.live and any(fact.kind in _MERGES for fact in record.facts):
                refs |= {ref for ref in named if ref.rstrip("0123456789") == f"@{subject.tag}"}
            yield record
