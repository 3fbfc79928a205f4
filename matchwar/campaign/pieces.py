"""What a repair leaves to be done at the table: the state after it, less the state before."""

from collections import Counter
from collections.abc import Iterable

from matchwar.campaign import card_pieces
from matchwar.core.facts import Fact
from matchwar.core.players import Player
from matchwar.core.state.rows import Change, Row
from matchwar.core.state.store import NOT_NONE, Store
from matchwar.core.world import World
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import FORCE
from matchwar.war.combat import fights
from matchwar.war.combat.scores import PAIRS
from matchwar.war.map.geography import Province
from matchwar.war.prisoners import pinning
from matchwar.war.rows import (
    Box,
    Clash,
    Counterattack,
    Crown,
    Draw,
    Fight,
    Hero,
    HeroState,
    Lot,
    StormStep,
    Title,
)

_ROWS: tuple[type[Row], ...] = (
    *(Player, Box, Hero, Lot, Province, Title, Crown),
    *(Fight, Draw, Counterattack, Clash, StormStep),
    *card_pieces.ROWS,
)

_Names = list[tuple[Hero, int]]
"""The heroes made (1) and unmade (-1). Each is an unnamed match on the other side of the repair."""


def as_before(state: Store, changes: Iterable[Change]) -> World:
    """Show the pieces and cards as they stood before a repair's net changes."""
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
    changed = before.changes()
    heroes = [
        (before.get(Hero, c.id), now.get(Hero, c.id)) for c in changed if c.table == Hero.table
    ]
    names = _names_given(heroes)
    _prisoners(before, now, names)
    _pinned(before, now)
    for player in before.written(Player):
        _fallen_and_reserve(now, player, names)
    for old_hero, hero in heroes:
        _hero(now, before, old_hero, hero)
    for id in (change.id for change in changed if change.table == Box.table):
        _box(now, before.get(Box, id), now.get(Box, id), names)
    _titles(before, now)
    _crowns(before, now)
    for old in before.written(Province):
        if (province := now.get(Province, old.id)) and province.patent != old.patent:
            holder = now.get(Player, province.patent)
            kind = "patent-goes" if holder else "patent-goes-back"
            now.tell(kind, province=province, player=holder)
    _fights(before, now)
    _retreat_with_no_map(before, now, entry)
    card_pieces.tell_changes(before, now)
    return now.facts


def _names_given(heroes: Iterable[tuple[Hero | None, Hero | None]]) -> _Names:
    names: _Names = []
    for old, hero in heroes:
        if hero and not old:
            names.append((hero, 1))
        elif old and not hero:
            names.append((old, -1))
    return names


def _prisoners(before: World, now: World, names: _Names) -> None:
    more: Counter[tuple[int, int]] = Counter()
    for sign, world in ((-1, before), (1, now)):
        for lot in world.find(Lot):
            more[lot.captor, lot.owner] += sign * lot.unnamed
    for hero, sign in names:
        if hero.state is HeroState.PRISONER and hero.captor:
            more[hero.captor, hero.owner] += sign
    for pair, count in sorted(more.items(), key=lambda item: item[1]):
        if count:
            captor, owner = (now.get(Player, id) or before.the(Player, id) for id in pair)
            kind = "take-prisoners" if count > 0 else "hand-back"
            now.tell(kind, captor=captor, owner=owner, count=abs(count))


def _pinned(before: World, now: World) -> None:
    held: list[Lot | Hero] = []
    for world in (before, now):
        held += [*world.find(Lot, pinned=NOT_NONE), *world.find(Hero, pinned=NOT_NONE)]
    for place in sorted({one.pinned for one in held if one.pinned}):
        was, count = (pinning.head_count(world, place) for world in (before, now))
        if count != was:
            now.tell("pinned-there", place=place, count=count, was=was)


def _fallen_and_reserve(now: World, old: Player, names: _Names) -> None:
    if not (player := now.get(Player, old.id)):
        return
    own = [(hero, sign) for hero, sign in names if hero.owner == player.id]
    if more := player.fallen - old.fallen + sum(sign for hero, sign in own if hero.is_dead):
        now.tell("more-fallen" if more > 0 else "fewer-fallen", player=player, count=abs(more))
    named = sum(sign for hero, sign in own if hero.state is HeroState.FREE and not hero.box)
    if old.reserve not in (player.reserve, player.reserve + named):
        now.tell("reserve-has", player=player, count=player.reserve, was=old.reserve)


def _hero(now: World, before: World, old: Hero | None, hero: Hero | None) -> None:
    if hero is None:
        now.tell("hero-unmade", hero=old)
    elif old is None and hero.kills:
        now.tell("marked", hero=hero, kills=hero.kills)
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
    if hero.pinned and hero.pinned != old.pinned:
        now.tell("hero-pinned", hero=hero, place=hero.pinned)
    elif old.pinned and not hero.pinned and hero.state is HeroState.PRISONER:
        now.tell("hero-unpinned", hero=hero, place=old.pinned)
    if hero.kills != old.kills:
        now.tell("hero-marks", hero=hero, kills=hero.kills, was=old.kills)


def _box(now: World, old: Box | None, box: Box | None, names: _Names) -> None:
    stood = old.position if old else None
    if box is None or (stood and not box.position):
        now.tell("box-comes-off" if box else "box-unmade", box=box or old)
    elif box.position != stood:
        now.tell("box-goes", box=box, place=box.position)
    if old is None or box is None:
        return
    if old.unnamed is not None and box.unnamed is not None:
        named = sum(sign for hero, sign in names if hero.box == box.id)
        if more := box.unnamed - old.unnamed + named:
            kind = "box-gains" if more > 0 else "box-loses"
            now.tell(kind, box=box, count=abs(more), has=forces.strength(now, box))
    if box.position and box.moves != old.moves:
        now.tell("moves-left", box=box, moves=box.moves)


def _titles(before: World, now: World) -> None:
    then, today = ({(t.hero, t.land, t.is_duchy): t for t in w.find(Title)} for w in (before, now))
    for key, title in then.items():
        if key not in today:
            hero = now.get(Hero, title.hero) or before.the(Hero, title.hero)
            now.tell("untitled", hero=hero, title=lives.style_of(before, title))
    for key, title in today.items():
        if key not in then or title.charter != then[key].charter:
            kind = "chartered" if title.charter else "titled"
            now.tell(kind, hero=now.the(Hero, title.hero), title=lives.style_of(now, title))


def _crowns(before: World, now: World) -> None:
    then, today = ({c.hero for c in world.find(Crown) if c.crowned} for world in (before, now))
    for id in sorted(then - today):
        now.tell("uncrowned", hero=now.get(Hero, id) or before.the(Hero, id))
    for id in sorted(today - then):
        now.tell("crowned", hero=now.the(Hero, id))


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
