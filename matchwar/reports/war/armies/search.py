"""Whatever has some letters in its name, and the roll of honour, a few rows at a time."""

from typing import Annotated, TypedDict, TypeVar

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.kinds import Kind, Whole
from matchwar.core.phrases.names import NameOf, declined
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.spelling.folding import fold, near_names, sound, sounds
from matchwar.core.state.store import N
from matchwar.core.world import World
from matchwar.elements.game.card_names import CARD_NAME
from matchwar.elements.rows import Card
from matchwar.reports.campaign.todays_names import former_names
from matchwar.reports.mentions import names, place_name
from matchwar.reports.war.armies.heroes import HeroSummary, HonouredHero, hero_summary
from matchwar.war.armies import lives
from matchwar.war.armies.army_names import WHO
from matchwar.war.map.geography import Cell, Position, Province, coordinates
from matchwar.war.map.place_names import CELL, PROVINCE
from matchwar.war.rows import Box, Deed, Hero

MOST_FOUND = 12
PAGE = 25

T = TypeVar("T")
Letters = Annotated[str, Kind("TEXT")]


class SearchReport(TypedDict):
    heroes: list[HeroSummary]
    players: list[str]
    boxes: list[str]
    cells: list[PlaceName]
    provinces: list[PlaceName]
    cards: list[str]


class Search(Query[SearchReport]):
    """Ask for the first few of each kind of thing that some letters may mean."""

    words = "search"
    letters: Letters
    exactly: bool = False
    """Whether to make no guess at a misspelling."""

    def answer(self, world: World) -> SearchReport:
        found = _found(world, self.letters)
        if self.exactly or any(found.values()):
            return found
        known = (name for kind in (WHO, CARD_NAME, CELL, PROVINCE) for name in kind.offer(world))
        near = near_names(self.letters, known)
        return _found(world, near[0]) if near else found


def _found(world: World, letters: str) -> SearchReport:
    provinces, xy = world.find(Province), coordinates(letters)
    cells = [Position.at(*xy)] if xy and world.get(Cell, Position.at(*xy)) else []
    capitals = [(name, one) for one in provinces for name in one.capital_names]
    cells += [one.capital for one in _among(letters, capitals)]
    lands = _among(letters, [(name, one) for one in provinces for name in one.names])
    former = [(old, id) for id, olds in former_names(world).items() for old in olds]
    former += [(deed.details["epithet"], deed.hero) for deed in world.find(Deed, kind="epithet")]
    renamed = (world.the(Hero, id) for id in _among(letters, former))
    heroes = list(dict.fromkeys([*_named(world, Hero, letters), *renamed]))
    return {
        "heroes": [hero_summary(world, hero) for hero in heroes[:MOST_FOUND]],
        "players": names(_named(world, Player, letters)),
        "boxes": names(_named(world, Box, letters)),
        "cells": [place for cell in cells[:MOST_FOUND] if (place := place_name(world, cell))],
        "provinces": [land.mention(world) for land in lands],
        "cards": names(_named(world, Card, letters)),
    }


def _among(letters: str, spellings: list[tuple[str, T]]) -> list[T]:
    """Find things as `_named` finds rows. One sound alone is too little to go by."""
    part, starts = fold(letters), tuple(key for key in sounds(letters) if key[1:])
    found = (
        [thing for name, thing in spellings if part in fold(name)]
        or [thing for name, thing in spellings if sound(name).startswith(starts)]
        or declined(letters, spellings)
    )
    return list(dict.fromkeys(found))[:MOST_FOUND]


def _named(world: World, kind: type[N], letters: str) -> list[N]:
    """Find a few rows by letters in their name, or else by its sound, or in another case."""
    if rows := world.store.containing(kind, "folded", fold(letters), MOST_FOUND):
        return rows
    alike = {
        row.id: row
        for key in sorted(sounds(letters))
        for row in world.store.containing(kind, "sound", key, MOST_FOUND)
        if row.sound.startswith(key)
    }
    return (list(alike.values()) or NameOf("", kind).declined(world, letters))[:MOST_FOUND]


class RollPageReport(TypedDict):
    first: int
    """The place on the roll of the page's first hero."""
    heroes: list[HonouredHero]
    has_more: bool


class RollPage(Query[RollPageReport]):
    """Ask for one page of the roll of honour. It reads only the heroes on that page."""

    words = "roll"
    page: Annotated[int, Whole(1, 1_000_000)] = 1
    player: PlayerName | None = None

    def answer(self, world: World) -> RollPageReport:
        whose = {"owner": PLAYER.of(world, self.player).id} if self.player else {}
        start = (self.page - 1) * PAGE
        heroes = world.store.highest(Hero, "kills", range(start, start + PAGE + 1), **whose)
        return {
            "first": start + 1,
            "heroes": [
                {**hero_summary(world, hero), "honours": lives.titles_remembered(world, hero)}
                for hero in heroes[:PAGE]
            ],
            "has_more": len(heroes) > PAGE,
        }
