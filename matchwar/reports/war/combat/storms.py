"""The storms that are open off the map."""

from typing import TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.combat import storms
from matchwar.war.prisoners import shutting_in
from matchwar.war.rows import StormRecord


class StormSummary(TypedDict):
    attacker: str
    defender: str
    stage: str
    fortress: PlaceName | None
    """Its name."""
    prisoners: int
    """How many would go free if it fell."""
    surrounded: bool
    options: list[str]
    """The answers to its open question, as `storm` takes them."""


def storm_summary(world: World, storm: StormRecord) -> StormSummary:
    names = storm.fortress.mention(world).spellings if storm.fortress else ()
    return {
        "attacker": world.the(Player, storm.attacker).name,
        "defender": world.the(Player, storm.defender).name,
        "stage": storm.stage,
        "fortress": PlaceName(names[0], names) if names else None,
        "prisoners": shutting_in.head_count(world, storm),
        "surrounded": storm.is_surrounded,
        "options": storms.ways_on(world, storm),
    }


def open_storms(world: World) -> list[StormSummary]:
    """List them, the latest first."""
    return [storm_summary(world, storm) for storm in storms.open_storms(world)]
