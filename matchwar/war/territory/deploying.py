"""Putting a player's whole army on the map in one entry."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.kinds import Kind, Whole
from matchwar.core.phrases.phrase import TO, Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.boxes import new_boxes
from matchwar.war.map.geography import Position
from matchwar.war.map.place_names import CELL
from matchwar.war.rows import Box
from matchwar.war.territory import occupation, placing

_BOXES = Whole(1, placing.MOST_BOXES)


class Post(Kind):
    """A cell, and how many boxes go there if more than one: `C3=2`."""

    def read(self, value: object) -> str:
        cell, equals, count = (part.strip() for part in str(value).partition("="))
        if not cell or (equals and not count):
            raise Unusable("bad-form", value=str(value), form=self.label)
        return self._joined(cell, _BOXES.read(count or 1))

    def identify(self, world: World, typed: str) -> str:
        cell, count = self.parts(typed)
        return self._joined(CELL.identify(world, cell), count)

    def in_russian(self, spelling: str) -> str:
        return CELL.in_russian(spelling)

    def offer(self, world: World) -> Iterable[str]:
        return CELL.offer(world)

    @staticmethod
    def parts(post: str) -> tuple[str, int]:
        cell, _, count = post.partition("=")
        return cell, int(count or 1)

    @staticmethod
    def _joined(cell: str, count: int) -> str:
        return f"{cell}={count}" if count > 1 else str(cell)


Posts = tuple[Annotated[str, Post("CELL[=N]")], ...]


def positions(posts: Posts) -> list[Position]:
    """List a position for each box, in the order typed."""
    parts = [Post.parts(post) for post in posts]
    if sum(count for _cell, count in parts) > placing.MOST_BOXES:
        raise Unusable("too-many-boxes", most=placing.MOST_BOXES)
    return [Position(cell) for cell, count in parts for _box in range(count)]


class Deploy(Entry):
    """Place a player's idle boxes on these cells, and make new ones when they run out."""

    words = "deploy"
    changes_map = True
    is_set_up = True
    timing = Timing.IN_TURN
    little_words = TO
    player: Arg[PlayerName]
    cells: Arg[Posts] = ()
    afresh: bool = False

    def judge(self, world: World) -> Iterator[Violation]:
        if not (self.cells or self.afresh):
            raise Unusable("nowhere-to-deploy")
        player, posts = PLAYER.of(world, self.player), positions(self.cells)
        if self.afresh:
            standing = [
                box for box in _army(world, player) if box.position and not box.position.in_citadel
            ]
            for box in standing:
                yield from placing.judge_leaving(world, box)
            # The cells are judged as they will be, with these boxes gone.
            for box in standing:
                occupation.relocate(world, box, None)
            if not posts:
                world.tell("army-taken-up", player=player, count=len(standing))
            elif standing:
                world.tell("army-lifted", count=len(standing))
        for at, count in Counter(posts).items():
            yield from placing.judge_placing(world, player, at, count)

    def enact(self, world: World) -> None:
        player, posts = PLAYER.of(world, self.player), positions(self.cells)
        placed = list(zip(muster(world, player, len(posts)), posts, strict=True))
        if places := list(dict.fromkeys(posts)):
            world.headline("deployed", player=player, count=len(posts), places=places)
        for box, at in placed:
            occupation.enter(world, [box], at)
        world.answer["placed"] = [{"box": box, "cell": at} for box, at in placed]
        if left := [box for box in _off_the_map(world, player) if forces.heroes_in(world, box)]:
            world.tell("heroes-unplaced", boxes=left, box=left[0])


def _army(world: World, player: Player) -> list[Box]:
    return world.find(Box, player=player.id)


def _off_the_map(world: World, player: Player) -> list[Box]:
    return [box for box in _army(world, player) if not box.position]


def muster(world: World, player: Player, count: int) -> list[Box]:
    """Gather so many boxes: the idle ones, oldest first, and then new ones."""
    idle = [
        box
        for box in _off_the_map(world, player)
        if not forces.heroes_in(world, box) and not forces.is_empty(world, box)
    ]
    # Later entries speak of the boxes that this one made, so it makes them again whatever is idle.
    names: list[str] = world.decided.get("names", [])[:count]
    idle = idle[: count - len(names)]
    unused = (name for name in placing.free_names(world, player, player.name) if name not in names)
    names = [*islice(unused, count - len(idle) - len(names)), *names]
    if not names:
        return idle
    world.decided["names"] = names
    new = new_boxes(world, player, names, None)
    if new[1:]:
        world.tell("boxes-mustered", first=new[0], last=new[-1])
    else:
        world.tell("boxes-uncounted", player=player, boxes=new, size=None)
    return idle + new
