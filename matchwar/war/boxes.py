"""Making boxes, naming them, and passing matches between them."""

from collections.abc import Iterator
from itertools import chain, islice
from itertools import count as counting
from typing import Annotated

from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.kinds import NAME_LENGTH, Count, Name, Some, Whole
from matchwar.core.names import require_distinct
from matchwar.core.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.rows import naming
from matchwar.core.rules import Rule
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.war import forces, lives, occupation
from matchwar.war.engagements import forfeit_playoff, judge_engaged, judge_together, position_of
from matchwar.war.geography import Position
from matchwar.war.marches import judge_placing
from matchwar.war.rows import Box, Hero
from matchwar.war.words import (
    BOX,
    FORCE,
    HERO,
    BoxName,
    CellRef,
    ForceName,
    HeroName,
    require_free_force_name,
)

MOST_BOXES = 1000


def new_boxes(world: World, player: Player, names: list[str], size: int | None) -> list[Box]:
    for name in names:
        require_free_force_name(world, name)
    world.add(player, mustered=(size or 0) * len(names))
    return [
        world.put(Box(id, **naming(name), player=player.id, owner=player.id, unnamed=size))
        for id, name in zip(world.new_ids(Box, names), names, strict=True)
    ]


class BoxAdd(Entry):
    words = "box add"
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
        stem = (self.name or player.name)[: NAME_LENGTH - 6]
        # An amended entry keeps the names that are already written on its boxes.
        had = [name for name in world.ids_had(Box) if name.rpartition("-")[0] == stem]
        numbered = (f"{stem}-{number}" for number in counting(1))
        known = {*had, *(box.name for box in world.find(Box, player=player.id))}
        unused = (name for name in numbered if name not in known and name not in world.names_ahead)
        free = (name for name in chain(had, unused) if not FORCE.called(world, name))
        return list(islice(free, self.boxes))


class BoxRename(Entry):
    words = "box rename"
    box: Arg[BoxName]
    name: Arg[Name]

    def enact(self, world: World) -> None:
        box = BOX.of(world, self.box)
        require_free_force_name(world, self.name, box)
        world.update(box, **naming(self.name))
        world.tell("renamed", old=box, new=self.name)


class Selection(Entry):
    """An entry about some unnamed matches, some heroes, or both."""

    count: Some | None = None
    hero: tuple[HeroName, ...] = ()

    def chosen(self, world: World) -> tuple[int, list[Hero]]:
        if not (self.count or self.hero):
            raise Unusable("option-needed", options=["count", "hero"])
        require_distinct(HERO.spell(world, ref) for ref in self.hero)
        return self.count or 0, [HERO.of(world, ref) for ref in self.hero]


class BoxTransfer(Selection):
    words = "box transfer"
    source: Arg[ForceName]
    target: Arg[ForceName]

    def judge(self, world: World) -> Iterator[Violation]:
        source, target = FORCE.of(world, self.source), FORCE.of(world, self.target)
        require_distinct([source.name, target.name])
        count, heroes = self.chosen(world)
        if forces.commander(world, source) != forces.commander(world, target):
            yield Violation(Rule.BOX_MIXED, "players", source=source, target=target)
        elif count:
            yield from forces.judge_mixing(world, target, forces.unnamed_owner(world, source))
        yield from forces.judge_supply(source, count)
        for hero in heroes:
            yield from lives.judge_alive(hero)
            if not forces.serves_in(world, hero, source):
                yield Violation(Rule.BOX_EMPTY, "hero", hero=hero, force=source)
            elif isinstance(target, Player) and hero.captor:
                owner = world.the(Player, hero.owner)
                yield Violation(Rule.BOX_MIXED, "owners", force=target, holds=target, owner=owner)
        yield from judge_engaged(world, source, target)
        yield from judge_together(world, position_of(source), position_of(target))

    def enact(self, world: World) -> None:
        source, target = FORCE.of(world, self.source), FORCE.of(world, self.target)
        count, heroes = self.chosen(world)
        forfeit_playoff(world, source, target)
        forces.take_unnamed(world, source, count)
        forces.give_unnamed(world, target, count, forces.unnamed_owner(world, source))
        for hero in heroes:
            lives.assign(world, hero, target)
        moved = count + len(heroes)
        world.tell("transferred", source=source, target=target, count=moved, heroes=heroes)
