"""Passing the turn."""

from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName, players
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import absence, forces
from matchwar.war.armies.engagements import running_round
from matchwar.war.crowns import crowns
from matchwar.war.map.geography import Province
from matchwar.war.rounds.rounds import judge_no_fight_open, judge_running, lapse_rights
from matchwar.war.rows import Box, Phase, Round
from matchwar.war.territory import board, moves


class Turn(Entry):
    """Pass the turn to the next player, or on to the one named."""

    words = "turn"
    may_repeat = True
    is_war = True
    timing = Timing.IN_TURN
    passes_turn = True
    player: Arg[PlayerName | None] = None

    def judge(self, world: World) -> Iterator[Violation]:
        running = running_round(world)
        if not running:
            yield from judge_running(world)
            yield from board.judge_no_retreat_near(world)
            return
        beginning = self._beginning(world, running)
        if beginning and not has_turn(world, beginning[-1]):
            yield Violation(Rule.TURN_ORDER, "no-turn", ours=True, player=beginning[-1])
        yield from judge_no_fight_open(world, _ending(world, running, beginning))

    def enact(self, world: World) -> None:
        running = running_round(world)
        assert running
        beginning = self._beginning(world, running)
        world.answer["turn"] = player = (
            beginning[-1] if beginning else world.get(Player, running.turn)
        )
        world.tell("turn", player=player)
        if beginning:
            lapse_rights(world)
            world.update(running, phase=Phase.TURNS, turn=beginning[-1].id)
        for begun in beginning:
            crowns.complete_coronations(world, begun)
        for done in _ending(world, running, beginning):
            moves.refresh(world, world.find(Box, player=done.id))

    def _beginning(self, world: World, running: Round) -> list[Player]:
        """The players whose turns begin, in order. All but the last also end."""
        named = PLAYER.of(world, self.player) if self.player else None
        if named and named.id == running.turn:
            return []
        ids = seating(world, running)
        start = ids.index(running.turn) + 1 if running.turn else 0
        coming = [world.the(Player, id) for id in ids[start:] + ids[:start]]
        coming = [player for player in coming if not absence.is_retired(world, player)]
        if not coming:
            raise Unusable("no-players")
        goal = named or next((player for player in coming if has_turn(world, player)), coming[0])
        return [*(p for p in coming[: coming.index(goal)] if has_turn(world, p)), goal]


def seating(world: World, round: Round | None) -> list[int]:
    """List the players' ids in the order of a round's turns."""
    first = round.first if round else ()
    return list(dict.fromkeys([*first, *(player.id for player in players(world))]))


def _ending(world: World, running: Round, beginning: list[Player]) -> list[Player]:
    current = [world.the(Player, running.turn)] if running.turn and beginning else []
    return current + beginning[:-1]


def has_turn(world: World, player: Player) -> bool:
    if world.find(Province, patent=player.id):
        return True
    return any(not forces.is_empty(world, box) for box in world.find(Box, player=player.id))


class FixTurn(Entry):
    """Set whose turn it is, with none of a new turn's effects."""

    words = "fix turn"
    timing = Timing.IN_TURN
    passes_turn = True
    is_correction = True
    player: Arg[PlayerName]

    def judge(self, world: World) -> Iterator[Violation]:
        return judge_running(world)

    def enact(self, world: World) -> None:
        running, player = running_round(world), PLAYER.of(world, self.player)
        assert running
        world.update(running, phase=Phase.TURNS, turn=player.id)
        world.tell("turn", player=player)
