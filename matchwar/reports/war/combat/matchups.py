"""Two forces face to face: how they could fight now, and what their fight asks next."""

from collections.abc import Iterator
from typing import TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.world import World
from matchwar.reports.mentions import place_name, place_names
from matchwar.reports.war.combat.recent import last_clash
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE, HERO
from matchwar.war.armies.engagements import draws_of, position_of
from matchwar.war.combat import fights, storms
from matchwar.war.combat.attacks import Attack
from matchwar.war.combat.bouts import most_pairs_of
from matchwar.war.combat.retreats import Join, legal_retreats
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Clash, Counterattack, Fight, Force, Stage
from matchwar.war.territory import board


class OfferedHero(TypedDict):
    id: int
    name: str
    """With its owner's, if it has a namesake."""


class OfferedForce(TypedDict):
    name: str
    is_box: bool
    heroes: list[OfferedHero]
    """The deadliest, if there are too many."""
    more_heroes: int
    """How many were left out of that list."""


class LastSkirmish(TypedDict):
    entry: int
    score: str
    """In the order of the matchup's parties."""


class Matchup(TypedDict):
    parties: list[OfferedForce]
    pairs: int
    playoff_pairs: int | None
    """None unless they have a draw to play off."""
    on_map: bool
    """Whether both stand on it, however far apart."""
    place: PlaceName | None
    """Where they would fight, if they are within reach."""
    stage: Stage | None
    """What the map makes it."""
    carried_stage: Stage | None
    """What the first's storm on the second makes it, or else `field` if they leave the map out."""
    last: LastSkirmish | None


def matchup(world: World, first: Force, second: Force, most_heroes: int | None) -> Matchup:
    """Describe the skirmish that two forces would fight next."""
    attack = Attack.between(world, first, second)
    near = attack if attack and attack.is_in_reach else None
    draws = (one for one in draws_of(world, first) if second.ref in (one.attacker, one.defender))
    clash = last_clash(world, first, second)
    return {
        "parties": [_party(world, force, most_heroes) for force in (first, second)],
        "pairs": min(most_pairs_of(world, force) for force in (first, second)),
        "playoff_pairs": next((draw.pairs for draw in draws), None),
        "on_map": attack is not None,
        "place": place_name(world, near.position) if near else None,
        "stage": near.stage if near else None,
        "carried_stage": _carried_stage(world, first, second, clash),
        "last": _last_skirmish(clash, first) if clash else None,
    }


def _carried_stage(world: World, first: Force, second: Force, last: Clash | None) -> Stage | None:
    if last and last.position:
        return None
    theirs = storms.between(world, forces.commander(world, first), forces.commander(world, second))
    is_on_map = position_of(first) and position_of(second) and not (last and last.stage)
    if theirs and not is_on_map:
        return storms.next_stage(theirs[0])
    return Stage.FIELD if last and last.stage else None


def _party(world: World, force: Force, most_heroes: int | None) -> OfferedForce:
    heroes = sorted(forces.heroes_in(world, force), key=lambda hero: -hero.kills)
    # The order of naming, so that a chip stays in its place as the marks add up.
    listed = sorted(heroes[:most_heroes], key=lambda hero: hero.id)
    return {
        "name": force.name,
        "is_box": isinstance(force, Box),
        "heroes": [{"id": h.id, "name": HERO.full(world, h)} for h in listed],
        "more_heroes": len(heroes) - len(listed),
    }


def _last_skirmish(clash: Clash, first: Force) -> LastSkirmish:
    wins = [clash.attacker_wins, clash.defender_wins]
    ours, theirs = wins if clash.attacker == first.ref else wins[::-1]
    return {"entry": clash.entry, "score": f"{ours}:{theirs}"}


class Retreating(TypedDict):
    box: str
    options: list[PlaceName]


class Joining(TypedDict):
    box: str
    place: PlaceName


class Opponents(TypedDict):
    first: str
    second: str


class Sequels(TypedDict):
    """The questions that a front has left open."""

    retreats: list[Retreating]
    joins: list[Joining]
    counterattacks: list[Opponents]
    other_pairs: list[Opponents]
    """The others who may cross matches in the same close fight."""


def sequels(world: World, pair: tuple[Force, ...], player: int | None) -> Sequels:
    """List what may follow on a pair's front, and on any front what waits for a player."""
    here = {position for force in pair if (position := position_of(force))}
    open_fights = world.find(Fight)
    ours = [fight for fight in open_fights if here & {fight.id, fight.origin}]
    owing = [world.the(Box, id) for fight in open_fights for id in fight.owing]
    return {
        "retreats": [
            {"box": box.name, "options": place_names(world, legal_retreats(world, box))}
            for box in owing
            if box.player == player or any(box.id in fight.owing for fight in ours)
        ],
        "joins": [
            {"box": box.name, "place": fight.id.mention(world)}
            for fight in ours
            for box in board.boxes_at(world, fight.origin)
            if Join(box=box.ref, cell=fight.id).is_legal(world)
        ],
        "counterattacks": [
            _pair(*counter)
            for counter in _counterattacks(world, pair, here, player)
            if counter != pair
        ],
        "other_pairs": [
            _pair(attacker, defender)
            for fight in ours
            if fight.is_close and not fight.owing
            for attacker in fights.attackers(world, fight)
            for defender in board.boxes_at(world, fight.id)
            if {attacker, defender} != set(pair)
        ],
    }


def _counterattacks(
    world: World, pair: tuple[Force, ...], here: set[Position], player: int | None
) -> Iterator[tuple[Force, Force]]:
    for right in world.find(Counterattack):
        box = world.the(Box, right.id)
        if right.origin in here or box.player == player:
            yield from ((box, enemy) for enemy in board.enemies_at(world, right.target, box.player))
    # With no map there is no right on record, only what the last skirmish said.
    clash = last_clash(world, *pair) if pair else None
    if clash and not clash.position and clash.next == "counterattack":
        yield FORCE.of(world, clash.defender), FORCE.of(world, clash.attacker)


def _pair(first: Force, second: Force) -> Opponents:
    return {"first": first.name, "second": second.name}
