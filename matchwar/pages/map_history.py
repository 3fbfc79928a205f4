"""The chronicle's map: who holds what, and the steps that led there."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from matchwar.core.facts import PlaceName
from matchwar.pages.archive import packed
from matchwar.pages.map import title
from matchwar.pages.map_ground import ground, squares
from matchwar.pages.map_legend import legend
from matchwar.pages.map_pieces import Numbered, Pieces, is_fortress, whose_turn
from matchwar.pages.rendering import render
from matchwar.reports.campaign.evenings.timeline import Step, Timeline
from matchwar.reports.war.map.map import MapCell, MapReport
from matchwar.reports.war.map.replay import CellState, Posted
from matchwar.wording.sentences import _, day, listed, local, name, term


class Estate(NamedTuple):
    """What one player holds."""

    provinces: list[str]
    fortresses: list[str]
    cells: int


def map_history(report: MapReport, timeline: Timeline, map_picture: str | None = None) -> Markup:
    """Draw the map, with what its script needs to go back through the timeline.

    `map_picture` is the hash of a picture in the page's store, to lie under the boxes.
    """
    pieces = Pieces(report)
    history = _History(report, timeline, pieces)
    keys = legend(report, [], blank=False)
    return render(
        "drawing/history.jinja",
        title=title(report),
        ground=ground(report),
        map_picture=map_picture,
        history=packed(history.for_script()),
        pieces=pieces,
        steps=len(timeline.steps),
        latest=history.caption(timeline.steps[-1]) if timeline.steps else None,
        estates=[(player, history.estate(player.name)) for player in pieces.players],
        signs=keys[0],
        off_grid=keys[-1] if report["off_grid"] else [],
    )


class _History:
    """The timeline in today's words, on today's map. An earlier map's lands may be missing."""

    def __init__(self, report: MapReport, timeline: Timeline, pieces: Pieces) -> None:
        self._timeline, self._pieces = timeline, pieces
        self._squares = squares(report)
        self._cells: dict[str, MapCell] = {cell["cell"]: cell for cell in report["cells"]}
        self._patents = {land: to for step in timeline.steps for land, to in step.patents.items()}

    def estate(self, player: str) -> Estate:
        names, provinces = self._timeline.players, self._timeline.provinces
        held = [cell for cell in self._cells.values() if cell["holder"] == player]
        patents = [land for land, to in self._patents.items() if to and names.get(to) == player]
        return Estate(
            sorted(name(provinces[land]) for land in patents if land in provinces),
            sorted(_fortress(cell) for cell in held if is_fortress(cell)),
            len(held),
        )

    def caption(self, step: Step) -> tuple[str, str]:
        """Say when a step was, and what changed in it."""
        names = self._timeline.players
        turn = names.get(step.turn) if step.turn else None
        stage = whose_turn(step.round, turn)
        if step.round and 0 < step.first_round < step.round:
            stage = _("Rounds {first} to {last}", first=step.first_round, last=step.round)
        elif step.round and step.is_whole_evening:
            stage = _("The whole of round {round}", round=step.round)
        told = list(self._gains(step))
        won = sorted(step.cells_won.items(), key=lambda one: -one[1])
        if counts := [f"{names[who]}\xa0{_signed(n)}" for who, n in won if who in names]:
            told.append(_("Cells since the step before: {counts}.", counts=listed(counts)))
        what = " ".join(told) or _("The boxes have moved, and no land has changed hands.")
        return f"{day(step.at)} · {stage}", what

    def _gains(self, step: Step) -> Iterator[str]:
        names, provinces = self._timeline.players, self._timeline.provinces
        lands = defaultdict[str | None, list[PlaceName]](list)
        walls = defaultdict[str | None, list[PlaceName]](list)
        for land, to in step.patents.items():
            if land in provinces:
                lands[names.get(to or 0)].append(provinces[land])
        for at, to in step.fortresses.items():
            cell, player = self._cells.get(at), names.get(to or 0)
            dealt = lands.get(player, [])
            # Where provinces are handed out together, their capitals go without saying.
            if cell and is_fortress(cell) and not (dealt[1:] and cell["province"] in dealt):
                walls[player].append(PlaceName(cell["cell"].spellings[0], cell["cell"].spellings))
        for player, places in walls.items():
            if player:
                yield _("{player} now {player:holds/hold} {places}.", player=player, places=places)
            else:
                yield _("Left with no holder: {places}.", places=places)
        for player, places in lands.items():
            if player:
                yield _("Patents to {player}: {places:list}.", player=player, places=places)
            else:
                yield _("Patents back in the pile: {places:list}.", places=places)

    def for_script(self) -> dict[str, object]:
        """Give the `History` of map_steps.js, and have the glyphs drawn that only the past has."""
        timeline, pieces, boxes = self._timeline, self._pieces, Numbered[Posted]()
        seats = {id: pieces.numbers[player] for id, player in timeline.players.items()}
        cells = {str(cell["cell"]): n for n, cell in enumerate(self._squares.values())}
        walled = {at for at, cell in self._cells.items() if is_fortress(cell)}
        provinces = {land: n for n, land in enumerate(timeline.provinces)}

        def drawn(state: CellState, has_walls: bool) -> tuple[object, ...]:
            outside = [one for one in state.boxes if one.player in seats]
            inside = [one for one in state.citadel if one.player in seats]
            glyph = pieces.glyph(
                tuple([seats[one.player] for one in outside]),
                tuple([seats[one.player] for one in inside]),
                ring="siege" if state.besieged else "ring" if state.surrounded else "",
                fight=state.fight,
                has_walls=has_walls,
            )
            holder = seats.get(state.holder or 0, 0)
            return holder, glyph, [boxes[one] for one in outside], [boxes[one] for one in inside]

        steps = [
            (
                *self.caption(step),
                [cells[at] for at in step.fortresses if at in cells],
                [
                    (provinces[land], seats.get(to or 0, 0))
                    for land, to in step.patents.items()
                    if land in provinces
                ],
                [
                    (cells[at], *drawn(state, at in walled))
                    for at, state in step.cells.items()
                    if at in cells
                ],
            )
            for step in timeline.steps
        ]
        return {
            "cells": [(*at, _place(cell), _fortress(cell)) for at, cell in self._squares.items()],
            "provinces": list(map(name, timeline.provinces.values())),
            "players": list(pieces.numbers),
            "boxes": list(map(self._box, boxes)),
            "steps": steps,
        }

    def _box(self, posted: Posted) -> str:
        box, player = self._timeline.boxes[posted.box], self._timeline.players[posted.player]
        return box if box.startswith(f"{player}-") else f"{box} ({player})"


def _signed(count: int) -> str:
    return f"{count:+}".replace("-", "−")


def _fortress(cell: MapCell) -> str:
    return local(cell["cell"].spellings) if is_fortress(cell) else ""


def _place(cell: MapCell) -> str:
    """Name a cell by its fortress, its province and its code."""
    own = [f"{_fortress(cell)}, {term(cell['terrain'])}"] if is_fortress(cell) else []
    return " · ".join([*own, _("the province of {land}", land=cell["province"]), cell["cell"]])
