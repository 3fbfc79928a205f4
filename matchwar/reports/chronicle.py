"""Everything that the chronicle tells, read at one moment."""

from typing import TypedDict

from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.armies import PlayerList, Standing
from matchwar.reports.card_history import CardsHistory, GameSummary
from matchwar.reports.evenings import Evening, evenings
from matchwar.reports.fronts import CellReport, Sieges
from matchwar.reports.heroes import KillRecord, by_kills, kill_record
from matchwar.reports.map import MapReport, MapShow
from matchwar.reports.photos import Album, album
from matchwar.reports.prisoners import PrisonersList, PrisonersReport
from matchwar.reports.status import Status, StatusReport
from matchwar.reports.timeline import Timeline, timeline
from matchwar.reports.tournaments import TournamentReport, tournament_report
from matchwar.war.rows import Breach, Hero, Tournament


class BreachSummary(Dated):
    """A breach of the Convention, and the command that logged it."""

    captor: str
    rule: str
    entry: int
    note: str | None
    command: str


class Chronicle(TypedDict):
    status: StatusReport
    map: MapReport
    standings: list[Standing]
    prisoners: PrisonersReport
    sieges: list[CellReport]
    games: list[GameSummary]
    timeline: Timeline
    evenings: list[Evening]
    heroes: list[KillRecord]
    tournaments: list[TournamentReport]
    breaches: list[BreachSummary]
    album: Album


def chronicle(campaign: Campaign) -> Chronicle:
    """Gather the reports that the chronicle's page is made from."""
    with campaign.reading() as world:
        return {
            "status": campaign.ask(Status()),
            "map": campaign.ask(MapShow()),
            "standings": campaign.ask(PlayerList())["standings"],
            "prisoners": campaign.ask(PrisonersList()),
            "sieges": campaign.ask(Sieges())["fortresses"],
            "games": campaign.ask(CardsHistory())["games"],
            "timeline": timeline(campaign),
            "evenings": evenings(campaign),
            "heroes": [kill_record(world, hero) for hero in by_kills(world.find(Hero))],
            "tournaments": [tournament_report(world, held) for held in world.find(Tournament)],
            "breaches": [_breach_summary(campaign, world, one) for one in world.find(Breach)],
            "album": album(campaign),
        }


def _breach_summary(campaign: Campaign, world: World, breach: Breach) -> BreachSummary:
    return {
        "captor": world.the(Player, breach.captor).name,
        "rule": breach.rule,
        "entry": breach.entry,
        **dated(breach.at),
        "note": breach.note,
        "command": campaign.command(breach.entry),
    }
