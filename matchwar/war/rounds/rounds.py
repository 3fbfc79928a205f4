"""An evening's round: beer, deployment, and the turns."""

import re
from collections.abc import Iterator
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.house import house_rule
from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.kinds import Joined, Kind
from matchwar.core.phrases.names import require_distinct
from matchwar.core.players import PLAYER, Player
from matchwar.core.state.store import NOT_NONE
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces
from matchwar.war.armies.engagements import running_round
from matchwar.war.combat import storms
from matchwar.war.map.geography import Cell, Province
from matchwar.war.rows import Box, Counterattack, Draw, Fight, Phase, Round
from matchwar.war.territory import board, moves, occupation


class Litres(Kind):
    def read(self, value: object) -> float:
        if not re.fullmatch(r"[0-9]{1,4}([.,][0-9]{1,3})?", str(value)):
            raise Unusable("bad-litres", value=str(value))
        return float(str(value).replace(",", "."))

    def in_russian(self, spelling: str) -> str:
        return spelling.removesuffix(".0").replace(".", ",")


def judge_running(world: World) -> Iterator[Violation]:
    """Refuse unless a round is being played."""
    if not running_round(world):
        yield Violation(Rule.ROUND_PHASE, "none")


def judge_no_fight_open(world: World, ending: list[Player] | None = None) -> Iterator[Violation]:
    """Refuse while a retreat is owed or a close fight is open.

    With `ending`, only the close fights that those players began count.
    """
    yield from board.judge_no_retreat_near(world)
    for fight in world.find(Fight):
        if fight.is_close and (ending is None or fight.begun_by in [p.id for p in ending]):
            yield Violation(Rule.FIGHT_OPEN, place=fight.id)


def lapse_rights(world: World) -> None:
    """End every right to a counterattack or a play-off, and the storms that have won nothing."""
    world.drop(*world.find(Counterattack), *world.find(Draw))
    storms.lapse(world)


class RoundStart(Entry):
    """Begin a round: divided provinces go back to their patents' holders, and deployment opens."""

    words = "round start"
    timing = Timing.IN_TURN
    passes_turn = True
    beer: Annotated[float, Litres("LITRES")] | None = None
    order: Annotated[str, Joined("PLAYER,...", PLAYER, ",")] | None = None

    def judge(self, world: World) -> Iterator[Violation]:
        require_distinct(player.name for player in self._first(world))
        if running := running_round(world):
            yield Violation(Rule.ROUND_PHASE, "running", round=running.id)
        if not self.beer and house_rule(world, "beer") == "on":
            yield Violation(Rule.ROUND_BEER)
        yield from judge_no_fight_open(world)

    def enact(self, world: World) -> None:
        first = tuple(player.id for player in self._first(world))
        started = world.put(Round(world.serial(Round), world.number, self.beer, first))
        world.tell("round-started", round=started.id)
        lapse_rights(world)
        if divided := {
            p: cells for p in world.find(Province) if (cells := _cells_to_return(world, p))
        }:
            world.tell("lands-returned", provinces=list(divided))
        for province, cells in divided.items():
            for cell in cells:
                world.update(cell, holder=province.patent)
        occupation.lift(
            world, [box for box in world.find(Box, position=NOT_NONE) if _trespasses(world, box)]
        )
        moves.refresh(world, world.find(Box))
        world.tell("deploy")
        world.answer["round"] = started.id

    def _first(self, world: World) -> list[Player]:
        return [PLAYER.of(world, ref) for ref in self.order.split(",")] if self.order else []


def _cells_to_return(world: World, province: Province) -> list[Cell]:
    """What goes back to the patent holder: all but the fortress, unless one side has it all."""
    cells = [cell for cell in world.find(Cell, province=province.id) if not cell.is_fortress]
    is_united = all(forces.allied(world, cell.holder, cells[0].holder) for cell in cells)
    return cells if province.patent and not is_united else []


def _trespasses(world: World, box: Box) -> bool:
    return (
        box.position is not None
        and board.is_enemy_held(world, box.position, box.player)
        and not box.position.in_citadel
    )


class RoundEnd(Entry):
    """End the round, and return to free play."""

    words = "round end"
    timing = Timing.IN_TURN
    passes_turn = True
    ends_evening = True

    def judge(self, world: World) -> Iterator[Violation]:
        yield from judge_running(world)
        yield from judge_no_fight_open(world)

    def enact(self, world: World) -> None:
        running = running_round(world)
        assert running
        lapse_rights(world)
        world.update(running, phase=Phase.FREE, turn=None)
        world.tell("round-ended", round=running.id)
