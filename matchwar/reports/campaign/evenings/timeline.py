"""The campaign as the steps of its map, and as the tallies of its charts.

The last rounds are told closely: there is a step for each entry in which a fortress or a patent
changed hands, for each turn that won ground, and for the end of each evening that changed the map.
An earlier evening is one step, and in the remote past ten rounds are.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.core.facts import PlaceName
from matchwar.core.world import Logged
from matchwar.reports.campaign.evenings.sittings import IDLE, is_play, sittings, time_between
from matchwar.reports.war.map.replay import CellState, MapReplay
from matchwar.war.armies.engagements import running_round
from matchwar.war.map.geography import Province
from matchwar.war.rounds.rounds import RoundEnd, RoundStart
from matchwar.war.rounds.turns import FixTurn, Turn
from matchwar.war.rows import Round

CLOSE_ROUNDS = 20
"""How many of the latest rounds are told closely."""
REMOTE_ROUNDS, ROUNDS_A_REMOTE_STEP = 60, 10
"""How far back the remote past begins, and how coarsely it is told."""
TALLIES = 200
"""About as many as a chart has room for."""
_EDGES, _TURNS = (RoundStart.words, RoundEnd.words), (Turn.words, FixTurn.words)


class Step(NamedTuple):
    """How the map differs from the step before. Players are given by their ids."""

    entry: int
    """The last that changed it. The date, the round and the turn are this entry's."""
    at: str
    round: int | None
    turn: int | None
    is_whole_evening: bool
    first_round: int
    """Of those that it covers, or 0."""
    fortresses: dict[str, int | None]
    """Those that changed hands, by cell, with their new holders."""
    patents: dict[str, int | None]
    """Likewise, by province."""
    cells_won: dict[int, int]
    cells: dict[str, CellState]


class Tally(NamedTuple):
    """Each player's provinces and lost matches at one time."""

    at: str
    patents: Counter[str]
    fallen: Counter[str]


class Timeline(NamedTuple):
    steps: list[Step]
    tallies: list[Tally]
    players: dict[int, str]
    """Today's names. One who was merged away has the heir's."""
    boxes: dict[int, str]
    """The last name that each had."""
    provinces: dict[str, PlaceName]
    """Those of today's map."""


def timeline(campaign: Campaign) -> Timeline:
    """Replay what the journal did to the map and to the players' counts."""
    with campaign.reading() as world:
        journal, latest = campaign.journal, world.last(Round)
        steps = _Steps(rounds=latest.id if latest else 0)
        stride = journal.next_position() // TALLIES + 1
        counts: list[tuple[str, Counter[int], Counter[int]]] = []
        dates = {
            entry.number: sitting.at
            for sitting in sittings(journal)
            for entry in sitting.entries
            if is_play(entry, sitting.set_up)
        }
        # The charts begin where play does, and know no dates but the evenings'.
        at = None
        for index, entry in enumerate(world.recall("*")):
            at = at or dates.get(entry.number)
            if at and not (counts and index % stride):
                counts.append((at, *steps.past.counts()))
            at = dates.get(entry.number, at)
            steps.play(entry)
        counts.append((at or entry.at, *steps.past.counts()))
        steps.close()
        names = campaign.authors()
        return Timeline(
            steps=steps.taken,
            tallies=[
                Tally(at, _named(won, names), _named(lost, names)) for at, won, lost in counts
            ],
            players=names,
            boxes=steps.past.box_names,
            provinces={province.id: province.mention(world) for province in world.find(Province)},
        )


class _Steps:
    """Decides where one step ends and the next begins."""

    def __init__(self, rounds: int) -> None:
        self.past = MapReplay()
        self.taken: list[Step] = []
        self._distant, self._remote = rounds - CLOSE_ROUNDS, rounds - REMOTE_ROUNDS
        self._is_close, self._round, self._since = self._distant < 1, 0, 0
        """The latest round to have begun, and the first one in the open step."""
        self._at = ""
        self._open: tuple[int, str, int | None, int | None] | None = None
        """The entry that last changed the map, with its date, round and turn."""

    def play(self, entry: Logged) -> None:
        past = self.past
        if self._open and self._ends_step(entry):
            self.close()
        is_shown, running = past.play(entry.changes), running_round(past.world)
        round, turn = (running.id, running.turn) if running else (None, None)
        self._at, self._round = entry.at, round or self._round
        self._is_close |= self._round > self._distant
        if is_shown:
            self._since = self._since or round or 0
            self._open = entry.number, entry.at, round, turn
            if self._is_close and (past.fortresses or past.patents):
                self.close()

    def _ends_step(self, entry: Logged) -> bool:
        """Say whether an entry begins another evening or another turn."""
        if 0 < self._round < self._remote:
            return entry.words == RoundEnd.words and not self._round % ROUNDS_A_REMOTE_STEP
        if not running_round(self.past.world):
            return entry.words in _EDGES or abs(time_between(self._at, entry.at)) >= IDLE
        if entry.words in _TURNS:
            return self._is_close and any(self.past.cells_won.values())
        return entry.words in _EDGES

    def close(self) -> None:
        past = self.past
        fortresses, patents = past.fortresses, past.patents
        won = {player: count for player, count in past.cells_won.items() if count}
        cells = past.look()
        if self._open and (cells or patents):
            self.taken.append(
                Step(*self._open, not self._is_close, self._since, fortresses, patents, won, cells)
            )
        elif cells and self.taken:
            # An oath or a house rule has made or broken a ring, and nothing has moved.
            self.taken[-1].cells.update(cells)
        self._open, self._since = None, 0


def _named(counts: Mapping[int, int], names: dict[int, str]) -> Counter[str]:
    summed = Counter[str]()
    for player in counts.keys() & names.keys():
        summed[names[player]] += counts[player]
    return summed
