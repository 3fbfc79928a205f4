"""Everything that the chronicle tells, read at one moment."""

from matchwar.campaign import Campaign
from matchwar.core.facts import Data
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.armies import PlayerList, PrisonersList
from matchwar.reports.cards import CardsHistory
from matchwar.reports.evenings import evenings
from matchwar.reports.fronts import Sieges
from matchwar.reports.heroes import by_kills, kill_record
from matchwar.reports.lands import MapShow, province_summary
from matchwar.reports.status import Status
from matchwar.reports.timeline import timeline
from matchwar.reports.tournaments import tournament_summary
from matchwar.war.armies import lives
from matchwar.war.map.geography import Cell, Province
from matchwar.war.rows import Breach, Deed, Hero, Title, Tournament


def chronicle(campaign: Campaign) -> Data:
    with campaign.reading() as world:
        heroes = [kill_record(world, hero) for hero in by_kills(world.find(Hero))]
        return {
            "status": campaign.ask(Status()),
            "map": campaign.ask(MapShow()),
            "standings": campaign.ask(PlayerList())["standings"],
            "prisoners": campaign.ask(PrisonersList()),
            "sieges": campaign.ask(Sieges())["fortresses"],
            "games": campaign.ask(CardsHistory())["games"],
            "timeline": timeline(campaign),
            "evenings": evenings(campaign),
            "heroes": world.plain(heroes),
            "tournaments": world.plain(
                [tournament_summary(world, t) for t in world.find(Tournament)]
            ),
            "breaches": [_breach(campaign, world, breach) for breach in world.find(Breach)],
        }


def _breach(campaign: Campaign, world: World, breach: Breach) -> Data:
    captor = world.the(Player, breach.captor).name
    return vars(breach) | {"captor": captor, "command": campaign.command(breach.entry)}


def patents(campaign: Campaign) -> Data:
    """The province cards, and the charters that are in force."""
    with campaign.reading() as world:
        provinces = sorted(world.find(Province), key=lambda province: province.duchy)
        cards = [
            province_summary(world, province)
            | {"cells": [c.id.xy for c in world.find(Cell, province=province.id) if c.id.on_grid]}
            | {"seat": province.capital.xy}
            for province in provinces
        ]
        charters = [_charter(world, title) for title in world.find(Title) if title.charter]
        found: Data = world.plain({"provinces": cards, "charters": charters})
        return found


def _charter(world: World, title: Title) -> Data:
    hero, style = world.the(Hero, title.hero), lives.style_of(world, title)
    deeds = [d for d in world.find(Deed, hero=hero.id) if d.kind in ("granted", "titled")]
    deed = next((d for d in reversed(deeds) if d.details == style), deeds[-1])
    owner, king = world.get(Player, hero.owner), world.get(Hero, deed.rival)
    return {"hero": hero, "owner": owner, "title": style, "king": king, "at": deed.at}
