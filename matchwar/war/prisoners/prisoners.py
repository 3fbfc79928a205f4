"""What a captor may do with prisoners, under the Convention."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.kinds import NEW_NAME, Count, Kind
from matchwar.core.names import require_distinct
from matchwar.core.phrase import Arg, Typed
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.rules import Rule
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import BOX, HERO, BoxName, HeroName
from matchwar.war.armies.boxes import Selection, new_boxes
from matchwar.war.armies.engagements import forfeit_playoff, judge_engaged, judge_together
from matchwar.war.armies.pointing import box_pointed_at
from matchwar.war.map.place_names import CELL
from matchwar.war.prisoners import captivity
from matchwar.war.rows import Box, Hero, HeroState
from matchwar.war.territory.board import boxes_at


def judge_held(
    world: World, captor: Player, owner: Player, count: int, heroes: Sequence[Hero], *, moved: bool
) -> Iterator[Violation]:
    """Refuse prisoners whom the captor does not hold, and pinned ones if they are to be moved."""
    lots = captivity.lots(world, captor, owner)
    held = sum(lot.unnamed for lot in lots)
    if count > held:
        yield Violation(Rule.PRISONERS_HELD, captor=captor, owner=owner, held=held, wanted=count)
    elif moved and count > captivity.in_prison(world, captor, owner):
        yield Violation(Rule.PRISONERS_PINNED, ours=True, place=lots[-1].pinned)
    for hero in heroes:
        yield from lives.judge_alive(hero)
        if (hero.state, hero.captor, hero.owner) != (HeroState.PRISONER, captor.id, owner.id):
            yield Violation(Rule.PRISONERS_HELD, "hero", hero=hero, captor=captor, owner=owner)
        elif moved and hero.pinned:
            yield Violation(Rule.PRISONERS_PINNED, ours=True, place=hero.pinned)


def _release(world: World, captor: Player, owner: Player, count: int, heroes: list[Hero]) -> None:
    world.add(owner, reserve=count)
    for hero in heroes:
        captivity.send_home(world, hero)
    if count or heroes:
        world.tell("released", captor=captor, owner=owner, count=count + len(heroes), heroes=heroes)


class AboutPrisoners(Selection):
    """An entry about some of the prisoners that one captor holds of one owner."""

    captor: Arg[PlayerName]
    owner: Arg[PlayerName]

    def _players(self, world: World) -> tuple[Player, Player]:
        return PLAYER.of(world, self.captor), PLAYER.of(world, self.owner)


class PrisonersRelease(AboutPrisoners):
    """Send prisoners, or a box's volunteers, back to their owner's reserve."""

    words = "prisoners release"
    source: Annotated[BoxName | None, Typed("from")] = None

    def judge(self, world: World) -> Iterator[Violation]:
        captor, owner = self._players(world)
        count, heroes = self._released(world)
        if self.source:
            yield from self._judge_volunteers(world, BOX.of(world, self.source), count, heroes)
        elif count or heroes:
            yield from judge_held(world, captor, owner, count, heroes, moved=True)
        else:
            pinned = [hero for hero in self._captives(world) if hero.pinned]
            yield from judge_held(world, captor, owner, int(not pinned), pinned[:1], moved=True)

    def _judge_volunteers(
        self, world: World, box: Box, count: int, heroes: list[Hero]
    ) -> Iterator[Violation]:
        captor, owner = self._players(world)
        serving, volunteers = self._volunteers(world, box)
        if count > serving or not (count or heroes) or not set(heroes) <= set(volunteers):
            yield Violation(Rule.PRISONERS_HELD, "volunteers", captor=captor, owner=owner, box=box)
        yield from judge_engaged(world, box)

    def enact(self, world: World) -> None:
        captor, owner = self._players(world)
        count, heroes = self._released(world)
        if self.source:
            forces.take_unnamed(world, BOX.of(world, self.source), count)
            forfeit_playoff(world, BOX.of(world, self.source))
        else:
            captivity.add_unnamed(world, captor.id, owner.id, -count)
        _release(world, captor, owner, count, heroes)

    def _released(self, world: World) -> tuple[int, list[Hero]]:
        if self.count is not None or self.hero:
            return self.chosen(world)
        if self.source:
            return self._volunteers(world, BOX.of(world, self.source))
        heroes = [hero for hero in self._captives(world) if not hero.pinned]
        return captivity.in_prison(world, *self._players(world)), heroes

    def _captives(self, world: World) -> list[Hero]:
        captor, owner = self._players(world)
        return world.find(Hero, captor=captor.id, owner=owner.id, state=HeroState.PRISONER)

    def _volunteers(self, world: World, box: Box) -> tuple[int, list[Hero]]:
        captor, owner = self._players(world)
        if box.player != captor.id or captor == owner:
            return 0, []
        heroes = [hero for hero in forces.heroes_in(world, box) if hero.owner == owner.id]
        return (box.unnamed or 0) if box.owner == owner.id else 0, heroes


class PrisonersExchange(Entry):
    """Release prisoners in both directions between two players."""

    words = "prisoners exchange"
    first: Arg[PlayerName]
    second: Arg[PlayerName]
    give: Count = 0
    take: Count = 0
    hero: tuple[HeroName, ...] = ()

    def judge(self, world: World) -> Iterator[Violation]:
        if not (self.give or self.take or self.hero):
            raise Unusable("option-needed", options=["give", "take", "hero"])
        require_distinct(HERO.spell(world, ref) for ref in self.hero)
        for captor, owner, count, heroes in self._halves(world):
            yield from judge_held(world, captor, owner, count, heroes, moved=True)

    def enact(self, world: World) -> None:
        for captor, owner, count, heroes in self._halves(world):
            captivity.add_unnamed(world, captor.id, owner.id, -count)
            _release(world, captor, owner, count, heroes)

    def _halves(self, world: World) -> list[tuple[Player, Player, int, list[Hero]]]:
        first, second = PLAYER.of(world, self.first), PLAYER.of(world, self.second)
        heroes = [HERO.of(world, ref) for ref in self.hero]
        return [
            (first, second, self.give, [hero for hero in heroes if hero.owner != first.id]),
            (second, first, self.take, [hero for hero in heroes if hero.owner == first.id]),
        ]


class BoxOrNew(Kind):
    """A box that exists, or the name for one. Prefixes would swallow new names, so none match."""

    def identify(self, world: World, typed: str) -> str:
        if typed.startswith("@") or BOX.matches(world, typed, prefix=False):
            return BOX.identify(world, typed)
        is_manned = any(boxes_at(world, at) for at in CELL.matches(world, typed, prefix=False))
        if is_manned or any(hero.box for hero in HERO.matches(world, typed, prefix=False)):
            box = box_pointed_at(world, typed, HERO)
            assert box
            return box.ref
        return NEW_NAME.read(typed)

    def spell(self, world: World, identified: str) -> str:
        return BOX.spell(world, identified) if identified.startswith("@") else identified

    def offer(self, world: World) -> list[str]:
        return list(BOX.offer(world))


class PrisonersEnlist(AboutPrisoners):
    """Put prisoners in their captor's box as volunteers, which needs the owner's consent."""

    words = "prisoners enlist"
    into: Annotated[str, BoxOrNew("BOX")]
    consent: bool = False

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
        if not box.position:
            world.tell("off-map", box=box)

    def _existing(self, world: World) -> Box | None:
        return BOX.of(world, self.into) if self.into.startswith("@") else None


class PrisonersDestroy(AboutPrisoners):
    """Record the death of prisoners. Unless by accident, it breaks the Convention."""

    words = "prisoners destroy"
    accident: bool = False

    def judge(self, world: World) -> Iterator[Violation]:
        captor, owner = self._players(world)
        yield from judge_held(world, captor, owner, *self.chosen(world), moved=False)
        if not self.accident:
            yield Violation(Rule.CONVENTION_DESTROY, captor=captor)

    def enact(self, world: World) -> None:
        captor, owner = self._players(world)
        count, heroes = self.chosen(world)
        world.tell("prisoners-died", captor=captor, owner=owner, count=count + len(heroes))
        world.add(owner, fallen=count)
        for lot in captivity.lots(world, captor, owner):
            dead = min(count, lot.unnamed)
            captivity.add_unnamed(world, captor.id, owner.id, -dead, lot.pinned)
            count -= dead
        for hero in heroes:
            lives.record(world, hero, "accident" if self.accident else "executed", player=captor)
            lives.kill(world, hero)
            lives.tell_fall(world, hero)
