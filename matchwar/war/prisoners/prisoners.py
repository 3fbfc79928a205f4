"""What a captor may do with prisoners, under the Convention."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Count
from matchwar.core.phrases.names import require_distinct
from matchwar.core.phrases.phrase import Arg, Typed
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import BOX, HERO, BoxName, HeroName
from matchwar.war.armies.boxes import Selection
from matchwar.war.armies.engagements import forfeit_playoff, judge_engaged
from matchwar.war.prisoners import captivity
from matchwar.war.rows import Box, Hero, HeroState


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
        if hero.owner != owner.id:
            yield Violation(
                Rule.PRISONERS_HELD, "owner", hero=hero, owner=world.the(Player, hero.owner)
            )
        elif (hero.state, hero.captor) != (HeroState.PRISONER, captor.id):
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

    def _captives(self, world: World) -> list[Hero]:
        captor, owner = self._players(world)
        return world.find(Hero, captor=captor.id, owner=owner.id, state=HeroState.PRISONER)

    def _chosen_or_all(self, world: World) -> tuple[int, list[Hero]]:
        """Return those named, or else all of the owner's in the captor's prison."""
        if self.count is not None or self.hero:
            return self.chosen(world)
        heroes = [hero for hero in self._captives(world) if not hero.pinned]
        return captivity.in_prison(world, *self._players(world)), heroes

    def _judge_leaving(self, world: World) -> Iterator[Violation]:
        """Refuse to take from the prison those who are not in it, or nobody at all."""
        count, heroes = self._chosen_or_all(world)
        if not (count or heroes):
            heroes = self._captives(world)[:1]
            count = int(not heroes)
        return judge_held(world, *self._players(world), count, heroes, moved=True)


class PrisonersRelease(AboutPrisoners):
    """Send prisoners, or a box's volunteers, back to their owner's reserve."""

    words = "prisoners release"
    source: Annotated[BoxName | None, Typed("from")] = None

    def judge(self, world: World) -> Iterator[Violation]:
        if self.source:
            return self._judge_volunteers(world, BOX.of(world, self.source), *self._released(world))
        return self._judge_leaving(world)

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
        if self.source and self.count is None and not self.hero:
            return self._volunteers(world, BOX.of(world, self.source))
        return self._chosen_or_all(world)

    def _volunteers(self, world: World, box: Box) -> tuple[int, list[Hero]]:
        captor, owner = self._players(world)
        if box.player != captor.id or captor == owner:
            return 0, []
        heroes = [hero for hero in forces.heroes_in(world, box) if hero.owner == owner.id]
        return (box.unnamed or 0) if box.owner == owner.id else 0, heroes


class PrisonersHand(AboutPrisoners):
    """Pass prisoners to another captor. Their own side sets them free."""

    words = "prisoners hand"
    to: PlayerName

    def judge(self, world: World) -> Iterator[Violation]:
        require_distinct(PLAYER.spell(world, ref) for ref in (self.captor, self.to))
        return self._judge_leaving(world)

    def enact(self, world: World) -> None:
        (captor, owner), keeper = self._players(world), PLAYER.of(world, self.to)
        count, heroes = self._chosen_or_all(world)
        captivity.add_unnamed(world, captor.id, owner.id, -count)
        if keeper.side == owner.side:
            _release(world, captor, owner, count, heroes)
            return
        captivity.add_unnamed(world, keeper.id, owner.id, count)
        for hero in heroes:
            lives.record(world, world.update(hero, captor=keeper.id), "handed", player=keeper)
        count += len(heroes)
        world.tell(
            "handed",
            captor=captor,
            owner=owner,
            keeper=keeper,
            count=count,
            heroes=heroes,
        )


class PrisonersExchange(Entry):
    """Release prisoners in both directions between two players, each acting for their side."""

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
        for captor, owner, count, heroes in self._parcels(world):
            yield from judge_held(world, captor, owner, count, heroes, moved=True)

    def enact(self, world: World) -> None:
        for captor, owner, count, heroes in self._parcels(world):
            captivity.add_unnamed(world, captor.id, owner.id, -count)
            _release(world, captor, owner, count, heroes)

    def _parcels(self, world: World) -> list[tuple[Player, Player, int, list[Hero]]]:
        """Sort those who go home by captor and owner, each with a count and its heroes."""
        first, second = PLAYER.of(world, self.first), PLAYER.of(world, self.second)
        counts = Counter({(first, second): self.give})
        counts[second, first] += self.take
        heroes: dict[tuple[Player, Player], list[Hero]] = {(first, second): [], (second, first): []}
        for hero in (HERO.of(world, ref) for ref in self.hero):
            is_taken = forces.allied(world, hero.owner, first.id)
            giver, taker = (second, first) if is_taken else (first, second)
            parties = _of_side(world, hero.captor, giver), _of_side(world, hero.owner, taker)
            heroes.setdefault(parties, []).append(hero)
        return [(*parties, counts[parties], named) for parties, named in heroes.items()]


def _of_side(world: World, player: int | None, spokesman: Player) -> Player:
    """Return the player, if the spokesman may act for them, or else the spokesman."""
    return world.the(Player, player) if forces.allied(world, player, spokesman.id) else spokesman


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
