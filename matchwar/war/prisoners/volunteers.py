"""Prisoners who take service with their captor."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import NEW_NAME, Kind
from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import BOX, HERO
from matchwar.war.armies.boxes import new_boxes
from matchwar.war.armies.engagements import forfeit_playoff, judge_engaged, judge_together, phase
from matchwar.war.armies.pointing import box_pointed_at
from matchwar.war.map.geography import Position
from matchwar.war.map.place_names import CELL, CellRef
from matchwar.war.prisoners import captivity
from matchwar.war.prisoners.prisoners import AboutPrisoners, judge_held
from matchwar.war.rows import Box, Phase
from matchwar.war.territory import board, occupation, placing


class BoxOrNew(Kind):
    """A box that exists, or the name for one. Prefixes would swallow new names, so none match."""

    def identify(self, world: World, typed: str) -> str:
        if typed.startswith("@") or BOX.matches(world, typed, prefix=False):
            return BOX.identify(world, typed)
        is_manned = any(
            board.boxes_at(world, at) for at in CELL.matches(world, typed, prefix=False)
        )
        if is_manned or any(hero.box for hero in HERO.matches(world, typed, prefix=False)):
            box = box_pointed_at(world, typed, HERO)
            assert box
            return box.ref
        return NEW_NAME.identify(world, NEW_NAME.read(typed))

    def spell(self, world: World, identified: str) -> str:
        return BOX.spell(world, identified) if identified.startswith("@") else identified

    def offer(self, world: World) -> list[str]:
        return list(BOX.offer(world))


class PrisonersEnlist(AboutPrisoners):
    """Put prisoners in their captor's box as volunteers, which needs the owner's consent."""

    words = "prisoners enlist"
    into: Annotated[str, BoxOrNew("BOX")]
    consent: bool = False
    at: CellRef | None = None

    def judge(self, world: World) -> Iterator[Violation]:
        captor, owner = self._players(world)
        count, heroes = self.chosen(world)
        yield from judge_held(world, captor, owner, count, heroes, moved=True)
        if not self.consent:
            yield Violation(Rule.CONVENTION_FIGHT, "enlist", ours=True, captor=captor, owner=owner)
        if box := self._existing(world):
            if box.player != captor.id:
                yield Violation(Rule.BOX_MIXED, "players", source=captor, target=box)
            elif count:
                yield from forces.judge_mixing(world, box, owner)
            yield from judge_engaged(world, box)
            yield from judge_together(world, box.position, None)
            if self.at and self.at != box.position:
                raise Unusable("box-not-new", box=box.name)
        elif self.at:
            yield from _judge_raising(world, captor, Position(self.at))

    def enact(self, world: World) -> None:
        captor, owner = self._players(world)
        count, heroes = self.chosen(world)
        box = self._existing(world) or new_boxes(world, captor, [self.into], 0)[0]
        forfeit_playoff(world, box)
        captivity.add_unnamed(world, captor.id, owner.id, -count)
        forces.give_unnamed(world, box, count, owner)
        for hero in heroes:
            lives.assign(world, hero, box)
            lives.record(world, hero, "volunteered", player=captor, box=box)
        world.tell("enlisted", box=box, owner=owner, count=count + len(heroes), heroes=heroes)
        if self.at and not box.position:
            world.tell("placed", boxes=[box], place=Position(self.at))
            occupation.enter(world, [box], Position(self.at))
            if phase(world) is Phase.TURNS:
                world.update(box, moves=0)
        elif not box.position:
            world.tell("off-map", box=box)

    def _existing(self, world: World) -> Box | None:
        return BOX.of(world, self.into) if self.into.startswith("@") else None


def _judge_raising(world: World, captor: Player, at: Position) -> Iterator[Violation]:
    """Refuse a new box of volunteers anywhere but in a free place on its side's land."""
    yield from placing.judge_room(world, captor, at, 1)
    if not forces.allied(world, board.holder(world, at), captor.id):
        yield Violation(Rule.DEPLOY_TERRITORY, "volunteers", ours=True, player=captor, place=at)
