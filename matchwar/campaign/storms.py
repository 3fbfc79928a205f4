"""With no map a stage is taken on trust, so a repair can leave a storm's later entries adrift."""

from matchwar.core.world import World
from matchwar.war.rows import StormStep


def adrift(before: World, entry: int) -> list[int]:
    """List the entries whose stage followed from their storm until this one was repaired."""
    known = {entry, *(step.entry for step in before.find(StormStep, follows=False))}
    now = World(before.store).find(StormStep, follows=False)
    return [step.entry for step in now if step.entry not in known]
