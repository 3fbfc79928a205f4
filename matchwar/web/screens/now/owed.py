"""What is running or owed, in both games, each with the screen where it is seen to."""

from collections.abc import Iterator
from typing import NamedTuple

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.campaign.status import Status
from matchwar.reports.war.map.gazetteer import called
from matchwar.war.armies.engagements import running_round
from matchwar.war.combat import fights, storms
from matchwar.war.map.geography import realm
from matchwar.war.rows import Box, Counterattack, Crown, Fight, Hero
from matchwar.war.territory import board
from matchwar.web.boxes import banner
from matchwar.web.rendering import go
from matchwar.wording.campaign.fight import stage
from matchwar.wording.sentences import _, listed


class Owed(NamedTuple):
    kind: str
    sign: str
    text: str
    detail: str
    address: str


def owed(world: World) -> Iterator[Owed]:
    status = Status().answer(world)
    if name := status["tournament"]:
        text = _('The tournament "{tournament}" is running.', tournament=name)
        yield Owed("tournament", "trophy", text.rstrip("."), "", "tournament")
    if cards := status["cards"]:
        detail = _("[a battle for {land}: {turn} acts|{turn} attacks next]", **cards)
        yield Owed("cards", "spade", _("War of the Elements"), detail, "cards")
    yield from _coronations(world)
    yield from _fights(world)
    for city in status["citadels"]:
        text = _("The citadel of {place} holds out.", place=city)
        yield Owed("citadel", "castle", text.rstrip("."), "", go("about", cell=city))
    if status["phase"] == "deploy":
        yield Owed("deploy", "map", _("Put your boxes on the map"), "", "map")


def _coronations(world: World) -> Iterator[Owed]:
    for hero in (world.the(Hero, crown.hero) for crown in world.find(Crown, crowned=False)):
        text = _(
            "{hero} is being crowned in {reims}",
            hero=hero.name,
            reims=called(world, realm(world).reims),
        )
        detail = _(
            "king when {player} next has the turn", player=world.the(Player, hero.owner).name
        )
        detail = detail if running_round(world) else _("it is for the table to finish")
        yield Owed("crown", "crown", text, detail, go("dispute", about="crown", hero=hero.ref))


def _fights(world: World) -> Iterator[Owed]:
    for fight in world.find(Fight):
        place = called(world, fight.id)
        pair = [*fights.attackers(world, fight)[:1], *board.boxes_at(world, fight.id)[:1]]
        if box := world.get(Box, next(iter(fight.owing), None)):
            text = _("{box} must retreat", box=box.name)
            yield Owed("retreat", "footprints", text, listed([place]), go("map", box=box.ref))
        elif pair[1:]:
            text = _("{one} v {other}", one=banner(world, pair[0]), other=banner(world, pair[1]))
            address = go("fight", first=pair[0].ref, second=pair[1].ref)
            yield Owed("fight", "swords", text, listed([place, stage(fight.stage)]), address)
    for storm in storms.open_storms(world):
        one, other = (world.the(Player, id) for id in (storm.attacker, storm.defender))
        where = [called(world, storm.fortress)] if storm.fortress else []
        detail = listed([*where, stage(storms.next_stage(storm))])
        address = go("fight", first=one.ref, second=other.ref, storm=storm.id)
        yield Owed(
            "storm", "castle", _("{one} v {other}", one=one.name, other=other.name), detail, address
        )
    for right in world.find(Counterattack):
        box = world.the(Box, right.id)
        text, place = _("{box} may strike back", box=box.name), called(world, right.origin)
        yield Owed("counterattack", "swords", text, listed([place]), go("map", box=box.ref))
