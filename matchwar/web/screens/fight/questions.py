"""What a front has left open: the one question that takes the scores' place, and other ways on."""

from collections.abc import Mapping
from typing import NamedTuple

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.war.combat.facing import Facing
from matchwar.reports.war.combat.storms import storm_summary
from matchwar.war.armies import forces
from matchwar.war.armies.engagements import position_of
from matchwar.war.combat import fights
from matchwar.war.combat.retreats import Join, legal_retreats, owing
from matchwar.war.rows import Box, Counterattack, Fight, StormRecord
from matchwar.war.territory import board
from matchwar.web.boxes import in_full
from matchwar.web.controls import command
from matchwar.web.rendering import go
from matchwar.web.ways import Way
from matchwar.wording.sentences import _
from matchwar.wording.war.combat.fronts import storm_choices


class OpenQuestion(NamedTuple):
    kind: str
    text: str
    ways: list[Way]


def of(
    world: World, front: Facing, player: Player | None, here: Mapping[str, object]
) -> OpenQuestion | None:
    """Find the most pressing question. `here` is the query of the front's own address."""
    return (
        _storm(world, front.storm)
        or _retreat(world, front, player)
        or _playoff(world, front, here)
        or _counterattack(world, front, here)
        or _is_over(world, front, here)
    )


def storm_command(world: World, storm: StormRecord, stage: str) -> dict[str, object]:
    players = {
        side: world.the(Player, getattr(storm, side)).ref for side in ("attacker", "defender")
    }
    return command("storm", **players, stage=stage, fortress=storm.fortress) | {"storm": storm.id}


def _storm(world: World, storm: StormRecord | None) -> OpenQuestion | None:
    if not (storm and (summary := storm_summary(world, storm))["options"]):
        return None
    text, labels = storm_choices(summary)
    commands = (storm_command(world, storm, option) for option in summary["options"])
    return OpenQuestion("storm", text, list(map(Way, labels, commands)))


def _on_the_map(world: World, front: Facing) -> list[Fight]:
    here = {position_of(force) for force in front[:2]}
    return [fight for fight in world.find(Fight) if here & {fight.id, fight.origin}]


def _retreat(world: World, front: Facing, player: Player | None) -> OpenQuestion | None:
    """Ask where a box goes: one on this front, or else one of the player's own."""
    here = [world.the(Box, id) for fight in _on_the_map(world, front) for id in fight.owing]
    if box := next(iter(here), None) or owing(world, player):
        ways = [Way(_("Show it on the map"), address=go("map", box=box.ref))]
        for at in legal_retreats(world, box):
            if at.in_citadel:
                ways.append(Way(_("Into the citadel"), command("retreat", box=box.ref, cell=at)))
        return OpenQuestion("retreat", _("Where does {box} retreat?", box=box.name), ways)
    return None


def _playoff(world: World, front: Facing, here: Mapping[str, object]) -> OpenQuestion | None:
    if not (front.last and front.last.clash and (draw := front.draw(world))):
        return None
    playing = Way(_("Play it off"), address=go("fight", **here, playoff=front.last.entry))
    text = _("A draw. Do the survivors fight on, in {pairs:pairs}?", pairs=draw.pairs)
    return OpenQuestion("playoff", text, [playing, Way(_("The draw stands"))])


def _counterattack(world: World, front: Facing, here: Mapping[str, object]) -> OpenQuestion | None:
    last = front.last
    if not (last and last.clash and last.clash.next == "counterattack"):
        return None
    has_lapsed = last.clash.position and not world.get(Counterattack, last.defender.id)
    if has_lapsed or last.defender == front.attacker or forces.is_empty(world, last.attacker):
        return None
    pair = {"first": last.defender.ref, "second": last.attacker.ref}
    off = None if last.clash.position else 1
    striking = go("fight", **pair, after=here["after"], storm=0, off=off)
    ways = [Way(_("Counterattack"), address=striking), Way(_("No counterattack"))]
    return OpenQuestion("counterattack", _("Does {box} strike back?", box=last.defender.name), ways)


def _is_over(world: World, front: Facing, here: Mapping[str, object]) -> OpenQuestion | None:
    attack = front.attack(world)
    is_apart = attack and not attack.is_in_reach and not here["via"]
    if not (is_apart or any(forces.is_empty(world, force) for force in front[:2])):
        return None
    ways = [Way(_("A new front"), address="fronts")]
    if is_apart:
        ways.append(Way(_("Fight without the map"), address=go("fight", **{**here, "off": 1})))
    return OpenQuestion("over", _("These two cannot fight now."), ways)


def others(world: World, front: Facing) -> list[Way]:
    """List the boxes that could join a close fight here, and the other pairs who are in it."""
    ways = []
    for fight in _on_the_map(world, front):
        for box in board.boxes_at(world, fight.origin):
            if Join(box=box.ref, cell=fight.id).is_legal(world):
                joining = command("join", box=box.ref, cell=fight.id)
                ways.append(Way(_("Bring in {box}", box=box.name), joining))
        for one in fights.attackers(world, fight) if fight.is_close else ():
            for other in board.boxes_at(world, fight.id):
                if {one, other} != set(front[:2]):
                    label = _(
                        "{one} v {other}",
                        one=in_full(world, one),
                        other=in_full(world, other),
                    )
                    ways.append(Way(label, address=go("fight", first=one.ref, second=other.ref)))
    return ways
