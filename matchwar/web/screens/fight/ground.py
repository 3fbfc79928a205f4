"""The line under the banners: where a front is, and at which stage."""

from typing import Literal, NamedTuple

from matchwar.core.facts import PlaceName
from matchwar.core.world import World
from matchwar.reports.war.combat.facing import Facing
from matchwar.reports.war.map.gazetteer import called
from matchwar.war.combat import storms
from matchwar.war.combat.scores import BEHIND_WALLS
from matchwar.war.map.geography import Position
from matchwar.war.rows import CITADEL_STAGES, Stage, StormRecord


class Scene(NamedTuple):
    kind: Literal["open", "storm", "map"]
    place: PlaceName | None
    """The fortress, or on the map a cell's province."""
    stage: Stage | None
    storm: StormRecord | None = None
    stages: tuple[Stage, ...] = ()
    """Those that a storm could be put at."""
    is_out_of_reach: bool = False

    @property
    def passed(self) -> Stage | None:
        """The walls that have been taken on the way here."""
        return next((walls for walls, behind in BEHIND_WALLS.items() if behind is self.stage), None)

    @property
    def is_siege(self) -> bool:
        return self.stage not in (None, Stage.FIELD, Stage.INSIDE)


def of(world: World, front: Facing, via: Position | None) -> Scene:
    if storm := front.storm:
        has_citadel = storms.has_citadel(world, storm.fortress)
        stages = tuple(one for one in Stage if has_citadel or one not in CITADEL_STAGES)
        place = called(world, storm.fortress) if storm.fortress else None
        return Scene("storm", place, storms.next_stage(storm), storm, stages)
    if attack := front.attack(world):
        is_near = bool(via) or attack.is_in_reach
        stage = attack.stage if attack.is_in_reach else None
        return Scene("map", called(world, attack.position), stage, is_out_of_reach=not is_near)
    return Scene("open", None, front.stage)
