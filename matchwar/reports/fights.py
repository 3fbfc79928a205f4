"""An evening's skirmishes, gathered into sieges and battles."""

from dataclasses import dataclass, field

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.combat.scores import BEHIND_WALLS, Outcome
from matchwar.war.map.geography import Position
from matchwar.war.rows import Clash, Stage

SIEGE_STAGES = (*BEHIND_WALLS, *BEHIND_WALLS.values())


@dataclass
class Engagement:
    """The skirmishes of one siege or battle. Each pair starts with the side that began it."""

    first: Clash
    players: tuple[Player, Player]
    scores: list[str] = field(default_factory=list)
    losses: tuple[int, int] = (0, 0)
    """The matches broken or captured."""
    captives: tuple[int, int] = (0, 0)
    """The prisoners that each side took."""
    outcome: str | None = None
    """How its last skirmish ended, or `unfinished`."""
    is_reply: bool = False
    """Whether that skirmish was the other side striking back."""

    @property
    def is_siege(self) -> bool:
        return self.first.stage in SIEGE_STAGES

    @property
    def cell(self) -> Position | None:
        return self.first.position and self.first.position.cell

    def count(self, clash: Clash, is_reply: bool) -> None:
        ours, theirs = (clash.attacker_wins, clash.defender_wins)[:: -1 if is_reply else 1]
        self.scores.append(f"{ours}:{theirs}")
        self.losses = self.losses[0] + clash.pairs - ours, self.losses[1] + clash.pairs - theirs
        taken = (clash.prisoners, 0) if ours > theirs else (0, clash.prisoners)
        self.captives = self.captives[0] + taken[0], self.captives[1] + taken[1]
        self.outcome, self.is_reply = _ending(clash), is_reply


class Engagements:
    """Those of one evening. One lasts until its ground is won, or the other side storms it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._open: dict[object, Engagement] = {}

    def add(self, clash: Clash) -> Engagement:
        """Count a skirmish into its siege or battle, and return that."""
        attacker = self._world.the(Player, clash.attacking_player)
        defender = self._world.the(Player, clash.defending_player)
        is_siege, place = clash.stage in SIEGE_STAGES, clash.position
        sides = attacker.side, defender.side
        # With no map, only who is storming whom tells one fortress from another.
        key = is_siege, place, sides if is_siege and not place else frozenset(sides)
        fight = self._open.get(key)
        is_reply = fight is not None and fight.players[0].side != attacker.side
        if fight is None or (is_reply and clash.stage in BEHIND_WALLS):
            fight, is_reply = Engagement(clash, (attacker, defender)), False
            self._open[key] = fight
        fight.count(clash, is_reply)
        if (is_siege or place) and _is_won(clash):
            del self._open[key]
        return fight


def _is_won(clash: Clash) -> bool:
    is_beaten = clash.outcome in (Outcome.TAKEN, Outcome.DRIVEN_BACK)
    return is_beaten and clash.next != Stage.INSIDE


def _ending(clash: Clash) -> str | None:
    if clash.outcome not in (Outcome.WALLS_TAKEN, Outcome.CONTINUES):
        return clash.outcome
    # With nothing to follow it, the attackers have all been broken.
    return Outcome.REPULSED if clash.next == "none" else "unfinished"
