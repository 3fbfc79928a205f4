"""The fronts on which players have fought lately, and may fight on."""

from typing import TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.mentions import place_name
from matchwar.reports.war.combat.storms import StormSummary, storm_summary
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.combat import storms
from matchwar.war.combat.attacks import Attack
from matchwar.war.rows import Clash, Stage, StormRecord, StormStep

MOST_FRONTS = 9
"""So that one digit picks any."""
_RECENT = 100
"""How many skirmishes are looked through for them."""


class RecentFront(TypedDict):
    """Two forces that have fought lately, or two players in a storm, with their last entry."""

    entry: int
    attacker: str
    defender: str
    score: str | None
    place: PlaceName | None
    """Where they would fight next on the map."""
    stage: Stage | None
    carried_stage: Stage | None
    """The same, when there is no map to tell it and so the next skirmish must say it."""
    storm: StormSummary | None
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
        shown = [front["storm"] for front in fronts.values()]
        for storm in storms.open_storms(world):
            if storm_summary(world, storm) not in shown:
                fronts[storm] = _storm_front(world, storm)
        return {"fronts": list(fronts.values())[:MOST_FRONTS]}


def front_after(world: World, entry: int) -> RecentFront | None:
    """Give the front of a skirmish or a `storm` as it stands now, whoever has fought it on."""
    storm = storms.of_entry(world, entry)
    for own in world.find(Clash, entry=entry):
        since = world.store.latest(Clash, 1)
        since = world.store.latest(Clash, min(_RECENT, since[0].id - own.id))
        same = (c for c in since if (c.attacker, c.defender) == (own.attacker, own.defender))
        if storm and not storm.ending:
            same = (clash for clash in same if storms.of_entry(world, clash.entry) == storm)
        return _recent_front(world, next(same, own))
    return _storm_front(world, storm) if storm else None


def _storm_front(world: World, storm: StormRecord) -> RecentFront:
    """Give the forces that last fought in a storm, or its players if those cannot go on."""
    steps = world.find(StormStep, storm=storm.id)
    fought = (clash for step in reversed(steps) for clash in world.find(Clash, entry=step.entry))
    if (clash := next(fought, None)) and (front := _recent_front(world, clash))["is_live"]:
        return front
    stage = None if storm.ending else storms.next_stage(storm)
    return {
        "entry": steps[-1].entry,
        "attacker": world.the(Player, storm.attacker).name,
        "defender": world.the(Player, storm.defender).name,
        "score": None,
        "place": None,
        "stage": stage,
        "carried_stage": stage,
        "storm": None if storm.ending else storm_summary(world, storm),
        "is_live": True,
    }


def _recent_front(world: World, clash: Clash) -> RecentFront:
    attacker, defender = FORCE.of(world, clash.attacker), FORCE.of(world, clash.defender)
    # On the map the stage follows from where the boxes stand now.
    attack = Attack.between(world, attacker, defender) if clash.position else None
    attack = attack if attack and attack.is_in_reach else None
    storm = storms.of_entry(world, clash.entry)
    storm = storm if storm and not storm.ending else None
    # Two who have left the map out go on leaving it out.
    in_the_open = Stage.FIELD if clash.stage and not clash.position else None
    carried = storms.next_stage(storm) if storm else in_the_open
    have_matches = not any(forces.is_empty(world, force) for force in (attacker, defender))
    return {
        "entry": clash.entry,
        "attacker": attacker.name,
        "defender": defender.name,
        "score": f"{clash.attacker_wins}:{clash.defender_wins}",
        "place": place_name(world, attack.position) if attack else None,
        "stage": attack.stage if attack else carried,
        "carried_stage": carried,
        "storm": storm_summary(world, storm) if storm else None,
        "is_live": bool(attack) if clash.position else have_matches,
    }
