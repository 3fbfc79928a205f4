"""Two forces face to face: which fight is theirs, and where it stands."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.ledger.journal import Journal
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.engagements import draws_of, position_of
from matchwar.war.combat import storms
from matchwar.war.combat.attacks import Attack
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.combat.storming import Storm
from matchwar.war.rows import CITADEL_STAGES, Clash, Draw, Force, Stage, StormRecord, StormStep

_RECENT = 200
"""How many entries are looked through for a front."""


class Fought(NamedTuple):
    """A skirmish, or a word on a storm."""

    entry: int
    author: int | None
    attacker: Force
    defender: Force
    clash: Clash | None
    storm: StormRecord | None


class Facing(NamedTuple):
    attacker: Force
    defender: Force
    storm: StormRecord | None = None
    """The open one that their next skirmish belongs to."""
    stage: Stage | None = None
    """What that skirmish must say to leave the map out, if it belongs to no storm."""
    last: Fought | None = None

    def attack(self, world: World) -> Attack | None:
        """Give their fight on the map, unless they leave the map out."""
        is_off = self.storm or self.stage
        return None if is_off else Attack.between(world, self.attacker, self.defender)

    def draw(self, world: World) -> Draw | None:
        """Find the draw that they may play off."""
        theirs = draws_of(world, self.attacker)
        return next((d for d in theirs if self.defender.ref in (d.attacker, d.defender)), None)


def fought_lately(world: World, journal: Journal) -> list[Fought]:
    """List the recent skirmishes and words on storms, the latest first."""
    found = []
    for number, words, author in reversed(journal.last_logged(_RECENT)):
        if words in (Skirmish.words, Storm.words):
            storm = storms.of_entry(world, number)
            if clash := next(iter(world.find(Clash, entry=number)), None):
                pair = FORCE.of(world, clash.attacker), FORCE.of(world, clash.defender)
                found.append(Fought(number, author, *pair, clash, storm))
            elif storm:
                found.append(Fought(number, author, *_in_storm(world, storm), None, storm))
    return found


def own_front(world: World, lately: list[Fought], player: Player | None) -> Facing | None:
    """Find the latest front on which a player has fought or logged. A watcher gets the latest."""
    for one in lately:
        ids = {one.author, *(forces.commander(world, f).id for f in (one.attacker, one.defender))}
        if player is None or player.id in ids:
            return front_of(world, lately, next(between(lately, one.attacker, one.defender)))
    theirs = (
        s for s in storms.open_storms(world) if player and player.id in (s.attacker, s.defender)
    )
    return next((storm_front(world, lately, storm) for storm in theirs), None)


def front_of(world: World, lately: list[Fought], last: Fought) -> Facing:
    """Say where an entry leaves its front. After a counterattack, that is the storm again."""
    storm = last.storm
    if not storm and last.clash and last.clash.next != "counterattack":
        theirs = between(lately[lately.index(last) :], last.attacker, last.defender)
        for _later, earlier in pairwise(theirs):
            if storm or not (earlier.clash and earlier.clash.next == "counterattack"):
                break
            storm = earlier.storm
    if storm and not storm.ending:
        return Facing(*_in_storm(world, storm), storm, last=last)
    is_off = bool(last.storm or (last.clash and last.clash.stage and not last.clash.position))
    return in_the_open(world, last.attacker, last.defender, is_off=is_off)._replace(last=last)


def storm_front(world: World, lately: list[Fought], storm: StormRecord) -> Facing:
    last = next((one for one in lately if one.storm == storm), None)
    return Facing(*_in_storm(world, storm), storm, last=last)


def in_the_open(world: World, attacker: Force, defender: Force, *, is_off: bool) -> Facing:
    """Face two forces outside any storm of the attacker's. Out of a citadel, that is a sortie."""
    players = [forces.commander(world, force) for force in (defender, attacker)]
    suffered = storms.between(world, *players)
    standing = [position_of(force) for force in (attacker, defender)]
    if all(standing) and not is_off:
        return Facing(attacker, defender)
    if suffered and suffered[0].stage in CITADEL_STAGES:
        return Facing(attacker, defender, stage=Stage.STREETS)
    is_field = is_off or suffered or any(standing)
    return Facing(attacker, defender, stage=Stage.FIELD if is_field else None)


def between(lately: list[Fought], one: Force, other: Force) -> Iterator[Fought]:
    """Yield the entries of two forces, whichever attacked."""
    return (x for x in lately if {x.attacker.ref, x.defender.ref} == {one.ref, other.ref})


def _in_storm(world: World, storm: StormRecord) -> tuple[Force, Force]:
    """Give the forces that last fought in a storm. A player stands in for a box that is gone."""
    players = world.the(Player, storm.attacker), world.the(Player, storm.defender)
    for step in reversed(world.find(StormStep, storm=storm.id)):
        for clash in world.find(Clash, entry=step.entry):
            one, other = (FORCE.of(world, ref) for ref in (clash.attacker, clash.defender))
            return (
                players[0] if forces.is_empty(world, one) else one,
                players[1] if forces.is_empty(world, other) else other,
            )
    return players
