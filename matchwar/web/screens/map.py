"""The map to play on. Its query has the chosen `box`, the tapped `cell`, and who is deploying."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.core.players import players
from matchwar.core.state.store import NOT_NONE
from matchwar.core.world import World
from matchwar.reports.war.territory.options import BoxOptions, box_options
from matchwar.war.armies import absence, forces
from matchwar.war.armies.engagements import phase
from matchwar.war.armies.pointing import told_apart
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Hero, Phase
from matchwar.web.chart import Mark, chart, mark, squares_of
from matchwar.web.controls import command
from matchwar.web.rendering import go, render
from matchwar.web.sharing import once_a_tick
from matchwar.web.visit import Visit
from matchwar.wording.blocks import Advised, Block
from matchwar.wording.sentences import _, listed
from matchwar.wording.verdicts import reason, remedies
from matchwar.wording.war.territory.options import obstacles


class CellOffer(NamedTuple):
    """One thing that a tap on a cell may mean: a command to send, or a screen to go to."""

    kind: str
    place: str
    label: str
    command: Mapping[str, object] | None = None
    address: str = ""
    cost: int | None = None

    @property
    def cell(self) -> str:
        return Position(self.place).cell


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        is_deploying = phase(world) is Phase.DEPLOY and visit.may_write
        return _deployment(visit, world) if is_deploying else _play(visit, world)


def _deployment(visit: Visit, world: World) -> Markup:
    drawn = chart(visit.campaign)
    names = [player.name for player in players(world) if not absence.is_retired(world, player)]
    names.sort(key=lambda one: one != visit.player)
    player = next((one for one in (visit.query.get("player"), visit.player) if one in names), "")
    held = [cell["cell"] for cell in drawn.report["cells"] if cell["holder"] == player]
    return render(
        "map/deploy.jinja", chart=drawn, focus=squares_of(held), players=names, player=player
    )


def _play(visit: Visit, world: World) -> Markup:
    boxes = _on_map(world)
    own = [box for box in boxes if forces.commander(world, box).name == visit.player]
    chosen = next((box for box in boxes if box.name == visit.query.get("box")), None)
    options = box_options(world, chosen) if chosen else None
    deeds = list(_deeds(world, options, boxes)) if options and visit.may_write else []
    lit, cell = {deed.cell for deed in deeds}, visit.query.get("cell", "")
    picks = [(box, pick) for box, pick in _picks(visit.campaign) if box != chosen]
    # With a box in hand, a tap on an enemy who is out of reach asks why, and picks nobody up.
    at_once = [
        pick
        for box, pick in picks
        if not chosen
        or (
            pick.cell not in {*lit, _place(chosen).cell}
            and forces.allied(world, box.player, chosen.player)
        )
    ]
    is_unlit = cell and cell not in lit
    why, can_be_forced = _why_not(visit, chosen, cell) if chosen and is_unlit else ([], False)
    return render(
        "map/map.jinja",
        chart=chart(visit.campaign),
        marks=_marks(options, deeds),
        focus=squares_of(map(_place, [chosen] if chosen else own)),
        options=options,
        obstacles=list(obstacles(options)) if options else [],
        choices=(*deeds, *at_once),
        cell=cell,
        offered=[one for one in (*deeds, *(pick for _box, pick in picks)) if one.cell == cell],
        why=why,
        can_be_forced=can_be_forced,
        may_write=visit.may_write,
    )


def _why_not(visit: Visit, box: Box, cell: str) -> tuple[list[Block], bool]:
    """Give the judge's objections to a march, and whether the table may overrule them."""
    reply = visit.say("check", "move", box.ref, cell)
    if reply.verdict is None:
        return list(reply.text), False
    why: list[Block] = [Advised(reason(one), remedies(one)) for one in reply.verdict.violations]
    return why, reply.verdict.can_be_forced


def _place(box: Box) -> Position:
    assert box.position
    return box.position


def _distinct(world: World, boxes: list[Box]) -> Iterator[Box]:
    """Yield the boxes player by player, with one standing for all that are alike on a cell."""
    for _player, army in groupby(sorted(boxes, key=lambda box: box.player), lambda box: box.player):
        yield from sorted(told_apart(world, list(army)), key=lambda box: box.id)


def _on_map(world: World) -> list[Box]:
    return [box for box in world.find(Box, position=NOT_NONE) if _place(box).on_grid]


@once_a_tick
def _picks(campaign: Campaign) -> list[tuple[Box, CellOffer]]:
    """List the boxes that can be picked up."""
    with campaign.reading() as world:
        return [(box, _pick(world, box)) for box in _distinct(world, _on_map(world))]


def _pick(world: World, box: Box) -> CellOffer:
    heroes = [hero.name for hero in world.store.highest(Hero, "kills", range(3), box=box.id)]
    label = _("{box} on {cell}", box=box.name, cell=_place(box).mention(world))
    label += f": {listed(heroes[:2])}{'…' * bool(heroes[2:])}" if heroes else ""
    return CellOffer("box", _place(box), label, address=go("map", box=box.name))


def _deeds(world: World, options: BoxOptions, boxes: list[Box]) -> Iterator[CellOffer]:
    """Turn the box's options into choices."""
    box = options["box"]
    for cell in options["retreats"]:
        label = _("Retreat to {cell}", cell=cell)
        yield CellOffer("retreat", cell, label, command("retreat", box=box, cell=cell))
    attacks = {attack["box"]: attack for attack in options["attacks"]}
    for enemy in told_apart(world, [enemy for enemy in boxes if enemy.name in attacks]):
        attack = attacks[enemy.name]
        via = {} if attack["from"] == options["cell"] else {"via": attack["from"]}
        address = go("fight", first=box, second=enemy.name, **via)
        label = _("Attack {box} on {cell}", box=enemy.name, cell=attack["cell"])
        yield CellOffer("attack", attack["cell"], label, address=address, cost=attack["cost"])
    for march in options["marches"]:
        cell = march["cell"]
        label = _("March to {cell}", cell=cell)
        moving = command("move", box=box, cells=[cell])
        yield CellOffer("march", cell, label, moving, cost=march["cost"])


def _marks(options: BoxOptions | None, deeds: list[CellOffer]) -> list[Mark]:
    here = [mark("chosen", options["cell"])] if options and options["cell"] else []
    return list(dict.fromkeys([*(mark(deed.kind, deed.place, deed.cost) for deed in deeds), *here]))
