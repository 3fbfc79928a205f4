"""Making boxes, naming them, and passing matches between them."""

from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Name, Some
from matchwar.core.phrases.names import require_distinct
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import Player
from matchwar.core.state.rows import naming
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import (
    BOX,
    FORCE,
    HERO,
    BoxName,
    ForceName,
    HeroName,
    require_free_force_name,
)
from matchwar.war.armies.engagements import (
    forfeit_playoff,
    judge_engaged,
    judge_together,
    position_of,
)
from matchwar.war.rows import Box, Hero


def new_boxes(world: World, player: Player, names: list[str], size: int | None) -> list[Box]:
    """Make a player's boxes, each with `size` unnamed matches, or uncounted for None."""
    for name in names:
        require_free_force_name(world, name)
    world.add(player, mustered=(size or 0) * len(names))
    return [
        world.put(Box(id, **naming(name), player=player.id, owner=player.id, unnamed=size))
        for id, name in zip(world.new_ids(Box, names), names, strict=True)
    ]


class BoxRename(Entry):
    """Give a box another name."""

    words = "box rename"
    is_set_up = True
    admits_retired = True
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
        """Return the count and the heroes that were named. One or the other is needed."""
        if not (self.count or self.hero):
            raise Unusable("option-needed", options=["count", "hero"])
        require_distinct(HERO.spell(world, ref) for ref in self.hero)
        return self.count or 0, [HERO.of(world, ref) for ref in self.hero]


class BoxTransfer(Selection):
    """Pass matches between two of a player's forces."""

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
