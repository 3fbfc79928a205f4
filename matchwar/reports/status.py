"""Where play stopped, and what is owed."""

from typing import Annotated

from matchwar.core.facts import Data
from matchwar.core.house import HOUSE_RULE, house_rules
from matchwar.core.phrase import Arg, Query
from matchwar.core.players import Player, players
from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.rows import Card
from matchwar.reports.fronts import front_summary
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.engagements import phase, running_round
from matchwar.war.rows import Box, Clash, Counterattack, Crown, Fight, Hero
from matchwar.war.tournaments import circles


class Status(Query):
    words = "status"

    def answer(self, world: World) -> Data:
        running, fights = running_round(world), world.find(Fight)
        crowns = [(crown, world.the(Hero, crown.hero)) for crown in world.find(Crown)]
        last, tournament = world.last(Clash), circles.running(world)
        game, battle = books.open_game(world), books.open_battle(world)
        return {
            "phase": phase(world),
            "round": running and running.id,
            "turn": running and world.get(Player, running.turn),
            "retreats": [world.the(Box, box) for fight in fights for box in fight.owing],
            "fights": [fight.id for fight in fights if fight.is_close],
            "counterattacks": [world.the(Box, right.id) for right in world.find(Counterattack)],
            "coronations": [hero for crown, hero in crowns if not crown.crowned],
            "kings": [hero for crown, hero in crowns if crown.crowned and not hero.is_dead],
            "king": next((hero for crown, hero in crowns if crown.legitimate), None),
            "fronts": [front_summary(world, fight) for fight in fights],
            "rights": [
                {"box": world.the(Box, right.id), "target": right.target}
                for right in world.find(Counterattack)
            ],
            "tournament": tournament and tournament.name,
            "cards": game
            and {
                "turn": books.seat(world, battle.turn if battle else game.turn),
                "land": battle and world.the(Card, battle.land),
            },
            "players": players(world),
            "last_skirmish": last and clash_summary(world, last),
        }


def clash_summary(world: World, clash: Clash) -> Data:
    return {
        "entry": clash.entry,
        "at": clash.at,
        "attacker": FORCE.of(world, clash.attacker),
        "defender": FORCE.of(world, clash.defender),
        "score": f"{clash.attacker_wins}:{clash.defender_wins}",
        "stage": clash.stage,
        "place": clash.position,
        "next": clash.next,
    }


class HouseShow(Query):
    words = "house"
    rule: Arg[Annotated[str, HOUSE_RULE] | None] = None

    def answer(self, world: World) -> Data:
        return {"rules": house_rules(world), "asked": self.rule}
