"""What can befall a hero, and the record that is kept of it."""

from collections.abc import Iterator, Mapping
from typing import Literal, TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.players import Player
from matchwar.core.state.rows import naming
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.army_names import require_free_hero_name
from matchwar.war.map.geography import Province
from matchwar.war.rows import Box, Deed, Force, Hero, HeroState, Title

Duellist = Hero | Player
"""A player stands for one of their unnamed matches."""
Occasion = Mapping[str, object]
"""Where a duel was fought, as the details of its deeds."""


def record(
    world: World,
    hero: Hero,
    kind: str,
    *,
    rival: Hero | None = None,
    player: Player | None = None,
    **details: object,
) -> None:
    """Add a deed to a hero's life."""
    rival_id, player_id = rival.id if rival else None, player.id if player else None
    when = world.number, world.at
    world.put(
        Deed(world.serial(Deed), hero.id, *when, kind, rival_id, player_id, world.plain(details))
    )


def enrol(world: World, id: int, name: str, kills: int, owner: Player, force: Force) -> Hero:
    """Make a new hero in a force."""
    require_free_hero_name(world, name, owner.id)
    hero = assign(world, world.put(Hero(id, **naming(name), owner=owner.id, kills=kills)), force)
    record(world, hero, "enrolled", player=owner, kills=kills)
    return hero


def assign(world: World, hero: Hero, force: Force) -> Hero:
    """Put a hero in a box or a reserve. In another player's box it is a volunteer."""
    box = force if isinstance(force, Box) else None
    captor = box.player if box and box.player != hero.owner else None
    state = HeroState.VOLUNTEER if captor else HeroState.FREE
    return world.update(hero, box=box.id if box else None, state=state, captor=captor, pinned=None)


class TitleStyle(TypedDict):
    """A title as it is spoken: count of a province, or duke of a duchy."""

    rank: Literal["count", "duke"]
    land: PlaceName


def titles_of(world: World, hero: Hero) -> list[TitleStyle]:
    return [style_of(world, title) for title in world.find(Title, hero=hero.id)]


def titles_remembered(world: World, hero: Hero) -> list[TitleStyle]:
    """List the titles that a hero bears, or that it bore when it died."""
    if not hero.is_dead:
        return titles_of(world, hero)
    ended: list[TitleStyle] = []
    for deed in world.find(Deed, hero=hero.id):
        if deed.kind == "restored":
            ended = []
        elif deed.kind == "title-ended":
            ended.append({"rank": deed.details["rank"], "land": deed.details["land"]})
    return ended


def style_of(world: World, title: Title) -> TitleStyle:
    if title.is_duchy:
        return {"rank": "duke", "land": world.find(Province, duchy=title.land)[0].its_duchy}
    return {"rank": "count", "land": world.the(Province, title.land).mention(world)}


def kill(world: World, hero: Hero, killer: Hero | None = None, *, outlived: bool = True) -> None:
    """Kill a hero and end its titles. `outlived` says whether the killer survived."""
    for title in titles_of(world, hero):
        record(world, hero, "title-ended", **title)
    world.drop(*world.find(Title, hero=hero.id))
    world.update(hero, state=HeroState.DEAD, box=None, captor=None, pinned=None)
    world.update(hero, killed_by=killer.id if killer else None, outlived=outlived and bool(killer))


def tell_fall(world: World, hero: Hero) -> None:
    """Announce a hero's death, with its kills."""
    world.tell("hero-fell", hero=hero, kills=world.fresh(hero).kills)


def record_duel(
    world: World, first: Duellist, second: Duellist, both: bool, occasion: Occasion
) -> list[Hero]:
    """Mark or kill each hero of a duel, and return those who fell, for the caller to announce.

    The first fighter broke the second, unless both broke.
    """
    fallen = []
    for fighter, opponent, survives in ((first, second, not both), (second, first, False)):
        if not isinstance(fighter, Hero):
            continue
        rival = opponent if isinstance(opponent, Hero) else None
        owner = world.the(Player, rival.owner if rival else opponent.id)
        kind = "won" if survives else "both-broke" if both else "fell"
        kills = world.add(fighter, kills=int(survives)).kills
        record(world, fighter, kind, rival=rival, player=owner, kills=kills, **occasion)
        if survives:
            world.tell("marked", hero=fighter, kills=kills)
        else:
            kill(world, fighter, rival, outlived=not both)
            fallen.append(fighter)
    return fallen


def judge_alive(hero: Hero) -> Iterator[Violation]:
    if hero.is_dead:
        yield Violation(Rule.MATCH_DEAD, hero=hero)


def judge_fit_to_fight(world: World, hero: Hero) -> Iterator[Violation]:
    """Refuse a hero who is dead or a prisoner."""
    yield from judge_alive(hero)
    if hero.state is HeroState.PRISONER:
        captor, owner = world.the(Player, hero.captor), world.the(Player, hero.owner)
        yield Violation(Rule.CONVENTION_FIGHT, hero=hero, captor=captor, owner=owner)
