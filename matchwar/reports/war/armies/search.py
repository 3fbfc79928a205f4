"""Whatever has some letters in its name, and the roll of honour, a few rows at a time."""

from collections.abc import Callable, Iterable
from typing import Annotated, TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.kinds import Kind, Whole
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.spelling.folding import fold, sound, sounds
from matchwar.core.state.store import N
from matchwar.core.world import World
from matchwar.elements.rows import Card
from matchwar.reports.mentions import names, place_name
from matchwar.reports.war.armies.heroes import HeroSummary, HonouredHero, hero_summary
from matchwar.war.armies import lives
from matchwar.war.map.geography import Cell, Position, Province, coordinates
from matchwar.war.rows import Box, Hero

MOST_FOUND = 12
PAGE = 25

Letters = Annotated[str, Kind("TEXT")]


class SearchReport(TypedDict):
    heroes: list[HeroSummary]
    players: list[str]
    boxes: list[str]
    cells: list[PlaceName]
    provinces: list[PlaceName]
    cards: list[str]


class Search(Query[SearchReport]):
    """Ask for the first few of each kind of thing whose name has these letters in it."""

    words = "search"
    letters: Letters

    def answer(self, world: World) -> SearchReport:
        provinces = world.find(Province)
        xy = coordinates(self.letters)
        cells = [Position.at(*xy)] if xy and world.get(Cell, Position.at(*xy)) else []
        cells += [one.capital for one in self._called(provinces, lambda one: one.capital_names)]
        lands = self._called(provinces, lambda one: one.names)
        return {
            "heroes": [hero_summary(world, hero) for hero in named(world, Hero, self.letters)],
            "players": names(named(world, Player, self.letters)),
            "boxes": names(named(world, Box, self.letters)),
            "cells": [place for cell in cells[:MOST_FOUND] if (place := place_name(world, cell))],
            "provinces": [land.mention(world) for land in lands[:MOST_FOUND]],
            "cards": names(named(world, Card, self.letters)),
        }

    def _called(
        self, provinces: list[Province], spellings: Callable[[Province], Iterable[str]]
    ) -> list[Province]:
        """Find provinces as `named` finds rows. One sound alone is too little to go by."""
        part = fold(self.letters)
        starts = tuple(key for key in sounds(self.letters) if key[1:])
        return [one for one in provinces if any(part in fold(s) for s in spellings(one))] or [
            one for one in provinces if any(sound(s).startswith(starts) for s in spellings(one))
        ]


def named(world: World, kind: type[N], letters: str) -> list[N]:
    """Find a few rows with the letters in their name, or else whose name begins with the sound."""
    if rows := world.store.containing(kind, "folded", fold(letters), MOST_FOUND):
        return rows
    alike = {
        row.id: row
        for key in sorted(sounds(letters))
        for row in world.store.containing(kind, "sound", key, MOST_FOUND)
        if row.sound.startswith(key)
    }
    return list(alike.values())[:MOST_FOUND]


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
