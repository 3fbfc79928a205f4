"""With no map a stage is taken on trust, so a repair can leave a storm's later entries adrift."""

from matchwar.core.world import World
from matchwar.war.combat.scores import BEHIND_WALLS, stage_after
from matchwar.war.rows import Clash, Stage


def adrift(before: World, entry: int) -> list[int]:
    """List the entries whose stage followed from the storm until this one was repaired."""
    now = World(before.store)
    storms = {
        (clash.attacking_player, clash.defender)
        for world in (before, now)
        for clash in world.find(Clash, entry=entry, position=None)
        if clash.stage
    }
    found: list[int] = []
    for storm in sorted(storms):
        known = {entry, *_out_of_step(before, *storm)}
        found += [number for number in _out_of_step(now, *storm) if number not in known]
    return found


def _out_of_step(world: World, attacker: int, defender: str) -> list[int]:
    """List the skirmishes fought behind walls that stood, or at walls that had been taken."""
    found, due = [], Stage.FIELD
    for clash in world.find(Clash, attacking_player=attacker, defender=defender, position=None):
        if clash.stage is None:
            continue
        is_early = clash.stage in BEHIND_WALLS.values() and clash.stage is not due
        if is_early or BEHIND_WALLS.get(clash.stage) is due:
            found.append(clash.entry)
        else:
            due = stage_after(clash.stage, clash.outcome)
    return found
