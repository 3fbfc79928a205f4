"""Two heroes, or two players, that were created by mistake for one."""

from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.names import require_distinct
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.state.merging import absorb
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import engagements, forces, lives
from matchwar.war.armies.army_names import HERO, HeroName
from matchwar.war.armies.engagements import forfeit_playoff
from matchwar.war.crowns import crowns
from matchwar.war.prisoners import captivity, oaths
from matchwar.war.rows import Box, Clash, Hero, HeroState, Lot, Round, Title


class MatchMerge(Entry):
    """Fold a duplicate hero into the real one, with its kills, deeds and fate."""

    words = "match merge"
    is_set_up = True
    admits_retired = True
    duplicate: Arg[HeroName]
    hero: Arg[HeroName]

    def judge(self, world: World) -> Iterator[Violation]:
        require_distinct(HERO.spell(world, ref) for ref in (self.duplicate, self.hero))
        duplicate, hero = HERO.of(world, self.duplicate), HERO.of(world, self.hero)
        if hero.killed_by == duplicate.id or duplicate.killed_by == hero.id:
            yield Violation(Rule.MATCH_TWICE, "merge", heroes=[duplicate, hero])

    def enact(self, world: World) -> None:
        duplicate, hero = HERO.of(world, self.duplicate), HERO.of(world, self.hero)
        forfeit_playoff(world, forces.force_of(world, duplicate))
        for row_of in (crowns.crown_of, engagements.entrant_of):
            if row_of(world, hero) and (spare := row_of(world, duplicate)):
                world.drop(spare)
        absorb(world, duplicate, hero)
        hero = world.update(
            hero, kills=hero.kills + duplicate.kills, epithet=hero.epithet or duplicate.epithet
        )
        if _has_gone_further(world, duplicate, hero):
            fate = ("state", "box", "captor", "pinned", "killed_by", "outlived", "buried")
            hero = world.update(hero, **{name: getattr(duplicate, name) for name in fate})
        if hero.is_dead:
            world.drop(*world.find(Title, hero=hero.id))
        lives.record(world, hero, "merged", old=duplicate.name, kills=hero.kills)
        world.tell("heroes-merged", old=duplicate.name, hero=hero, kills=hero.kills)


def _has_gone_further(world: World, duplicate: Hero, hero: Hero) -> bool:
    """Death outranks captivity, captivity a box, and a box the reserve."""

    def reach(one: Hero) -> tuple[bool, ...]:
        return one.is_dead, one.captor is not None, one.box is not None

    is_transferable = duplicate.is_dead or duplicate.owner == hero.owner
    return is_transferable and reach(duplicate) > reach(hero)


class PlayerMerge(Entry):
    """Fold a duplicate player into the real one, with all that they have."""

    words = "player merge"
    is_set_up = True
    duplicate: Arg[PlayerName]
    player: Arg[PlayerName]

    def judge(self, world: World) -> Iterator[Violation]:
        duplicate, player = PLAYER.of(world, self.duplicate), PLAYER.of(world, self.player)
        require_distinct([duplicate.name, player.name])
        living = {h.folded for h in world.find(Hero, owner=player.id) if not h.is_dead}
        for hero in world.find(Hero, owner=duplicate.id):
            if not hero.is_dead and hero.folded in living:
                one, other = (f"{owner.name}/{hero.name}" for owner in (duplicate, player))
                raise Unusable("namesakes", name=hero.name, one=one, other=other)
        if player.lord not in (None, duplicate.id) and world.find(Player, lord=duplicate.id):
            yield Violation(Rule.SIDE_MIXED, "vassal", player=player)
        if duplicate.side != player.side:
            yield from oaths.judge_new_side(world, duplicate, player.side)

    def enact(self, world: World) -> None:
        duplicate, player = PLAYER.of(world, self.duplicate), PLAYER.of(world, self.player)
        world.tell("players-merged", old=duplicate, player=player)
        lord = duplicate.lord if player.lord == duplicate.id else player.lord
        world.update(player, lord=lord, home=player.home or duplicate.home)
        counts = ("reserve", "fallen", "buried", "mustered")
        world.add(player, **{name: getattr(duplicate, name) for name in counts})
        _pool_unnamed(world, duplicate, player)
        absorb(world, duplicate, player)
        for role in ("attacker", "defender"):
            for clash in world.find(Clash, **{role: duplicate.ref}):
                world.update(clash, **{role: player.ref})
        for evening in world.find(Round):
            first = (player.id if id == duplicate.id else id for id in evening.first)
            world.update(evening, first=tuple(dict.fromkeys(first)))
        for hero in world.find(Hero, owner=player.id, state=HeroState.VOLUNTEER):
            lives.assign(world, hero, world.the(Box, hero.box))
        oaths.realign(world)


def _pool_unnamed(world: World, duplicate: Player, player: Player) -> None:
    """Where the unnamed are counted in one row for each player, two rows must become one."""
    forfeit_playoff(world, duplicate)
    for lot in world.find(Lot):
        if duplicate.id in (lot.captor, lot.owner):
            captor, owner = (
                player.id if id == duplicate.id else id for id in (lot.captor, lot.owner)
            )
            world.drop(lot)
            captivity.add_unnamed(world, captor, owner, lot.unnamed, lot.pinned)
    spare, kept = engagements.entrant_of(world, duplicate), engagements.entrant_of(world, player)
    if spare and kept:
        world.drop(spare)
        world.add(kept, unnamed=spare.unnamed)
