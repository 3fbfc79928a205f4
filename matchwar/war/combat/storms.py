"""Storms off the map: which one an entry belongs to, and how each moves on and ends."""

from matchwar.core.errors import Unusable
from matchwar.core.players import Player
from matchwar.core.world import EveryName, World
from matchwar.war.armies import absence, forces
from matchwar.war.combat.scores import BEHIND_WALLS, Outcome
from matchwar.war.map.geography import Cell, Position, Terrain
from matchwar.war.prisoners import shutting_in
from matchwar.war.rows import CITADEL_STAGES, RETREAT, Stage, StormRecord, StormStep

_KEEPS_STORMS = "keeps_storms"
"""Stored with each skirmish of a storm. One from a format that had no storms opens none when it is
judged again, or a change to the past would open every siege that the campaign has ever had."""
_WALLS_BEFORE = {behind: walls for walls, behind in BEHIND_WALLS.items()}


def open_storms(world: World) -> list[StormRecord]:
    """List the storms that have not ended, the latest first."""
    return sorted(world.find(StormRecord, ending=None), key=lambda storm: -storm.last_step)


def between(world: World, attacker: Player, defender: Player) -> list[StormRecord]:
    """List one player's open storms on another, the latest first."""
    pair = attacker.id, defender.id
    return [storm for storm in open_storms(world) if (storm.attacker, storm.defender) == pair]


def of_entry(world: World, entry: int) -> StormRecord | None:
    """Find the storm that an entry belongs to, as it stands now."""
    steps = world.find(StormStep, entry=entry)
    return world.the(StormRecord, steps[-1].storm) if steps else None


def has_citadel(world: World, fortress: Position | None) -> bool:
    """Say whether a fortress is a city. One that was not named may be."""
    return fortress is None or world.the(Cell, fortress).terrain is Terrain.CITY


def require_stage(world: World, fortress: Position | None, stage: str | None) -> None:
    """Raise Unusable for a citadel's stage in a castle."""
    if fortress and stage in CITADEL_STAGES and not has_citadel(world, fortress):
        raise Unusable("castle-has-no-citadel", place=fortress.mention(world))


def named(storms: list[StormRecord], fortress: Position) -> StormRecord | None:
    """Pick the storm for a fortress, or else one with no name."""
    own = (one for wanted in (fortress, None) for one in storms if one.fortress == wanted)
    return next(own, None)


def step(
    world: World, storm: StormRecord, fortress: Position | None = None, *, follows: bool = True
) -> StormRecord:
    """Make the entry the storm's latest, and give the storm a name that it lacks."""
    latest = world.put(StormStep(world.serial(StormStep), storm.id, world.number, follows))
    return world.update(
        storm, fortress=storm.fortress or fortress, last_step=latest.id, is_emptied=False
    )


def begin(world: World, attacker: Player, defender: Player, stage: str) -> StormRecord:
    return world.put(StormRecord(world.serial(StormRecord), attacker.id, defender.id, stage))


def join(
    world: World, attacker: Player, defender: Player, stage: Stage, fortress: Position | None
) -> StormRecord | None:
    """Make a skirmish off the map a step of its storm, unless it belongs to none."""
    if not isinstance(world.verbatim, EveryName):
        world.decided[_KEEPS_STORMS] = True
    if _is_sortie(world, attacker, defender, stage, fortress):
        return None
    theirs = between(world, attacker, defender)
    storm = named(theirs, fortress) if fortress else _fought_last(world, theirs, stage)
    if storm:
        was_in_step = world.the(StormStep, storm.last_step).follows or stage in BEHIND_WALLS
        follows = was_in_step and next_stage(storm) is stage
    elif _KEEPS_STORMS in world.decided:
        are_walls_down = not fortress and any(one.stage == Stage.STREETS for one in theirs[:1])
        follows = stage not in _WALLS_BEFORE and not are_walls_down
        storm = begin(world, attacker, defender, stage)
    else:
        return None
    return step(world, storm, fortress, follows=follows)


def _is_sortie(
    world: World, attacker: Player, defender: Player, stage: Stage, fortress: Position | None
) -> bool:
    return stage is Stage.STREETS and any(
        storm.stage in CITADEL_STAGES and (not fortress or storm.fortress in (None, fortress))
        for storm in between(world, defender, attacker)
    )


def _fought_last(world: World, storms: list[StormRecord], stage: Stage) -> StormRecord | None:
    if stage is Stage.WALLS:
        storms = [storm for storm in storms if storm.stage == Stage.WALLS]
    elif stage in CITADEL_STAGES:
        storms = [storm for storm in storms if has_citadel(world, storm.fortress)]
    return storms[0] if storms else None


def next_stage(storm: StormRecord) -> Stage:
    """Return the stage of a storm's next skirmish. Defenders who have not left fight on."""
    return Stage.STREETS if storm.stage == RETREAT else Stage(storm.stage)


def stage_after(stage: Stage, outcome: Outcome | None) -> str:
    """Return the stage at which a skirmish leaves its storm."""
    following: dict[Outcome | None, str] = {
        Outcome.WALLS_TAKEN: BEHIND_WALLS.get(stage, stage),
        Outcome.EXPELLED: _WALLS_BEFORE.get(stage, Stage.FIELD),
        Outcome.DRIVEN_BACK: RETREAT,
    }
    return following.get(outcome, stage)


def shuts_in(storm: StormRecord, stage: Stage | None) -> bool:
    """Say whether the prisoners that the defenders take at a stage stay with them."""
    return storm.is_surrounded or stage in (Stage.INSIDE, *CITADEL_STAGES)


def ways_on(world: World, storm: StormRecord) -> list[str]:
    """List the answers to a storm's open question, as `storm` takes them. Most have none."""
    if storm.stage != RETREAT and not storm.is_emptied:
        return []
    is_in_city = storm.stage in (Stage.WALLS, Stage.STREETS, RETREAT)
    citadel = [Stage.CITADEL_WALLS] if is_in_city and has_citadel(world, storm.fortress) else []
    return ["fallen", *citadel, next_stage(storm)]


def lift(world: World, storm: StormRecord) -> None:
    """End a storm with the place untaken. Its prisoners stay in the prison."""
    world.update(storm, ending="lifted")
    attacker, defender = (world.the(Player, id) for id in (storm.attacker, storm.defender))
    world.tell("storm-lifted", attacker=attacker, defender=defender, place=storm.fortress)


def lapse(world: World) -> None:
    """End the storms that have won no ground, and have nobody shut in."""
    for storm in open_storms(world):
        if storm.stage in (Stage.WALLS, Stage.FIELD) and not shutting_in.head_count(world, storm):
            world.update(storm, ending="lapsed")


def settle(world: World) -> None:
    """Lift the storms whose two players are no longer enemies."""
    for storm in open_storms(world):
        players = [world.the(Player, id) for id in (storm.attacker, storm.defender)]
        has_left = any(absence.is_retired(world, player) for player in players)
        if has_left or forces.allied(world, storm.attacker, storm.defender):
            lift(world, storm)
    shutting_in.settle(world)
