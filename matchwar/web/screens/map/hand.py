"""Taking a box in hand, and telling it from the others by its place and heroes."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from matchwar.core.errors import Unusable
from matchwar.core.state.store import NOT_NONE
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import BOX
from matchwar.war.armies.engagements import moves_left
from matchwar.war.armies.pointing import told_apart
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box
from matchwar.web import boxes
from matchwar.web.screens.map.frame import Frame, Touches
from matchwar.web.ways import Way
from matchwar.wording.sentences import _


class Hand(NamedTuple):
    """A box in hand, as the bar shows it."""

    player: str
    title: str
    heroes: str
    others: list[Way]
    """The unlike boxes on its cell."""


def on_map(world: World) -> list[Box]:
    return world.find(Box, position=NOT_NONE)


def place(box: Box) -> Position:
    assert box.position
    return box.position


def held(frame: Frame, key: str = "box") -> Box | None:
    """Find the box that the address names, unless it has since been taken back."""
    with suppress(Unusable):
        if ref := frame.visit.query.get(key):
            return BOX.of(frame.world, ref)
    return None


def touches(frame: Frame, standing: Iterable[Box], box: Box | None) -> Touches:
    """Let a tap take any of these boxes, and a drag the player's own or the one in hand."""
    world, player = frame.world, frame.player.id if frame.player else None

    def likelihood(one: Box) -> tuple[object, ...]:
        return one.player == player, moves_left(world, one), not place(one).in_citadel, -one.id

    tops = {place(one).cell: one for one in sorted(standing, key=likelihood)}
    grabs = [cell for cell, one in tops.items() if forces.allied(world, one.player, player)]
    found: Touches = {"picks": {cell: one.ref for cell, one in tops.items()}, "grabs": [*grabs]}
    if box:
        found["held"] = box.ref, box.position.cell if box.position else ""
        found["grabs"] += [box.position.cell] if box.position and player else []
    return found


def shown(frame: Frame, box: Box) -> Hand:
    world = frame.world
    cell = box.position and box.position.cell
    crowd = [one for one in on_map(world) if place(one).cell == cell]
    unlike = told_apart(world, crowd)
    alike = [one for one in unlike if one == box or not told_apart(world, [one, box])[1:]]
    others = [
        Way(
            _("Also here: {box}", box=boxes.in_full(world, one)),
            address=frame.address(box=one.ref),
        )
        for one in unlike
        if one not in alike
    ]
    player = forces.commander(world, box).name
    return Hand(player, boxes.title(world, box), boxes.heroes(world, box), others)
