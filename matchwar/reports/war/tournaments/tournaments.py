"""Tournaments and their brackets."""

from itertools import groupby
from typing import Annotated, TypedDict

from matchwar.core.dates import Dated, dated
from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.names import pick
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.reports.mentions import name_by_id, names
from matchwar.war.map.geography import Province
from matchwar.war.rows import Hero, Joust, Tournament
from matchwar.war.tournaments import circles


class NamedJouster(TypedDict):
    hero: str
    number: int


class UnnamedJouster(TypedDict):
    force: str
    """The player whose match it is."""


class JoustSummary(TypedDict):
    result: str
    winner: NamedJouster | UnnamedJouster
    loser: NamedJouster | UnnamedJouster | None


class CircleSummary(TypedDict):
    circle: int
    jousts: list[JoustSummary]


class TournamentReport(Dated):
    name: str
    entry: int
    host: str
    occasion: str | None
    prize: str | None
    state: str
    circle: int
    remaining: list[str]
    unnamed: int
    champion: str | None
    finished: bool
    to_fight: list[list[str]]
    """The pairs that are drawn and have not fought. A player stands for an unnamed match."""
    unpaired: list[str]
    circles: list[CircleSummary]


class TournamentName(Kind):
    def offer(self, world: World) -> list[str]:
        return [tournament.name for tournament in world.find(Tournament)]


class TournamentShow(Query[TournamentReport]):
    """Ask for the bracket of a tournament, running or finished. By default, the latest."""

    words = "tournament show"
    name: Arg[Annotated[str, TournamentName("NAME")] | None] = None

    def answer(self, world: World) -> TournamentReport:
        latest = world.last(Tournament)
        if latest is None:
            raise Unusable("no-tournament")
        if self.name is None:
            return tournament_report(world, latest)
        # Of those that share a name, the latest is meant.
        held = {fold(one.name): (one.name, one) for one in world.find(Tournament)}
        return tournament_report(world, pick(self.name, list(held.values()), "TOURNAMENT"))


class TournamentsReport(TypedDict):
    tournaments: list[str]
    held: list[TournamentReport]


class TournamentList(Query[TournamentsReport]):
    """Ask for every tournament, the earliest first."""

    words = "tournament list"

    def answer(self, world: World) -> TournamentsReport:
        held = [tournament_report(world, one) for one in world.find(Tournament)]
        return {"tournaments": [one["name"] for one in held], "held": held}


def tournament_report(world: World, tournament: Tournament) -> TournamentReport:
    is_open, champion = tournament.state == "open", name_by_id(world, Hero, tournament.champion)
    prize = world.get(Province, tournament.prize)
    waiting = circles.waiting(world, tournament) if is_open else []
    drawn = circles.drawn_pairs(world, tournament) if is_open else []
    paired = {who.ref for pair in drawn for who in pair}
    heroes = [world.the(Hero, e.hero) for e in waiting if e.hero and not e.rival]
    jousts = groupby(world.find(Joust, tournament=tournament.id), lambda joust: joust.circle)
    return {
        "name": tournament.name,
        "entry": tournament.entry,
        **dated(tournament.at),
        "host": world.the(Player, tournament.host).name,
        "occasion": tournament.occasion,
        "prize": prize.mention(world) if prize else tournament.prize,
        "state": tournament.state,
        "circle": circles.circle_now(world, tournament),
        "remaining": names(circles.heroes_in(world)) if is_open else [champion] if champion else [],
        "unnamed": circles.unnamed_in(world) if is_open else 0,
        "champion": champion,
        "finished": not is_open,
        "to_fight": [names(pair) for pair in drawn],
        "unpaired": [hero.name for hero in heroes if hero.ref not in paired],
        "circles": [
            {"circle": circle, "jousts": [_joust_summary(world, joust) for joust in found]}
            for circle, found in jousts
        ],
    }


def _joust_summary(world: World, joust: Joust) -> JoustSummary:
    return {
        "result": joust.result,
        "winner": _jouster(world, joust.winner, joust.winning_player),
        "loser": _jouster(world, joust.loser, joust.losing_player) if joust.losing_player else None,
    }


def _jouster(world: World, hero: int | None, player: int) -> NamedJouster | UnnamedJouster:
    if hero:
        return {"hero": world.the(Hero, hero).name, "number": hero}
    return {"force": world.the(Player, player).name}
