"""Choosing a front: one that is open, two neighbours on the map, or any two players."""

from itertools import combinations, product
from typing import NamedTuple

from markupsafe import Markup

from matchwar.core.players import PLAYER, Player
from matchwar.core.world import World
from matchwar.reports.war.combat import facing, opponents
from matchwar.reports.war.map.gazetteer import called
from matchwar.war.armies import forces
from matchwar.war.armies.absence import at_war
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.engagements import position_of
from matchwar.war.combat import fights, storms
from matchwar.war.map import grid
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Fight, Force
from matchwar.war.territory import board
from matchwar.web.boxes import banner, has_name, in_full
from matchwar.web.colours import worn
from matchwar.web.rendering import go, render
from matchwar.web.visit import Visit
from matchwar.wording.campaign import fight
from matchwar.wording.sentences import _, name

MOST_PAIRS = 30
_FEW_PAIRS = 6


class Pairing(NamedTuple):
    """A link to a front."""

    id: str
    names: tuple[str, str]
    wears: tuple[str, ...]
    where: str
    address: str


class _Links:
    def __init__(self, world: World, lately: list[facing.Fought]) -> None:
        self.world, self.lately, self.colours = world, lately, worn(world)

    def to(self, one: Force, other: Force, where: str = "", **query: object) -> Pairing:
        last = next(facing.between(self.lately, one, other), None)
        pair = {"first": one.ref, "second": other.ref, "after": last.entry if last else 0}
        wears = tuple(self.colours[forces.commander(self.world, f).name] for f in (one, other))
        names = banner(self.world, one), banner(self.world, other)
        return Pairing(
            f"{one.name} {other.name}", names, wears, where, go("fight", **pair, **query)
        )

    def at(self, position: Position | None, stage: str | None = None) -> str:
        place = [name(called(self.world, position))] if position else []
        if position and not grid.is_fortified(self.world, position):
            place = [f"{place[0]} {position.cell}"]
        return ", ".join([*place, *([fight.stage(stage)] if stage else [])])

    def open(self) -> list[Pairing]:
        """Link to each storm, and each fight that is open on the map."""
        world, found = self.world, []
        for storm in storms.open_storms(world):
            front = facing.storm_front(world, self.lately, storm)
            where = self.at(storm.fortress, storms.next_stage(storm))
            found.append(self.to(front.attacker, front.defender, where, storm=storm.id))
        for one in world.find(Fight):
            pair = [*fights.attackers(world, one)[:1], *board.boxes_at(world, one.id)[:1]]
            found += [self.to(pair[0], pair[1], self.at(one.id, one.stage))] if pair[1:] else []
        return found

    def both_ways(self, one: Force, other: Force) -> list[Pairing]:
        ways = (one, other), (other, one)
        places = [" → ".join(filter(None, (self.at(position_of(f)) for f in way))) for way in ways]
        return [self.to(*way, where) for way, where in zip(ways, places, strict=True)]


def show(visit: Visit) -> Markup:
    """Offer the likely fronts. With `first`, offer all that one force could attack."""
    with visit.campaign.reading() as world:
        links = _Links(world, facing.fought_lately(world, visit.campaign.journal))
        if first := visit.query.get("first"):
            return _opponents(world, links, FORCE.of(world, first))
        me = PLAYER.of(world, visit.player) if visit.player else None
        seated = sorted(at_war(world), key=lambda player: player != me)
        enemies = [pair for pair in combinations(seated, 2) if pair[0].side != pair[1].side]
        boxes = world.find(Box, player=me.id) if me else []
        near = [(box, enemy) for box in boxes for enemy in opponents.neighbours(world, box)]
        pairs: list[tuple[Force, Force]] = [*enemies[:MOST_PAIRS], *_off_the_map(world, me)]
        return render(
            "fight/fronts.jinja",
            open=links.open(),
            near=[link for pair in near[:MOST_PAIRS] for link in links.both_ways(*pair)],
            pairs=[link for pair in pairs for link in links.both_ways(*pair)],
            forces=[
                one for one in seated if enemies[MOST_PAIRS:] or world.find(Box, player=one.id)
            ],
            colours=links.colours,
        )


def _off_the_map(world: World, me: Player | None) -> list[tuple[Box, Box]]:
    """Pair a player's boxes that stand nowhere with the enemies', if those pairs are few."""
    boxes = [box for box in world.find(Box, position=None) if _is_known(world, box)]
    own = [box for box in boxes if me and box.player == me.id]
    theirs = [box for box in boxes if me and not forces.allied(world, box.player, me.id)]
    return list(product(own, theirs)) if len(own) * len(theirs) <= _FEW_PAIRS else []


def _is_known(world: World, force: Force) -> bool:
    """Say whether anybody could point a force out. A nameless box off the map is as the reserve."""
    if not isinstance(force, Box) or force.position:
        return True
    return has_name(world, force) and not forces.is_empty(world, force)


def _opponents(world: World, links: _Links, attacker: Force) -> Markup:
    def to(enemy: Force, via: Position | None = None) -> Pairing:
        where = links.at(position_of(enemy))
        where = _("{place}, after a march", place=where) if via else where
        return links.to(attacker, enemy, where, via=via)

    found = opponents.opponents(world, attacker)
    boxes = opponents.boxes_of(world, attacker) if isinstance(attacker, Player) else []
    return render(
        "fight/opponents.jinja",
        attacker=attacker.name,
        boxes=[
            (box, in_full(world, box), links.at(box.position))
            for box in boxes
            if _is_known(world, box)
        ],
        near=[to(enemy, via) for enemy, via in found.near.items()],
        far=[to(enemy) for enemy in found.far if _is_known(world, enemy)],
    )
