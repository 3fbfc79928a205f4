"""Crowning a match, and which of several kings is the legitimate one."""

from collections.abc import Iterator

from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import Player
from matchwar.core.verdict import Finding, Met, Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import lives
from matchwar.war.armies.army_names import HERO, HeroName
from matchwar.war.armies.engagements import running_round
from matchwar.war.map.geography import Cell, Position, realm
from matchwar.war.rows import Box, Crown, Hero
from matchwar.war.territory import board, moves

CONDITIONS = (Rule.CROWN_PARIS, Rule.CROWN_REIMS, Rule.CROWN_PRESENT, Rule.CROWN_FREE)
_SAID_PRESENT = "present"


def conditions(world: World, hero: Hero, *, is_said_present: bool = False) -> list[Finding]:
    """List what must hold from a coronation's start to its end, each as met or not."""
    paris, reims = realm(world).paris, realm(world).reims
    found = [
        _holds(world, Rule.CROWN_PARIS, paris, hero),
        _holds(world, Rule.CROWN_REIMS, reims, hero),
        _is_present(world, hero, reims, is_said_present),
    ]
    if hero.captor:
        found.append(Violation(Rule.CROWN_FREE, hero=hero, captor=world.get(Player, hero.captor)))
    elif not hero.is_dead:
        found.append(Met(Rule.CROWN_FREE, "met", hero=hero))
    return found


def _holds(world: World, rule: Rule, fortress: Position, hero: Hero) -> Finding:
    cell, owner = world.the(Cell, fortress), world.the(Player, hero.owner)
    holder = world.get(Player, cell.holder)
    if board.counts_as_held(world, cell, owner.id):
        return Met(rule, "met", holder=holder, place=fortress)
    if holder and holder.side == owner.side:
        return Violation(rule, "citadel", ours=True, place=fortress)
    return Violation(rule, "" if holder else "nobody", holder=holder, place=fortress, owner=owner)


def _is_present(world: World, hero: Hero, reims: Position, is_said: bool) -> Finding:
    box = world.get(Box, hero.box)
    if box is None or box.position is None:
        if is_said:
            return Met(Rule.CROWN_PRESENT, "said")
        return Violation(Rule.CROWN_PRESENT, "off-map", hero=hero, reims=reims)
    if box.position == reims:
        return Met(Rule.CROWN_PRESENT, "met", hero=hero, box=box, reims=reims)
    return Violation(Rule.CROWN_PRESENT, hero=hero, box=box, place=box.position, reims=reims)


def crown_of(world: World, hero: Hero) -> Crown | None:
    return next((crown for crown in world.find(Crown) if crown.hero == hero.id), None)


def kings(world: World) -> list[Hero]:
    """List the living kings, in the order of their crowning."""
    heroes = [world.the(Hero, crown.hero) for crown in world.find(Crown) if crown.crowned]
    return [hero for hero in heroes if not hero.is_dead]


def legitimate_king(world: World) -> Hero | None:
    """Return the only living king, or of several the latest whose side holds Paris."""
    rivals = kings(world)
    if len(rivals) > 1:
        paris = world.the(Cell, realm(world).paris)
        rivals = [king for king in rivals if board.counts_as_held(world, paris, king.owner)]
    return rivals[-1] if rivals else None


def enthrone(world: World, hero: Hero) -> None:
    """Make a hero king, with no conditions."""
    # A new row, so that the order of ids is the order of crowning.
    world.drop(*filter(None, [crown_of(world, hero)]))
    world.put(Crown(world.serial(Crown), hero.id, crowned=True))
    lives.record(world, hero, "crowned")
    world.tell("crowned", hero=hero)


def complete_coronations(world: World, player: Player) -> None:
    """Crown each of a player's candidates."""
    for crown in world.find(Crown, crowned=False):
        if (hero := world.the(Hero, crown.hero)).owner == player.id:
            enthrone(world, hero)


def settle(world: World) -> None:
    """Break off coronations whose conditions have failed, and mark the legitimate king."""
    if not world.find(Crown):
        return
    for crown in world.find(Crown):
        if not crown.crowned:
            _watch_coronation(world, crown, world.the(Hero, crown.hero))
    king, crowns = legitimate_king(world), world.find(Crown)
    if [crown.hero for crown in crowns if crown.legitimate] != ([king.id] if king else []):
        for crown in crowns:
            world.update(crown, legitimate=king is not None and crown.hero == king.id)
        # The first king of all needs no second announcement.
        if len(crowns) > 1 or not king:
            world.tell("legitimate" if king else "no-legitimate-king", hero=king)


def _watch_coronation(world: World, crown: Crown, hero: Hero) -> None:
    found = conditions(world, hero, is_said_present=_SAID_PRESENT in crown.excused)
    failing = [one.rule for one in found if not one.met and one.rule not in crown.excused]
    if hero.is_dead or failing:
        world.drop(crown)
        lives.record(world, hero, "coronation-broken")
        world.tell(
            "coronation-broken", hero=hero, rules=[Rule.MATCH_DEAD] if hero.is_dead else failing
        )


class Coronation(Entry):
    """Begin a hero's coronation, or with --finish complete it."""

    words = "crown"
    timing = Timing.IN_TURN
    hero: Arg[HeroName]
    present: bool = False
    finish: bool = False

    def judge(self, world: World) -> Iterator[Violation]:
        hero = HERO.of(world, self.hero)
        crown = crown_of(world, hero)
        yield from lives.judge_alive(hero)
        if not self.finish:
            world.checklist += conditions(world, hero, is_said_present=self.present)
            yield from (found for found in world.checklist if isinstance(found, Violation))
            if crown:
                yield Violation(Rule.CROWN_ALREADY, "" if crown.crowned else "begun", hero=hero)
            yield from moves.judge_turn(world, hero.owner)
            return
        if crown is None or crown.crowned:
            checked = conditions(world, hero, is_said_present=self.present)
            why = "" if all(found.met for found in checked) else "unready"
            yield Violation(Rule.CROWN_NONE, why, hero=hero, owner=world.get(Player, hero.owner))
        if running_round(world):
            yield Violation(Rule.CROWN_WAIT, player=world.get(Player, hero.owner))

    def enact(self, world: World) -> None:
        hero = HERO.of(world, self.hero)
        if self.finish:
            enthrone(world, hero)
            return
        excused: tuple[str, ...] = tuple(violation.rule for violation in world.overruled)
        excused += (_SAID_PRESENT,) if self.present else ()
        world.put(Crown(world.serial(Crown), hero.id, crowned=False, excused=excused))
        lives.record(world, hero, "coronation-begun")
        world.tell("coronation-begun", hero=hero)
        if running_round(world):
            world.tell("coronation-waits", player=world.get(Player, hero.owner))
        else:
            world.tell("coronation-to-finish", hero=hero)


class FixKing(Entry):
    """Record that a hero is a king already."""

    words = "fix king"
    is_correction = True
    hero: Arg[HeroName]

    def judge(self, world: World) -> Iterator[Violation]:
        hero = HERO.of(world, self.hero)
        yield from lives.judge_alive(hero)
        if (crown := crown_of(world, hero)) and crown.crowned:
            yield Violation(Rule.CROWN_ALREADY, hero=hero)

    def enact(self, world: World) -> None:
        enthrone(world, HERO.of(world, self.hero))
