"""The tools that mark many cells, show what would follow, and log one entry for them all."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from matchwar.core.phrases.entry import Entry
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.war.combat import facing
from matchwar.war.armies import forces
from matchwar.war.armies.absence import at_war
from matchwar.war.combat import storms
from matchwar.war.combat.unlogged_captures import Take
from matchwar.war.map import grid
from matchwar.war.map.geography import Cell, Position, Province
from matchwar.war.rows import Box, Hero
from matchwar.war.territory import occupation
from matchwar.war.territory.arranging import Arrange
from matchwar.war.territory.deploying import Deploy
from matchwar.war.territory.patents import PatentGive
from matchwar.web.chart import Mark, chart_of, mark
from matchwar.web.controls import command, command_of
from matchwar.web.rendering import go
from matchwar.web.screens.map import hand
from matchwar.web.screens.map.frame import THUMB, Frame, Touches
from matchwar.web.ways import Way
from matchwar.wording.sentences import _, counted


class Draft(NamedTuple):
    """What has been marked with a tool."""

    hint: str
    touches: Touches
    focus: Iterable[str]
    marks: Iterable[Mark] = ()
    entry: Entry | None = None
    """None until anything is marked."""
    summary: str = ""
    label: str = ""
    """Of the button that logs the entry."""
    ways: Iterable[Way] = ()
    then: str = ""
    cell_size: int = THUMB


def lands(frame: Frame, player: Player) -> Markup:
    """Mark the cells that a player has taken."""
    world = frame.world
    own = [cell.id for cell in world.find(Cell) if forces.allied(world, cell.holder, player.id)]
    takeable = {cell.id for cell in world.find(Cell) if cell.id.on_grid} - set(own)
    cells = [at for at, count in _counts(frame).items() if count and at in takeable]
    hint = _("Stroke the cells taken, or tap a fortress")
    touches: Touches = {"draft": {at: (at, 1, 0) for at in sorted(takeable)}}
    focus = cells if cells and frame.visit.amended else own
    draft = Draft(hint, touches, focus, [mark("drafted", at) for at in cells])
    if cells:
        bearers = {hero.ref: hero for hero in _charter_bearers(world, player, cells)}
        carried = ref if (ref := frame.visit.query.get("with")) in bearers else None
        marked = frame.visit.query["draft"]
        carrying = [
            Way(
                _("With {hero}", hero=hero.name),
                address=frame.address(draft=marked, **{"with": ref}),
            )
            for ref, hero in bearers.items()
            if ref != carried
        ]
        draft = draft._replace(
            entry=Take(player=player.ref, cell=cells[0], more=tuple(cells[1:]), carrying=carried),
            summary=counted(len(cells), "cells"),
            label=_("Taken"),
            ways=[*_storms(frame, player, cells), *carrying],
        )
    return _show(frame, draft)


def _charter_bearers(world: World, player: Player, cells: list[Position]) -> Iterator[Hero]:
    """Yield the player's heroes for whom one of these capitals would win its province."""
    for province in world.find(Province):
        for hero in (
            occupation.charter_bearers(world, province) if province.capital in cells else ()
        ):
            force = forces.force_of(world, hero)
            if force and forces.commander(world, force) == player:
                yield hero


def _storms(frame: Frame, player: Player, cells: list[Position]) -> Iterator[Way]:
    """Offer to storm the last fortress marked, or to go back to its storm."""
    world = frame.world
    marked = (world.the(Cell, at) for at in reversed(cells))
    if not (fortress := next((one for one in marked if one.is_fortress and one.holder), None)):
        return
    holder = world.the(Player, fortress.holder or 0)
    label = _("Storm {place}", place=fortress.id.mention(world))
    storm = storms.named(storms.between(world, player, holder), fortress.id)
    if storm and storm.fortress:
        lately = facing.fought_lately(world, frame.visit.campaign.journal)
        first, second, *_rest = facing.storm_front(world, lately, storm)
        yield Way(label, address=go("fight", first=first.ref, second=second.ref, storm=storm.id))
    else:
        sides = {"attacker": player.ref, "defender": holder.ref}
        yield Way(label, command("storm", **sides, stage="walls", fortress=fortress.id), "fight")


def as_on_the_table(frame: Frame, player: Player) -> Markup:
    """Mark how many of a player's boxes stand on each cell, starting from the journal's."""
    world = frame.world
    army = [box.position for box in world.find(Box, player=player.id) if box.position]
    logged = Counter(at for at in army if not at.in_citadel)
    land = [cell.id for cell in world.find(Cell) if cell.id.on_grid]
    posts = +Counter({**logged, **{at: n for at, n in _counts(frame).items() if at in land}})
    touches: Touches = {
        "draft": {at: (at, grid.room(world, at), logged[at]) for at in land},
        "grabs": [*posts],
    }
    marks = [mark("drafted", at, f"×{count}" * (count > 1)) for at, count in posts.items()]
    own = [cell.id for cell in world.find(Cell, holder=player.id)]
    draft = Draft(
        _("Tap or drag until the boxes stand as on the table"), touches, army or own, marks
    )
    if posts != logged:
        cells = tuple(f"{at}={count}" for at, count in posts.items())
        lifting = Deploy(player=player.ref, afresh=True)
        draft = draft._replace(
            entry=Arrange(player=player.ref, cells=cells) if cells else lifting,
            summary=counted(posts.total(), "boxes"),
            label=_("They stand so"),
        )
    elif logged:
        bare = frame.address(draft=",".join(f"{at}:0" for at in logged))
        draft = draft._replace(ways=[Way(_("Start from none"), address=bare)])
    return _show(frame, draft)


def patents(frame: Frame, player: Player) -> Markup:
    """Mark the provinces whose cards a player holds. A province is counted by its capital."""
    world, counts = frame.world, _counts(frame)
    capitals = {one.id: one.capital for one in world.find(Province) if one.patent != player.id}
    land = {
        cell.id: capitals[cell.province] for cell in world.find(Cell) if cell.province in capitals
    }
    chosen = [province for province, capital in capitals.items() if counts.get(capital)]
    draft = Draft(
        _("Tap the provinces whose cards {player} holds", player=player.name),
        {"draft": {at: (capital, 1, 0) for at, capital in land.items()}},
        focus=[],
        marks=[mark("drafted", at) for at, capital in land.items() if counts.get(capital)],
        cell_size=0,
    )
    if chosen:
        others = (one for one in at_war(world) if one != player and not one.lord)
        next_up = next((one for one in others if not world.find(Province, patent=one.id)), None)
        draft = draft._replace(
            entry=PatentGive(land=chosen[0], also=tuple(chosen[1:]), player=player.ref),
            summary=counted(len(chosen), "provinces"),
            label=_("Hand over"),
            then=frame.address(player=next_up.ref) if next_up else go("setup", step="patents"),
        )
    return _show(frame, draft)


def _counts(frame: Frame) -> Mapping[Position, int]:
    """Read the address's `draft`, as in `C3:2,D4:0`. Its cells are in the order of marking."""
    marked = re.findall(r"([^,:]+):([0-3])", frame.visit.query.get("draft", ""))
    return {Position(at): int(count) for at, count in marked}


def _show(frame: Frame, draft: Draft) -> Markup:
    """Draw the map as the entry would leave it, and say what would pass and be lifted."""
    world, after, entry = frame.world, frame.world.trial(), draft.entry
    if entry:
        # Judging writes what the entry takes for granted. The bar tells of any objections.
        list(entry.judge(after))
        entry.enact(after)
    lifted = [box for box in hand.on_map(world) if not after.fresh(box).position]
    passing = [one for one in after.find(Province) if one.patent != world.fresh(one).patent]
    return frame.render(
        "draft",
        draft.touches,
        marks=[*draft.marks, *dict.fromkeys(mark("lifted", hand.place(box)) for box in lifted)],
        focus=draft.focus,
        cell_size=draft.cell_size,
        drawn=chart_of(after) if entry else None,
        draft=draft,
        logging=entry and command_of(entry) | {"is_foreseen": True},
        why=frame.objection(entry).why if entry else [],
        passing=[province.mention(world) for province in passing],
        lifted=Counter(forces.commander(world, box).name for box in lifted),
    )
