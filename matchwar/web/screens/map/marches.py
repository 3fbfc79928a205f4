"""Marches: the boxes that have yet to march, and all that the one in hand can do."""

from collections import defaultdict
from collections.abc import Iterator

from markupsafe import Markup

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.war.territory.options import BoxOptions, box_options
from matchwar.war.armies import forces
from matchwar.war.armies.engagements import fight_of, running_round
from matchwar.war.armies.pointing import told_apart
from matchwar.war.map.geography import Position
from matchwar.war.rows import FULL_MOVES, Box
from matchwar.war.territory.marches import Move
from matchwar.web import boxes
from matchwar.web.chart import mark
from matchwar.web.controls import command
from matchwar.web.rendering import go
from matchwar.web.screens.map import hand
from matchwar.web.screens.map.frame import Aimed, Frame, Objection
from matchwar.web.ways import Way
from matchwar.wording.sentences import _
from matchwar.wording.war.territory.options import obstacles


def show(frame: Frame) -> Markup:
    world, box = frame.world, hand.held(frame)
    if box and box.position:
        return _in_hand(frame, box)
    standing, running = hand.on_map(world), running_round(world)
    own = [one for one in standing if frame.player and one.player == frame.player.id]
    is_ahead = bool(frame.player and _has_gone_ahead(world, frame.player))
    army = own if is_ahead else [one for one in standing if running and one.player == running.turn]
    waiting = [one for one in army if one.moves == FULL_MOVES and not fight_of(world, one)]
    touches = hand.touches(frame, standing, None)
    return frame.render(
        "marches",
        touches | {"carry": _marching(is_ahead)},
        marks=dict.fromkeys(mark("waiting", hand.place(one)) for one in waiting),
        focus=map(hand.place, [one for one in waiting if one in own] or own or standing),
        marched=len(army) - len(waiting),
        army=len(army),
        has_boxes=bool(standing),
    )


def _has_gone_ahead(world: World, player: Player) -> bool:
    """Say whether a player has already spent some of the coming turn's moves, by agreement."""
    has_spent = any(box.moves < FULL_MOVES for box in world.find(Box, player=player.id))
    return has_spent and _is_out_of_turn(world, player)


def _is_out_of_turn(world: World, player: Player) -> bool:
    running = running_round(world)
    return running is not None and running.turn not in (None, player.id)


def _marching(is_ahead: bool) -> Aimed:
    return {"command": command("move", ahead=is_ahead), "field": "cells"}


def _in_hand(frame: Frame, box: Box) -> Markup:
    world, here, player = frame.world, hand.place(box).cell, forces.commander(frame.world, box)
    # Out of turn the cells are lit all the same, and the first march asks for the agreement.
    is_early = _is_out_of_turn(world, player)
    options = box_options(world, box, ahead=is_early)
    marching = _marching(_has_gone_ahead(world, player))
    goals = [march["cell"] for march in options["marches"]]
    attacks = defaultdict[str, list[Way]](list)
    for cell, way in _attacks(world, box, options):
        attacks[cell].append(way)
    friends = [one for one in hand.on_map(world) if forces.allied(world, one.player, box.player)]
    touches = hand.touches(frame, friends, box)
    ways = [*attacks.pop(here, []), *_other_ways(frame, box, options)]
    objection = Objection(list(obstacles(options)), [])
    if (cell := frame.visit.query.get("cell", here)) in attacks:
        ways += attacks[cell]
    elif cell not in (here, *goals):
        going = Move.of(box, Position(cell), ahead=is_early)
        objection = frame.objection(going, _("March there anyway"))
    if frame.player:
        touches["leads"] = {at: its[0].address for at, its in attacks.items() if not its[1:]}
        touches |= {"carry": marching, "goals": [*goals]}
    marks = [mark("march", march["cell"], str(march["cost"])) for march in options["marches"]]
    marks += dict.fromkeys(mark("attack", attack["cell"]) for attack in options["attacks"])
    return frame.render(
        "in_hand",
        touches,
        marks=[*marks, mark("chosen", here)],
        focus=[here],
        hand=hand.shown(frame, box),
        detail=_("[{moves:moves}|No moves] left", moves=options["moves"]),
        why=objection.why,
        ways=[*ways, *objection.ways],
    )


def _attacks(world: World, box: Box, options: BoxOptions) -> Iterator[tuple[str, Way]]:
    """Yield each cell with an enemy in reach, and the way to the Fight screen."""
    attacks = {attack["box"]: attack for attack in options["attacks"]}
    for enemy in told_apart(world, [one for one in hand.on_map(world) if one.name in attacks]):
        origin, at = attacks[enemy.name]["from"], hand.place(enemy)
        via = None if origin == options["cell"] else origin
        label = _("Attack: {enemy}", enemy=boxes.in_full(world, enemy))
        yield at.cell, Way(label, address=go("fight", first=box.ref, second=enemy.ref, via=via))


def _other_ways(frame: Frame, box: Box, options: BoxOptions) -> Iterator[Way]:
    """Offer what no tap on a cell can say."""
    world, here = frame.world, hand.place(box)
    is_ahead = _has_gone_ahead(world, forces.commander(world, box))
    if any(Position(march["cell"]) == here.cell for march in options["marches"]):
        leaving = command("move", box=box.ref, cells=[here.cell], ahead=is_ahead)
        yield Way(_("Out into the city"), leaving, frame.address())
    if options["can_join"]:
        yield Way(_("Join the fight"), command("join", box=box.ref), frame.address())
    before = hand.held(frame, "before")
    if before and before.position != here and Move.of(before, here, ahead=True).is_legal(world):
        coming = command("move", box=before.ref, cells=[here], ahead=is_ahead)
        yield Way(_("March the other box here"), coming, frame.address())
