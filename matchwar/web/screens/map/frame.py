"""What every tool of the map shares: its address, its frame, and what a touch may do."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypedDict

from markupsafe import Markup

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.index import entry_model
from matchwar.war.armies.absence import at_war
from matchwar.war.armies.engagements import phase
from matchwar.web import turns
from matchwar.web.chart import Chart, Mark, chart, squares_of
from matchwar.web.colours import worn
from matchwar.web.controls import command_of
from matchwar.web.rendering import go, render
from matchwar.web.visit import Visit
from matchwar.web.ways import Way
from matchwar.wording import verdicts
from matchwar.wording.blocks import Block
from matchwar.wording.problems import cause

THUMB = 44
"""The size of a cell that a thumb can hit, in pixels."""
_RECENT = 60


class Aimed(TypedDict):
    """A command that lacks only a cell, and the field for it."""

    command: Mapping[str, object]
    field: str


class Touches(TypedDict, total=False):
    """What a touch on each cell does. touches.js reads it."""

    held: tuple[str, str]
    """The box in hand, and its cell if it has one."""
    picks: dict[str, str]
    """The box that a tap on a cell takes in hand."""
    grabs: list[str]
    """The cells whose box can be dragged. From any other, the map itself is."""
    leads: dict[str, str]
    """The screens that cells lead to."""
    goals: list[str]
    """The cells for which `carry` is sent with a box in hand, and otherwise `put`."""
    carry: Aimed
    put: Aimed
    draft: dict[str, tuple[str, int, int]]
    """For each cell that a tap counts: what it counts for, how far, and the journal's count."""


class Objection(NamedTuple):
    """Why a cell will not do, and the way to log it anyway."""

    why: list[Block]
    ways: list[Way]


class Frame(NamedTuple):
    visit: Visit
    world: World
    player: Player | None
    """Whom the phone logs for. A watcher logs for nobody."""
    tool: str

    def address(self, **query: object) -> str:
        chosen = self.player and "player" in self.visit.query and self.player.ref
        return go("map", **{"tool": self.tool, "player": chosen or None, **query})

    def objection(self, entry: Entry, anyway: str = "") -> Objection:
        """Put an entry to the judge. `anyway` labels the button that overrules it."""
        try:
            verdict = self.visit.campaign.check(entry)
        except Unusable as problem:
            return Objection([cause(problem)], [])
        forced = command_of(entry.model_copy(update={"force": True}))
        may_force = verdict.can_be_forced and self.player and anyway
        ways = [Way(anyway, forced, self.address())] if may_force else []
        return Objection(list(verdicts.checklist(verdict.violations)), ways)

    def render(
        self,
        template: str,
        touches: Touches,
        *,
        marks: Iterable[Mark] = (),
        focus: Iterable[str] = (),
        cell_size: int = THUMB,
        drawn: Chart | None = None,
        **values: object,
    ) -> Markup:
        """Draw the map with a tool's bar. One place of the `focus` is brought into sight."""
        return render(
            f"map/{template}.jinja",
            frame=self,
            touches={**touches, "address": self.address()},
            chart=drawn or chart(self.visit.campaign),
            marks=list(marks),
            focus=squares_of(focus),
            cell_size=cell_size,
            phase=phase(self.world),
            players=at_war(self.world),
            colours=worn(self.world),
            turn=turns.button(self.visit, self.world),
            last=self._last_entry(),
            **values,
        )

    def _last_entry(self) -> int | None:
        """Find this player's latest entry of the turn, if the map could have logged it."""
        campaign = self.visit.campaign
        me = [id for id, name in campaign.authors().items() if name == self.visit.player]
        for number, words, author in reversed(campaign.journal.last_logged(_RECENT)):
            model = entry_model(words)
            if model.passes_turn or author in me:
                return number if model.changes_map else None
        return None
