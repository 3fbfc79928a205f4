"""Putting boxes on the map, old ones and new."""

from collections.abc import Iterator
from itertools import chain, islice
from itertools import count as counting
from typing import Annotated

from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.kinds import NAME_LENGTH, Count, Name, Whole
from matchwar.core.phrases.phrase import TO, Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import BOX, FORCE, BoxName
from matchwar.war.armies.boxes import new_boxes
from matchwar.war.armies.engagements import (
    judge_engaged,
    phase,
)
from matchwar.war.map.geography import Cell, Position
from matchwar.war.map.place_names import CellRef
from matchwar.war.rows import Box, Phase
from matchwar.war.territory import board, occupation


def judge_lifting(world: World, box: Box) -> Iterator[Violation]:
    """Refuse to pick up a box that is empty, in a fight, or beside an owed retreat."""
    yield from forces.judge_not_empty(world, box)
    yield from judge_leaving(world, box)


def judge_leaving(world: World, box: Box) -> Iterator[Violation]:
    """Refuse to take a box from where it stands in a fight, or beside an owed retreat."""
    yield from judge_engaged(world, box)
    yield from board.judge_no_retreat_near(world, box.position)


def judge_room(world: World, player: Player, at: Position, boxes: int) -> Iterator[Violation]:
    """Refuse to put boxes down where they cannot stand, or beside an owed retreat."""
    yield from board.judge_entering(world, at, player.id)
    yield from board.judge_stack(world, at, player.id, boxes)
    yield from board.judge_no_retreat_near(world, at)


def judge_placing(world: World, player: Player, at: Position, boxes: int) -> Iterator[Violation]:
    """Refuse to put boxes down where, or when, the player may not deploy them."""
    yield from judge_room(world, player, at, boxes)
    if phase(world) is Phase.TURNS:
        yield Violation(Rule.DEPLOY_PHASE, "" if world.find(Box, player=player.id) else "no-box")
    yield from judge_territory(world, player, at)


def judge_territory(world: World, player: Player, at: Position) -> Iterator[Violation]:
    """Refuse, in deployment, a cell that the player's side does not hold."""
    if phase(world) is Phase.DEPLOY and not forces.allied(
        world, board.holder(world, at), player.id
    ):
        why = "" if world.get(Cell, at) else "no-cell"
        yield Violation(Rule.DEPLOY_TERRITORY, why, player=player, place=at)


class Place(Entry):
    """Put a box on the map, taking the cell."""

    words = "place"
    changes_map = True
    is_set_up = True
    timing = Timing.IN_TURN
    little_words = TO
    box: Arg[BoxName]
    cell: Arg[CellRef]

    def judge(self, world: World) -> Iterator[Violation]:
        box, at = BOX.of(world, self.box), Position(self.cell)
        yield from judge_lifting(world, box)
        yield from judge_placing(world, forces.commander(world, box), at, int(at != box.position))

    def enact(self, world: World) -> None:
        box, at = BOX.of(world, self.box), Position(self.cell)
        world.tell("placed", boxes=[box], place=at)
        occupation.enter(world, [box], at)


MOST_BOXES = 1000


class BoxAdd(Entry):
    """Make new boxes for a player, and perhaps place them."""

    words = "box add"
    is_set_up = True
    player: Arg[PlayerName]
    boxes: Annotated[int, Whole(1, MOST_BOXES)] = 1
    size: Count | None = None
    name: Name | None = None
    at: CellRef | None = None

    def judge(self, world: World) -> Iterator[Violation]:
        if self.at:
            if self.size == 0:
                yield Violation(Rule.BOX_EMPTY, "new")
            yield from judge_placing(
                world, PLAYER.of(world, self.player), Position(self.at), self.boxes
            )

    def enact(self, world: World) -> None:
        player = PLAYER.of(world, self.player)
        names = world.decide("names", lambda: self._names(world, player))
        boxes = new_boxes(world, player, names, self.size)
        kind = "boxes-uncounted" if self.size is None else "boxes-added"
        world.tell(kind, player=player, boxes=boxes, size=self.size)
        world.answer["boxes"] = boxes
        if self.at:
            world.tell("placed", boxes=boxes, place=Position(self.at))
            occupation.enter(world, boxes, Position(self.at))

    def _names(self, world: World, player: Player) -> list[str]:
        if self.name and self.boxes == 1:
            return [self.name]
        return list(islice(free_names(world, player, self.name or player.name), self.boxes))


def free_names(world: World, player: Player, stem: str) -> Iterator[str]:
    """Yield the numbered names that a player's new boxes may take, without end."""
    stem = stem[: NAME_LENGTH - 6]
    # An amended entry keeps the names that are already written on its boxes.
    had = [name for name in world.ids_had(Box) if name.rpartition("-")[0] == stem]
    numbered = (f"{stem}-{number}" for number in counting(1))
    known = {*had, *(box.name for box in world.find(Box, player=player.id))}
    unused = (name for name in numbered if name not in known and name not in world.names_ahead)
    return (name for name in chain(had, unused) if not FORCE.called(world, name))
