"""Tournaments and their brackets."""

from itertools import groupby

from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.players import Player
from matchwar.core.query import Query
from matchwar.core.world import World
from matchwar.war.map.geography import Province
from matchwar.war.rows import Hero, Joust, Tournament
from matchwar.war.tournaments import circles


class TournamentShow(Query[Data]):
    words = "tournament show"

    def answer(self, world: World) -> Data:
        latest = world.last(Tournament)
        if latest is None:
            raise Unusable("no-tournament")
        return tournament_summary(world, latest)


def tournament_summary(world: World, tournament: Tournament) -> Data:
    is_open, champion = tournament.state == "open", world.get(Hero, tournament.champion)
    waiting = circles.waiting(world, tournament) if is_open else []
    jousts = groupby(world.find(Joust, tournament=tournament.id), lambda joust: joust.circle)
    return {
        "name": tournament.name,
        "entry": tournament.entry,
        "at": tournament.at,
        "host": world.get(Player, tournament.host),
        "occasion": tournament.occasion,
        "prize": world.get(Province, tournament.prize) or tournament.prize,
        "state": tournament.state,
        "circle": tournament.circle,
        "remaining": circles.heroes_in(world) if is_open else [champion] * bool(champion),
        "unnamed": circles.unnamed_in(world) if is_open else 0,
        "champion": champion,
        "finished": not is_open,
        "to_fight": circles.drawn_pairs(world, tournament) if is_open else [],
        "unpaired": [world.get(Hero, e.hero) for e in waiting if e.hero and not e.rival],
        "circles": [
            {"circle": circle, "jousts": [_joust(world, joust) for joust in found]}
            for circle, found in jousts
        ],
    }


def _joust(world: World, joust: Joust) -> Data:
    def who(hero: int | None, player: int | None) -> Data | None:
        if hero:
            return {"hero": world.get(Hero, hero), "number": hero}
        return {"force": world.get(Player, player)} if player else None

    return {
        "result": joust.result,
        "winner": who(joust.winner, joust.winning_player),
        "loser": who(joust.loser, joust.losing_player),
    }
