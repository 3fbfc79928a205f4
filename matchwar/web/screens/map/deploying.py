"""Deployment: a tap puts a box down, and those that stand can be moved or lifted."""

from markupsafe import Markup

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.map.geography import Cell, Position
from matchwar.war.rows import Box
from matchwar.war.territory import board, placing
from matchwar.war.territory.deploying import Deploy
from matchwar.web import boxes
from matchwar.web.chart import mark
from matchwar.web.controls import command, command_of
from matchwar.web.screens.map import hand
from matchwar.web.screens.map.frame import Frame, Objection, Touches
from matchwar.web.ways import Way
from matchwar.wording.sentences import _


def show(frame: Frame, player: Player) -> Markup:
    world, box = frame.world, hand.held(frame)
    army = world.find(Box, player=player.id)
    standing = [one for one in army if one.position]
    box = box if box in army else None
    land = [cell.id for cell in world.find(Cell) if forces.allied(world, cell.holder, player.id)]
    goals = [at for at in land if _has_room(world, player, at)]
    touches: Touches = hand.touches(frame, standing, box) | {
        "goals": [*goals],
        "carry": {"command": command("place"), "field": "cell"},
        "put": {"command": command("deploy", player=player.ref), "field": "cells"},
    }
    objection, cell = Objection([], []), frame.visit.query.get("cell")
    if cell and cell not in goals:
        putting = Deploy(player=player.ref, cells=(cell,))
        entry = placing.Place(box=box.ref, cell=cell) if box else putting
        objection = frame.objection(entry, _("Put it there anyway"))
    marks = [mark("free", at) for at in goals]
    if box:
        here = [box.position.cell] if box.position else []
        return frame.render(
            "in_hand",
            touches,
            marks=[*marks, *(mark("chosen", at) for at in here)],
            focus=here or land,
            hand=hand.shown(frame, box),
            detail=_("Tap where it goes"),
            why=objection.why,
            ways=[*_with_box(frame, player, box), *objection.ways],
        )
    last = frame.visit.query.get("put")
    return frame.render(
        "deploying",
        touches,
        marks=marks,
        focus=[hand.place(one) for one in standing] or land,
        standing=len(standing),
        has_land=bool(land),
        why=objection.why,
        ways=[*objection.ways, *([_another(frame, player, last)] if last in goals else [])],
        idle=[
            Way(boxes.heroes(world, one) or one.name, address=frame.address(box=one.ref))
            for one in army
            if not one.position and (forces.heroes_in(world, one) or boxes.has_name(world, one))
            if not forces.is_empty(world, one)
        ],
    )


def _has_room(world: World, player: Player, at: Position) -> bool:
    return not any(placing.judge_placing(world, player, at, 1))


def _with_box(frame: Frame, player: Player, box: Box) -> list[Way]:
    if not box.position:
        return []
    world, at = frame.world, box.position
    ways = [Way(_("Lift it"), command("fix box", box=box.ref, lift=True), frame.address())]
    ways += [_another(frame, player, at)] if _has_room(world, player, at) else []
    inside = placing.Place(box=box.ref, cell=at.citadel)
    if not at.in_citadel and board.boxes_at(world, at.citadel) and inside.is_legal(world):
        ways.append(Way(_("Into the citadel"), command_of(inside), frame.address()))
    return ways


def _another(frame: Frame, player: Player, at: str) -> Way:
    adding = command("deploy", player=player.ref, cells=[at])
    return Way(_("One more here"), adding, frame.address(put=at))
