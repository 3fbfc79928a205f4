"""Who may enter the running tournament, who is to fight in it, and what a host may put up."""

from typing import TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, Player, PlayerName, players
from matchwar.core.world import World
from matchwar.reports.war.armies.search import PAGE, Letters, named
from matchwar.reports.war.tournaments.tournaments import TournamentReport, tournament_report
from matchwar.war.armies import lives
from matchwar.war.armies.engagements import Contestant, entrant_of
from matchwar.war.map.geography import Province
from matchwar.war.rows import Entrant, Hero, HeroState, Tournament
from matchwar.war.tournaments import circles
from matchwar.war.tournaments.tournaments import CONTESTANT


class Jouster(TypedDict):
    who: str
    """How a command names it, and no namesake."""
    hero: str | None
    player: str


class TournamentOffersReport(TypedDict):
    latest: TournamentReport | None
    is_entering: bool
    candidates: list[Jouster]
    entrants: list[Jouster]
    pairs: list[list[Jouster]]
    prizes: dict[str, list[PlaceName]]
    """Every player, with the provinces whose patent they hold."""


class TournamentOffers(Query[TournamentOffersReport]):
    """Ask what can be done about a tournament. The candidates are the deadliest, or by name."""

    words = "tournament offers"
    letters: Letters | None = None
    player: PlayerName | None = None

    def answer(self, world: World) -> TournamentOffersReport:
        latest, running = world.last(Tournament), circles.running(world)
        is_entering = running is not None and not running.begun
        entrants = [circles.contestant(world, entrant) for entrant in world.find(Entrant)]
        pairs = circles.drawn_pairs(world, running) if running else []
        return {
            "latest": tournament_report(world, latest) if latest else None,
            "is_entering": is_entering,
            "candidates": _jousters(world, self._candidates(world)) if is_entering else [],
            "entrants": _jousters(world, entrants),
            "pairs": [_jousters(world, pair) for pair in pairs],
            "prizes": {
                player.name: [one.mention(world) for one in world.find(Province, patent=player.id)]
                for player in players(world)
            },
        }

    def _candidates(self, world: World) -> list[Contestant]:
        if self.letters:
            heroes = named(world, Hero, self.letters)
        else:
            whose = {"owner": PLAYER.of(world, self.player).id} if self.player else {}
            places = range(PAGE + len(world.find(Entrant)))
            heroes = world.store.highest(Hero, "kills", places, state=HeroState.FREE, **whose)
        fit: list[Contestant] = [
            hero
            for hero in heroes
            if not (hero.is_dead or entrant_of(world, hero))
            and not any(lives.judge_fit_to_fight(world, hero))
        ]
        return fit[:PAGE]


def _jousters(world: World, contestants: list[Contestant]) -> list[Jouster]:
    return [
        {
            "who": CONTESTANT.full(world, who),
            "hero": who.name if isinstance(who, Hero) else None,
            "player": world.the(Player, who.owner).name if isinstance(who, Hero) else who.name,
        }
        for who in contestants
    ]
