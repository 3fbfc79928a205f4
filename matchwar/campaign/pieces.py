"""What a repair leaves to be done at the table: the state after it, less the state before."""

from collections import Counter
from collections.abc import Iterable

from matchwar.core.facts import Fact
from matchwar.core.players import Player
from matchwar.core.rows import Change, Row
from matchwar.core.store import Store
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.combat import fights
from matchwar.war.combat.scores import PAIRS
from matchwar.war.map.geography import Province
from matchwar.war.rows import Box, Clash, Counterattack, Draw, Fight, Hero, HeroState, Lot

_ROWS: tuple[type[Row], ...] = (Player, Box, Hero, Lot, Province, Fight, Draw, Counterattack, Clash)


def as_before(state: Store, changes: Iterable[Change]) -> World:
    """Show the war's pieces as they stood before a repair's net changes."""
    world, kinds = World(state), {kind.table: kind for kind in _ROWS}
    for table, id, before, _after in changes:
        if kind := kinds.get(table):
            now = state.get(kind, id)
            if before and now:
                world.put(now.with_columns(before))
            elif before:
                world.put(kind.from_columns([before[name] for name in kind.column_names]))
            elif now:
                world.drop(now)
    return world


def to_do(before: World, entry: int) -> list[Fact]:
    """List what to do with the pieces, and what is owed, now that an entry has been repaired."""
    now = World(before.store)
    _prisoners(before, now)
    for player in before.written(Player):
        _fallen(now, player)
    changed = before.changes()
    for id in (change.id for change in changed if change.table == Hero.table):
        _hero(now, before, before.get(Hero, id), now.get(Hero, id))
    for id in (change.id for change in changed if change.table == Box.table):
        _box(now, before.get(Box, id), now.get(Box, id))
    for old in before.written(Province):
        if (province := now.get(Province, old.id)) and province.patent != old.patent:
            holder = now.get(Player, province.patent)
            kind = "patent-goes" if holder else "patent-goes-back"
            now.tell(kind, province=province, player=holder)
    _fights(before, now)
    _retreat_with_no_map(before, now, entry)
    return now.facts


def _prisoners(before: World, now: World) -> None:
    more: Counter[tuple[int, int]] = Counter()
    for sign, world in ((-1, before), (1, now)):
        for lot in world.find(Lot):
            more[lot.captor, lot.owner] += sign * lot.unnamed
    for pair, count in sorted(more.items(), key=lambda item: item[1]):
        if count:
            captor, owner = (now.get(Player, id) or before.the(Player, id) for id in pair)
            kind = "take-prisoners" if count > 0 else "hand-back"
            now.tell(kind, captor=captor, owner=owner, count=abs(count))


def _fallen(now: World, old: Player) -> None:
    if (player := now.get(Player, old.id)) and (more := player.fallen - old.fallen):
        now.tell("more-fallen" if more > 0 else "fewer-fallen", player=player, count=abs(more))


def _hero(now: World, before: World, old: Hero | None, hero: Hero | None) -> None:
    if hero is None:
        now.tell("hero-unmade", hero=old)
    if old is None or hero is None:
        return
    if hero.is_dead != old.is_dead:
        now.tell("hero-dies" if hero.is_dead else "hero-lives", hero=hero)
    if not hero.is_dead and (hero.state, hero.box, hero.captor) != (old.state, old.box, old.captor):
        if hero.state is HeroState.PRISONER:
            now.tell("hero-to-prison", hero=hero, captor=now.get(Player, hero.captor))
        elif old.state is HeroState.PRISONER:
            captor = before.get(Player, old.captor)
            now.tell("hero-handed-back", hero=hero, captor=captor, force=forces.force_of(now, hero))
        else:
            now.tell("hero-goes", hero=hero, force=forces.force_of(now, hero))
    if hero.kills != old.kills:
        now.tell("hero-marks", hero=hero, kills=hero.kills, was=old.kills)


def _box(now: World, old: Box | None, box: Box | None) -> None:
    stood = old.position if old else None
    if box is None or (stood and not box.position):
        now.tell("box-comes-off" if box else "box-unmade", box=box or old)
    elif box.position != stood:
        now.tell("box-goes", box=box, place=box.position)
    if old is None or box is None:
        return
    if old.unnamed is not None and box.unnamed is not None and old.unnamed != box.unnamed:
        kind = "box-gains" if box.unnamed > old.unnamed else "box-loses"
        now.tell(kind, box=box, count=abs(box.unnamed - old.unnamed), has=forces.strength(now, box))
    if box.position and box.moves != old.moves:
        now.tell("moves-left", box=box, moves=box.moves)


def _fights(before: World, now: World) -> None:
    for old in before.find(Fight):
        fight = now.get(Fight, old.id)
        if old.owing and not (fight and fight.owing):
            now.tell("no-retreat", boxes=[before.the(Box, id) for id in old.owing])
        elif not fight:
            now.tell("no-fight-now", place=old.id)
    for fight in now.find(Fight):
        if fight.owing:
            fights.offer_retreat(now, fight)
        elif fight != before.get(Fight, fight.id):
            now.tell("fight-stands", place=fight.id, stage=fight.stage)
    for right in now.find(Counterattack):
        if right != before.get(Counterattack, right.id):
            now.tell("may-counterattack", box=now.the(Box, right.id))
    offered = {(draw.attacker, draw.defender, draw.pairs) for draw in before.find(Draw)}
    for draw in now.find(Draw):
        if (draw.attacker, draw.defender, draw.pairs) not in offered:
            now.tell("may-play-off", pairs=draw.pairs)


def _retreat_with_no_map(before: World, now: World, entry: int) -> None:
    """Tell how the last skirmish's sequel has changed. With no map, only its record knows that."""
    old, new = (
        last if (last := world.last(Clash)) and last.entry == entry and not last.position else None
        for world in (before, now)
    )
    was, is_now = ((clash.next, clash.defender) if clash else None for clash in (old, new))
    if old and was != is_now and old.next == "retreat":
        now.tell("no-retreat", boxes=[FORCE.of(before, old.defender)])
    if new and new.next == "retreat":
        is_rout = new.attacker_wins == PAIRS
        if was != is_now or (old and old.attacker_wins == PAIRS) != is_rout:
            kind = "retreat-straight" if is_rout else "retreat-anywhere"
            now.tell(kind, box=FORCE.of(now, new.defender))
    elif new and new.next == "counterattack" and was != is_now:
        now.tell("moves-lost", box=FORCE.of(now, new.attacker))
        now.tell("may-counterattack", box=FORCE.of(now, new.defender))
