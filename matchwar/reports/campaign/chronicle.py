"""Everything that the chronicle tells, read at one moment."""

from collections import Counter, defaultdict
from typing import TypedDict

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.facts import Fact
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.elements.battle.battles import CardsResult
from matchwar.elements.game.games import CardPlay
from matchwar.elements.rows import Game
from matchwar.index import entry_model
from matchwar.reports.campaign.evenings.evenings import Evening, evenings
from matchwar.reports.campaign.evenings.timeline import Timeline, timeline
from matchwar.reports.campaign.photos import Album, album
from matchwar.reports.campaign.standings import StandingsReport, standings
from matchwar.reports.campaign.status import Status, StatusReport
from matchwar.reports.campaign.todays_names import Told, with_todays_names
from matchwar.reports.elements.game.history import CardsHistory, GameSummary
from matchwar.reports.elements.game.records import CardRecords, card_records
from matchwar.reports.war.armies.heroes import KillRecord, kill_record, kings
from matchwar.reports.war.armies.roll import Enrolled, roll
from matchwar.reports.war.combat.fronts import CellReport, Sieges
from matchwar.reports.war.map.gazetteer import Spots, spots_today
from matchwar.reports.war.map.map import MapReport, MapShow
from matchwar.reports.war.prisoners.prisoners import LotSummary, PrisonersList, PrisonersReport
from matchwar.reports.war.tournaments.tournaments import TournamentReport, tournament_report
from matchwar.war.rows import Box, Breach, Clash, Hero, HeroState, Round, Tournament

_BLOWS = ("attacks", "attacks-with", "roll", "unit-died", "unit-returned", "invention-used")
_BLOWS_OF_MAGIC = ("spell-worked", "spell-failed", "bonus-worked", "bonus-failed", "changed-side")
_OUTCOMES = ("unharmed", "saved-by-blessing", "effect", "effect-for", "poison-works", "unit-away")
_TOLD = frozenset((*_BLOWS, *_BLOWS_OF_MAGIC, *_OUTCOMES))


class BreachSummary(Dated):
    """A breach of the Convention."""

    captor: str
    rule: str
    entry: int
    note: str | None


class Chronicle(TypedDict):
    is_war: bool
    """False for a campaign of card games alone."""
    status: StatusReport
    map: MapReport
    spots: Spots
    standings: StandingsReport
    prisoners: PrisonersReport
    volunteers: list[LotSummary]
    sieges: list[CellReport]
    timeline: Timeline
    evenings: list[Evening]
    heroes: list[Enrolled]
    kings: list[KillRecord]
    tournaments: list[TournamentReport]
    breaches: list[BreachSummary]
    games: list[GameSummary]
    blows: dict[int | None, list[list[Fact]]]
    """Those of each card battle, by the entry that ended it. None is the battle now open."""
    card_records: CardRecords
    album: Album


def chronicle(campaign: Campaign) -> Chronicle:
    """Gather the reports that the chronicle's page is made from."""
    with campaign.reading() as world:
        games = campaign.ask(CardsHistory())["games"] if world.last(Game) else []
        spots = spots_today(world)
        return {
            "is_war": not games or any(world.last(kind) for kind in (Clash, Box, Hero, Round)),
            "status": campaign.ask(Status()),
            "map": campaign.ask(MapShow()),
            "spots": spots,
            "standings": standings(campaign),
            "prisoners": campaign.ask(PrisonersList()),
            "volunteers": _volunteers(world),
            "sieges": campaign.ask(Sieges())["fortresses"],
            "timeline": timeline(campaign),
            "evenings": evenings(campaign),
            "heroes": roll(world, spots),
            "kings": [kill_record(world, king) for king in kings(world)],
            "tournaments": [tournament_report(world, held) for held in world.find(Tournament)],
            "breaches": [_breach_summary(world, one) for one in world.find(Breach)],
            "games": games,
            "blows": _blows(world) if games else {},
            "album": album(campaign),
            "card_records": card_records(world),
        }


def _volunteers(world: World) -> list[LotSummary]:
    """Count the matches that serve under another's command, by whom they serve and belong to."""
    unnamed, heroes = Counter[tuple[int, int]](), defaultdict[tuple[int, int], list[str]](list)
    for box in world.find(Box):
        if box.owner != box.player and box.unnamed:
            unnamed[box.player, box.owner] += box.unnamed
    for hero in world.find(Hero, state=HeroState.VOLUNTEER):
        heroes[world.the(Player, hero.captor).id, hero.owner].append(hero.name)
    return [
        {
            "captor": world.the(Player, captor).name,
            "owner": world.the(Player, owner).name,
            "place": None,
            "unnamed": unnamed[captor, owner],
            "heroes": heroes[captor, owner],
        }
        for captor, owner in sorted({*unnamed, *heroes})
    ]


def _blows(world: World) -> dict[int | None, list[list[Fact]]]:
    battles: dict[int | None, list[list[Fact]]] = {}
    played = list(world.recall("cards *"))
    stored = sorted([*played, *world.recall("player *")], key=lambda entry: entry.number)
    told = [Told(entry.number, entry.words, entry.facts, None) for entry in stored]
    facts = {entry.number: entry.facts for entry in with_todays_names(world, told, {})}
    for entry in played:
        model = entry_model(entry.words)
        if model is CardsResult:
            battles[entry.number] = battles.pop(None, [])
        elif issubclass(model, CardPlay) and model.changes_battle:
            battles[None] = []
        elif blow := [fact for fact in facts[entry.number] if fact.kind in _TOLD]:
            battles.setdefault(None, []).append(blow)
    return battles


def _breach_summary(world: World, breach: Breach) -> BreachSummary:
    return {
        "captor": world.the(Player, breach.captor).name,
        "rule": breach.rule,
        "entry": breach.entry,
        **dated(breach.at),
        "note": breach.note,
    }
