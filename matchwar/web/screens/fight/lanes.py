"""A logged skirmish, put back into the lanes so that it can be told anew."""

from matchwar.campaign.rewriting import stored_entry
from matchwar.core.world import World
from matchwar.reports.war.combat.facing import Facing
from matchwar.war.armies import forces
from matchwar.war.combat.scores import PAIRS, wins
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.rows import Clash, Hero
from matchwar.web.visit import Visit


def of(visit: Visit, world: World, front: Facing) -> dict[str, object] | None:
    """Give the amended skirmish as draft.js keeps one. `world` is as it was before that."""
    fight = stored_entry(visit.amended) if visit.amended else None
    if not (visit.amended and isinstance(fight, Skirmish)):
        return None
    with visit.clerk.opener.open().reading() as today:
        (clash,) = today.find(Clash, entry=visit.amended.number)
        # One that was named since is not in the past.
        ids = (int(ref[1:]) for ref in fight.fighters())
        heroes = {f"@{id}": world.get(Hero, id) or today.the(Hero, id) for id in ids}
    sides, attacker = [force.ref for force in front[:2]], forces.commander(world, front.attacker)

    def side(ref: str, *, is_own: bool = True) -> str:
        is_attacking = forces.allied(world, heroes[ref].captor or heroes[ref].owner, attacker.id)
        return sides[is_attacking != is_own]

    def lane(duel: str, held: str) -> dict[str, object]:
        fielded = (heroes[ref] for ref in duel.split(":") if ref)
        chips = {side(h.ref): {"ref": h.ref, "name": h.name, "marks": h.kills} for h in fielded}
        return {"heroes": chips, "held": held}

    lanes = [
        *(lane(duel, side(duel.split(":")[0])) for duel in (*fight.won, *fight.captured)),
        *(lane(hero, side(hero, is_own=False)) for hero in fight.fell),
        *(lane(duel, "both") for duel in fight.both),
        *[lane("", "both")] * (clash.pairs - sum(wins(fight.score)) - len(fight.both)),
    ]
    return {
        "version": visit.query["amending"],
        "lanes": [*lanes, *[lane("", "")] * PAIRS][:PAIRS],
        "pairs": clash.pairs if fight.pairs or fight.playoff else None,
        "hold": fight.hold,
        "wiped": fight.wiped,
    }
