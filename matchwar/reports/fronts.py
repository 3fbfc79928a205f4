"""Cells, sieges and the fights that are open."""

from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.kinds import Some
from matchwar.core.phrase import Arg, Query
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.combat import fights, ways_out
from matchwar.war.combat.attacks import Attack
from matchwar.war.combat.scores import stage_after
from matchwar.war.map import grid
from matchwar.war.map.geography import Position, Province, Terrain
from matchwar.war.map.place_names import CellRef
from matchwar.war.prisoners import pinning
from matchwar.war.rows import Box, Clash, Fight
from matchwar.war.territory import board

MOST_FRONTS = 9
"""So that one digit picks any."""


class CellShow(Query):
    words = "cell show"
    cell: Arg[CellRef]

    def answer(self, world: World) -> Data:
        return position_summary(world, Position(self.cell))


class Sieges(Query):
    words = "sieges"

    def answer(self, world: World) -> Data:
        capitals = [province.capital for province in world.find(Province)]
        besieged = [at for at in capitals if board.siege_state(world, at) != "open"]
        return {"sieges": besieged, "fortresses": [position_summary(world, at) for at in besieged]}


def position_summary(world: World, at: Position) -> Data:
    cell = grid.cell_at(world, at)
    if cell is None:
        raise Unusable("is-sea", cell=str(at))
    fight = board.close_fight_at(world, at)
    has_citadel = cell.terrain is Terrain.CITY and not at.in_citadel
    return {
        "cell": at if at.on_grid else None,
        "place": at,
        "province": world.the(Province, cell.province),
        "terrain": "citadel" if at.in_citadel else cell.terrain,
        "holder": world.get(Player, board.holder(world, at)),
        "boxes": board.boxes_at(world, at),
        "surrounded": board.is_surrounded(world, at),
        "fight": fight and fight.stage,
        "front": fight and front_summary(world, fight),
        "prisoners": pinning.head_count(world, at),
        "siege": board.siege_state(world, at) if cell.is_fortress and not at.in_citadel else None,
        "citadel": position_summary(world, at.citadel) if has_citadel else None,
    }


def front_summary(world: World, fight: Fight) -> Data:
    owing = [world.the(Box, id) for id in fight.owing]
    return {
        "place": fight.id,
        "origin": fight.origin,
        "stage": fight.stage,
        "attackers": fights.attackers(world, fight),
        "defenders": board.boxes_at(world, fight.id),
        "owing": owing,
        "options": ways_out.options(world, fight, owing[0]) if owing else [],
    }


class RecentFronts(Query):
    """The pair that fought last, and then the other recent ones that could fight on."""

    words = "front"
    skirmishes: Some = 100

    def answer(self, world: World) -> Data:
        fronts: dict[object, Data] = {}
        for clash in world.store.latest(Clash, self.skirmishes):
            front = _recent_front(world, clash)
            if front["is_live"] or not fronts:
                fronts.setdefault(front["place"] or (clash.attacker, clash.defender), front)
        return {"fronts": list(fronts.values())[:MOST_FRONTS]}


def _recent_front(world: World, clash: Clash) -> Data:
    attacker, defender = FORCE.of(world, clash.attacker), FORCE.of(world, clash.defender)
    # On the map the stage follows from where the boxes stand now.
    attack = Attack.between(world, attacker, defender) if clash.position else None
    attack = attack if attack and attack.is_in_reach else None
    carried = None if clash.position else clash.stage and stage_after(clash.stage, clash.outcome)
    have_matches = not any(forces.is_empty(world, force) for force in (attacker, defender))
    return {
        "entry": clash.entry,
        "attacker": attacker,
        "defender": defender,
        "score": f"{clash.attacker_wins}:{clash.defender_wins}",
        "place": attack and attack.position,
        "stage": attack.stage if attack else carried,
        "carried_stage": carried,
        "is_live": bool(attack) if clash.position else have_matches,
    }
