"""Cells, sieges and the fights that are open."""

from typing import Literal, TypedDict

from matchwar.core.errors import Unusable
from matchwar.core.facts import PlaceName
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.mentions import name_by_id, names, place_name, place_names
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.combat import fights, ways_out
from matchwar.war.combat.attacks import Attack
from matchwar.war.combat.scores import stage_after
from matchwar.war.map import grid
from matchwar.war.map.geography import Position, Province, Terrain
from matchwar.war.map.place_names import CellRef
from matchwar.war.prisoners import pinning
from matchwar.war.rows import Box, Clash, Fight, Force, Stage
from matchwar.war.territory import board

MOST_FRONTS = 9
"""So that one digit picks any."""
_RECENT = 100
"""How many skirmishes are looked through for them."""


class FrontSummary(TypedDict):
    """A fight that is open on the map, or a retreat that is owed."""

    place: PlaceName
    origin: PlaceName
    stage: Stage
    attackers: list[str]
    defenders: list[str]
    owing: list[str]
    """The boxes that must retreat."""
    options: list[PlaceName]
    """Where the first of them may go."""


def front_summary(world: World, fight: Fight) -> FrontSummary:
    owing = [world.the(Box, id) for id in fight.owing]
    return {
        "place": fight.id.mention(world),
        "origin": fight.origin.mention(world),
        "stage": fight.stage,
        "attackers": names(fights.attackers(world, fight)),
        "defenders": names(board.boxes_at(world, fight.id)),
        "owing": names(owing),
        "options": place_names(world, ways_out.options(world, fight, owing[0])) if owing else [],
    }


class CellReport(TypedDict):
    cell: PlaceName | None
    """None for a capital that is off the grid."""
    place: PlaceName
    province: PlaceName
    terrain: Terrain | Literal["citadel"]
    holder: str | None
    boxes: list[str]
    surrounded: bool
    fight: Stage | None
    front: FrontSummary | None
    prisoners: int
    siege: str | None
    citadel: "CellReport | None"


class CellShow(Query[CellReport]):
    """Ask who holds a cell, and what stands and happens on it."""

    words = "cell show"
    cell: Arg[CellRef]

    def answer(self, world: World) -> CellReport:
        return _cell_report(world, Position(self.cell))


class SiegesReport(TypedDict):
    sieges: list[PlaceName]
    fortresses: list[CellReport]


class Sieges(Query[SiegesReport]):
    """Ask which fortresses are under siege, and how each stands."""

    words = "sieges"

    def answer(self, world: World) -> SiegesReport:
        capitals = [province.capital for province in world.find(Province)]
        besieged = [at for at in capitals if board.siege_state(world, at) != "open"]
        return {
            "sieges": place_names(world, besieged),
            "fortresses": [_cell_report(world, at) for at in besieged],
        }


def _cell_report(world: World, at: Position) -> CellReport:
    cell = grid.cell_at(world, at)
    if cell is None:
        raise Unusable("is-sea", cell=str(at))
    fight = board.close_fight_at(world, at)
    has_citadel = cell.terrain is Terrain.CITY and not at.in_citadel
    return {
        "cell": at.mention(world) if at.on_grid else None,
        "place": at.mention(world),
        "province": world.the(Province, cell.province).mention(world),
        "terrain": "citadel" if at.in_citadel else cell.terrain,
        "holder": name_by_id(world, Player, board.holder(world, at)),
        "boxes": names(board.boxes_at(world, at)),
        "surrounded": board.is_surrounded(world, at),
        "fight": fight.stage if fight else None,
        "front": front_summary(world, fight) if fight else None,
        "prisoners": pinning.head_count(world, at),
        "siege": board.siege_state(world, at) if cell.is_fortress and not at.in_citadel else None,
        "citadel": _cell_report(world, at.citadel) if has_citadel else None,
    }


class RecentFront(TypedDict):
    """Two forces that have fought lately, with their last skirmish."""

    entry: int
    attacker: str
    defender: str
    score: str
    place: PlaceName | None
    stage: Stage | None
    """Where they would fight next."""
    carried_stage: Stage | None
    """The same, when there is no map to tell it and so the next skirmish must say it."""
    is_live: bool
    """Whether they could fight on."""


class RecentFrontsReport(TypedDict):
    fronts: list[RecentFront]


class RecentFronts(Query[RecentFrontsReport]):
    """Ask for the pair that fought last, and then the other recent ones that could fight on."""

    words = "front"

    def answer(self, world: World) -> RecentFrontsReport:
        fronts: dict[object, RecentFront] = {}
        last_of_pair: dict[object, Clash] = {}
        for clash in world.store.latest(Clash, _RECENT):
            last_of_pair.setdefault((clash.attacker, clash.defender, not clash.position), clash)
        for clash in last_of_pair.values():
            front = _recent_front(world, clash)
            if front["is_live"] or not fronts:
                fronts.setdefault(front["place"] or (clash.attacker, clash.defender), front)
        return {"fronts": list(fronts.values())[:MOST_FRONTS]}


def front_after(world: World, entry: int) -> RecentFront | None:
    """Give the front of that skirmish as it stands now, whoever has fought it on since."""
    for own in world.find(Clash, entry=entry):
        since = world.store.latest(Clash, 1)
        since = world.store.latest(Clash, min(_RECENT, since[0].id - own.id))
        same = (c for c in since if (c.attacker, c.defender) == (own.attacker, own.defender))
        return _recent_front(world, next(same, own))
    return None


def last_clash(world: World, one: Force, other: Force) -> Clash | None:
    """Find the latest of the recent skirmishes between two forces, whichever attacked."""
    recent = world.store.latest(Clash, _RECENT)
    return next((c for c in recent if {c.attacker, c.defender} == {one.ref, other.ref}), None)


def carried_stage(clash: Clash) -> Stage | None:
    """Return the stage that follows a skirmish, if it was fought with no map to tell it."""
    return None if clash.position else clash.stage and stage_after(clash.stage, clash.outcome)


def _recent_front(world: World, clash: Clash) -> RecentFront:
    attacker, defender = FORCE.of(world, clash.attacker), FORCE.of(world, clash.defender)
    # On the map the stage follows from where the boxes stand now.
    attack = Attack.between(world, attacker, defender) if clash.position else None
    attack = attack if attack and attack.is_in_reach else None
    carried = carried_stage(clash)
    have_matches = not any(forces.is_empty(world, force) for force in (attacker, defender))
    return {
        "entry": clash.entry,
        "attacker": attacker.name,
        "defender": defender.name,
        "score": f"{clash.attacker_wins}:{clash.defender_wins}",
        "place": place_name(world, attack.position) if attack else None,
        "stage": attack.stage if attack else carried,
        "carried_stage": carried,
        "is_live": bool(attack) if clash.position else have_matches,
    }
