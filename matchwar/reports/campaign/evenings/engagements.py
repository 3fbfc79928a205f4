"""An evening's skirmishes, gathered into sieges and battles."""

from collections import defaultdict
from operator import contains

from msgspec import Struct, field

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.combat import storms
from matchwar.war.combat.scores import BEHIND_WALLS, Outcome
from matchwar.war.map.geography import Position
from matchwar.war.rows import Clash, Stage, StormRecord

SIEGE_STAGES = (*BEHIND_WALLS, *BEHIND_WALLS.values())


class Engagement(Struct, eq=False):
    """The skirmishes of one siege or battle. Each pair starts with the side that began it."""

    first: Clash
    sides: tuple[list[Player], list[Player]]
    """Who fought on each, in the order that they came."""
    storm: StormRecord | None = None
    """The one that it began as, if it is off the map."""
    scores: list[str] = field(default_factory=list)
    losses: tuple[int, int] = (0, 0)
    """The matches broken or captured."""
    captives: dict[tuple[int, ...], int] = field(default_factory=dict)
    """The prisoners, by the ids of who took them and from whom."""
    fought: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The ids of the two players in each of its entries."""
    outcome: str | None = None
    """How its last skirmish ended, or `unfinished`."""
    is_reply: bool = False
    """Whether that skirmish was the other side striking back."""

    @property
    def players(self) -> list[str]:
        """The two who began it."""
        return [side[0].name for side in self.sides]

    @property
    def is_siege(self) -> bool:
        return self.first.stage in SIEGE_STAGES

    @property
    def cell(self) -> Position | None:
        if self.storm:
            return self.storm.fortress
        return self.first.position and self.first.position.cell

    def is_before(self, storm: StormRecord) -> bool:
        """Say whether it is of a storm that the same two players ended, and not of this one."""
        own = self.storm
        if own is None or not own.ending:
            return False
        return (own.attacker, own.defender) == (storm.attacker, storm.defender)

    def is_reply_by(self, attacker: Player, defender: Player) -> bool | None:
        """Say whether these two fight the other way round, or None if this is not their fight.

        Who has already fought counts before today's oaths, which may have been sworn since.
        """
        for belongs in (contains, _is_ally):
            for is_reply in (False, True):
                ours, theirs = self.sides[:: -1 if is_reply else 1]
                if belongs(ours, attacker) and belongs(theirs, defender):
                    return is_reply
        return None

    def count(self, clash: Clash, attacker: Player, defender: Player, is_reply: bool) -> None:
        order = -1 if is_reply else 1
        for player, side in zip((attacker, defender)[::order], self.sides, strict=True):
            if player not in side:
                side.append(player)
        ours, theirs = (clash.attacker_wins, clash.defender_wins)[::order]
        self.fought[clash.entry] = attacker.id, defender.id
        self.scores.append(f"{ours}:{theirs}")
        self.losses = self.losses[0] + clash.pairs - ours, self.losses[1] + clash.pairs - theirs
        if clash.prisoners:
            pair = (attacker.id, defender.id)[
                :: 1 if clash.attacker_wins > clash.defender_wins else -1
            ]
            self.captives[pair] = self.captives.get(pair, 0) + clash.prisoners
        self.outcome, self.is_reply = _ending(clash), is_reply


class Engagements:
    """Those of one evening. One lasts until its ground is won, or the other side storms it."""

    def __init__(self, world: World) -> None:
        self._players = {player.id: player for player in world.find(Player)}
        self._open = defaultdict[object, list[Engagement]](list)
        self._world = world
        self._of_storm: dict[StormRecord | None, Engagement] = {}

    def of_storm(self, entry: int) -> Engagement | None:
        """Find the siege whose storm an entry belongs to."""
        return self._of_storm.get(storms.of_entry(self._world, entry))

    def add(self, clash: Clash) -> Engagement:
        """Count a skirmish into its siege or battle, and return that."""
        attacker = self._players[clash.attacking_player]
        defender = self._players[clash.defending_player]
        storm = None if clash.position else storms.of_entry(self._world, clash.entry)
        is_siege = clash.stage in SIEGE_STAGES
        place = storm.fortress if storm else clash.position
        here = self._open[is_siege, place, frozenset((attacker.side, defender.side))]
        # With no map, only who is storming whom tells one fortress from another.
        may_reply = not is_siege or (clash.position and clash.stage not in BEHIND_WALLS)
        others = [fight for fight in reversed(here) if not (storm and fight.is_before(storm))]
        for fight in [self._of_storm[storm]] if storm in self._of_storm else others:
            is_reply = fight.is_reply_by(attacker, defender)
            if is_reply is False or (is_reply and may_reply):
                break
        else:
            fight, is_reply = Engagement(clash, ([], []), storm), False
            here.append(fight)
        if storm:
            self._of_storm[storm] = fight
        fight.count(clash, attacker, defender, bool(is_reply))
        if (is_siege or place) and _is_won(clash) and fight in here:
            here.remove(fight)
        return fight


def _is_ally(side: list[Player], player: Player) -> bool:
    return player.side == side[0].side


def _is_won(clash: Clash) -> bool:
    is_beaten = clash.outcome in (Outcome.TAKEN, Outcome.DRIVEN_BACK)
    return is_beaten and clash.next != Stage.INSIDE


def _ending(clash: Clash) -> str | None:
    if clash.outcome not in (Outcome.WALLS_TAKEN, Outcome.CONTINUES):
        return clash.outcome
    # With nothing to follow it, the attackers have all been broken.
    return Outcome.REPULSED if clash.next == "none" else "unfinished"
