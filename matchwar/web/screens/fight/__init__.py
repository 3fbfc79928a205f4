"""The Fight screen: a front, its five lanes and its scores."""

from typing import NamedTuple

from markupsafe import Markup

from matchwar.core.phrases.kinds import Whole
from matchwar.core.players import PLAYER
from matchwar.core.world import World
from matchwar.index import entry_model
from matchwar.reports.war.combat import facing
from matchwar.reports.war.combat.facing import Facing, Fought
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.engagements import position_of
from matchwar.war.combat import appearing, storms
from matchwar.war.combat.bouts import most_pairs_of
from matchwar.war.map.place_names import CELL
from matchwar.war.rows import Box, Deed, Draw, Force, Hero, StormRecord
from matchwar.web import boxes
from matchwar.web.colours import worn
from matchwar.web.controls import command
from matchwar.web.rendering import go, render
from matchwar.web.screens.fight import answer, fronts, ground, lanes, questions
from matchwar.web.visit import Visit

MOST_CHIPS = 8
_RECENT_DEEDS = 200
_NUMBER = Whole(0, 10**15)


class Side(NamedTuple):
    force: Force
    name: str
    player: str
    wears: str
    chips: list[Hero]
    """Those that it has fielded lately, and then its deadliest."""
    survivors: list[Hero]
    """In a play-off, those who must fight."""


def show(visit: Visit) -> Markup:
    """Show the front that the query names, or else this player's own last."""
    with visit.campaign.reading() as world:
        lately = facing.fought_lately(world, visit.campaign.journal)
        player = PLAYER.of(world, visit.player) if visit.player else None
        front = _chosen(visit, world, lately) or facing.own_front(world, lately, player)
        if front is None:
            return fronts.show(visit)
        attacker, defender, storm, stage, last = front
        entry = last.entry if last else 0
        draw = front.draw(world) if visit.query.get("playoff") == str(entry) else None
        via = CELL.identify(world, cell) if (cell := visit.query.get("via")) else None
        if via == position_of(attacker) or (last and _has_moved_on(visit, last)):
            via = None
        here = {"first": attacker.ref, "second": defender.ref, "after": entry}
        here |= {"storm": storm.id if storm else 0, "off": 1 if stage else None, "via": via}
        skirmish = command(
            "skirmish",
            first=attacker.ref,
            second=defender.ref,
            playoff=bool(draw),
            stage=None if draw else stage,
            ahead=_is_still_ahead(visit, front),
        )
        colours = worn(world)
        return render(
            "fight/fight.jinja",
            sides=[_side(world, force, colours, draw) for force in (attacker, defender)],
            pairs=draw.pairs if draw else min(most_pairs_of(world, f) for f in front[:2]),
            skirmish=skirmish | {"storm": storm and storm.id, "via": via},
            is_playoff=bool(draw),
            here=here,
            address=go("fight", **here, playoff=entry if draw else None),
            ground=ground.of(world, front, via),
            last=answer.of(visit, world, front, colours),
            told=lanes.of(visit, world, front),
            question=None if draw or visit.amended else questions.of(world, front, player, here),
            others=questions.others(world, front),
            may_write=visit.may_write,
        )


def _chosen(visit: Visit, world: World, lately: list[Fought]) -> Facing | None:
    """Read the front in the query. Once somebody has logged on it, their entry decides."""
    query = visit.query
    if not (query.get("first") and query.get("second")):
        return None
    first, second = FORCE.of(world, query["first"]), FORCE.of(world, query["second"])
    last = next(facing.between(lately, first, second), None)
    if last and _has_moved_on(visit, last):
        return facing.front_of(world, lately, last)
    if "storm" in query:
        storm = world.get(StormRecord, _NUMBER.read(query["storm"]))
    else:
        players = (forces.commander(world, force) for force in (first, second))
        is_on_map = position_of(first) and position_of(second)
        storm = None if is_on_map else next(iter(storms.between(world, *players)), None)
    if storm and not storm.ending:
        latest = next((one for one in lately if one.storm == storm or one is last), None)
        return Facing(first, second, storm, last=latest)
    return facing.in_the_open(world, first, second, is_off="off" in query)._replace(last=last)


def _has_moved_on(visit: Visit, last: Fought) -> bool:
    return "after" in visit.query and last.entry > _NUMBER.read(visit.query["after"])


def _is_still_ahead(visit: Visit, front: Facing) -> bool:
    """Say whether the front was last fought out of turn, and the turn has not changed since."""
    journal, last = visit.campaign.journal, front.last
    if not (last and last.attacker == front.attacker and last.clash and last.clash.position):
        return False
    for record in journal.backwards():
        if record.number == last.entry or entry_model(record.words).passes_turn:
            return record.number == last.entry and bool(record.entry.get("ahead"))
    return False


def _side(world: World, force: Force, colours: dict[str, str], draw: Draw | None) -> Side:
    player = forces.commander(world, force)
    at_hand = appearing.at_hand(world, force)
    deeds = reversed(world.store.latest(Deed, _RECENT_DEEDS))
    fielded = {deed.hero: deed.id for deed in deeds if deed.kind == "won"}
    own = set(forces.heroes_in(world, force)) if isinstance(force, Box) else set()
    at_hand.sort(key=lambda hero: (hero not in own, -fielded.get(hero.id, 0), -hero.kills))
    who = force, boxes.banner(world, force), player.name, colours[player.name]
    if draw:
        named = [hero for hero in at_hand if hero.id in draw.named_since]
        survivors = [hero for hero in at_hand if hero.id in draw.heroes]
        return Side(*who, [*survivors, *named], survivors)
    return Side(*who, at_hand[:MOST_CHIPS], [])
