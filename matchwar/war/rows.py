"""The rows that the war is kept in, which all its chapters after the map share."""

from enum import StrEnum
from typing import Annotated

from matchwar.core.facts import Data
from matchwar.core.players import Player, PlayerId
from matchwar.core.state.rows import Named, Row
from matchwar.war.map.geography import Position

FULL_MOVES = 4

HeroId = Annotated[int, "heroes"]


class Box(Named, table="boxes"):
    """A box of matches, on the map or off it."""

    tag = "b"

    player: PlayerId
    owner: PlayerId
    """Whose the unnamed matches are. They may be another player's volunteers."""
    unnamed: int | None
    """None while the box is uncounted."""
    position: Position | None = None
    moves: int = FULL_MOVES


Force = Box | Player
"""A player stands for their reserve."""


class Retirement(Row, table="retirements"):
    """A player who has left the war, and has not returned."""

    id: int
    player: PlayerId


class HeroState(StrEnum):
    FREE = "free"
    PRISONER = "prisoner"
    VOLUNTEER = "volunteer"
    DEAD = "dead"


class Hero(Named, table="heroes"):
    """A named match."""

    tag = ""

    owner: PlayerId
    kills: int = 0
    state: HeroState = HeroState.FREE
    box: int | None = None
    captor: PlayerId | None = None
    pinned: Position | None = None
    epithet: str | None = None
    killed_by: HeroId | None = None
    outlived: bool = False
    """Whether the killer survived their duel."""
    buried: bool = False

    @property
    def is_dead(self) -> bool:
        return self.state is HeroState.DEAD

    @property
    def precedence(self) -> int:
        return 2 if self.is_dead else 1


class Deed(Row, table="deeds"):
    """One event in a hero's life."""

    id: int
    hero: HeroId
    entry: int
    at: str
    kind: str
    rival: HeroId | None
    player: PlayerId | None
    details: Data


class Lot(Row, table="prisoners"):
    """Unnamed prisoners of one captor and one owner, in one place."""

    id: int
    captor: PlayerId
    owner: PlayerId
    pinned: Position | None
    unnamed: int


class Breach(Row, table="breaches"):
    """An article of the Convention that a captor broke, with the table's leave."""

    id: int
    captor: PlayerId
    rule: str
    entry: int
    at: str
    note: str | None


class Stage(StrEnum):
    FIELD = "field"
    WALLS = "walls"
    STREETS = "streets"
    INSIDE = "inside"
    CITADEL_WALLS = "citadel-walls"
    CITADEL_STREETS = "citadel-streets"


class Clash(Row, table="skirmishes"):
    """A skirmish that has been fought."""

    id: int
    entry: int
    at: str
    attacker: str
    defender: str
    attacking_player: PlayerId
    defending_player: PlayerId
    attacker_wins: int
    defender_wins: int
    pairs: int
    prisoners: int
    stage: Stage | None
    position: Position | None
    outcome: str | None
    next: str


class Draw(Row, table="draws"):
    """A drawn skirmish whose survivors may still fight on. The forces are refs."""

    id: int
    attacker: str
    defender: str
    pairs: int
    stage: Stage | None
    on_map: bool
    hold: bool
    heroes: tuple[int, ...]
    named_since: tuple[int, ...] = ()


class Fight(Row, table="fights"):
    """A close fight in a position. At the stage `field` it is only a retreat that is owed."""

    id: Position
    origin: Position
    stage: Stage
    attackers: tuple[int, ...]
    begun_by: PlayerId
    hold: bool = False
    is_counterattack: bool = False
    owing: tuple[int, ...] = ()
    routed: bool = False

    @property
    def is_close(self) -> bool:
        return self.stage is not Stage.FIELD


RETREAT = "retreat"
"""The stage of a storm whose defenders have been driven back, and have yet to say where."""
CITADEL_STAGES = (Stage.CITADEL_WALLS, Stage.CITADEL_STREETS)


class StormRecord(Row, table="storms"):
    """One player's storm on another, off the map."""

    id: int
    attacker: PlayerId
    defender: PlayerId
    stage: str
    """That of its next skirmish, or `RETREAT`."""
    fortress: Position | None = None
    is_surrounded: bool = False
    is_emptied: bool = False
    """Whether its last skirmish wiped out the defending box."""
    last_step: int = 0
    ending: str | None = None
    """`fallen`, `lifted` or `lapsed`. None while it is open."""


class StormStep(Row, table="storm_steps"):
    """An entry that belongs to a storm."""

    id: int
    storm: int
    entry: int
    follows: bool
    """False for a skirmish at a stage that the storm had not reached, or had passed."""


class ShutIn(Row, table="storm_prisoners"):
    """A hero, or some unnamed prisoners, that a storm's defenders have with them."""

    id: int
    storm: int
    owner: PlayerId
    hero: HeroId | None
    unnamed: int


class Counterattack(Row, table="counterattacks"):
    """The right to strike back at once, which routing an attacker gives."""

    id: int
    """The box that may make it."""
    origin: Position
    target: Position


class Phase(StrEnum):
    FREE = "free"
    DEPLOY = "deploy"
    TURNS = "turns"


class Round(Row, table="rounds"):
    """One evening's play."""

    id: int
    entry: int
    beer: float | None
    first: tuple[int, ...]
    """The players who go before the rest."""
    phase: Phase = Phase.DEPLOY
    turn: PlayerId | None = None


class Title(Row, table="titles"):
    """A hero's county or duchy. With a charter, the hero wins it by taking its capital."""

    id: int
    land: str
    is_duchy: bool
    hero: HeroId
    charter: bool


class Crown(Row, table="crowns"):
    """A king, or a candidate until the coronation is complete. Later kings have higher ids."""

    id: int
    hero: HeroId
    crowned: bool
    excused: tuple[str, ...] = ()
    """The conditions that the table overruled, and `present` if it gave its word for that."""
    legitimate: bool = False


class Tournament(Row, table="tournaments"):
    id: int
    entry: int
    at: str
    name: str
    host: PlayerId
    occasion: str | None
    prize: str | None
    prize_holder: PlayerId | None
    """Who had the prize's patent at the opening."""
    state: str = "open"
    begun: bool = False
    has_unnamed: bool = False
    circle: int = 1
    is_drawn: bool = False
    champion: HeroId | None = None


class Entrant(Row, table="entrants"):
    """A hero, or some of a player's unnamed matches, still in the running tournament."""

    id: int
    player: PlayerId
    hero: HeroId | None
    unnamed: int = 0
    fought: int = 0
    """The last circle that it has come through."""
    rival: HeroId | None = None
    """The hero drawn against it."""
    is_captive: bool = False
    """Entered as a prisoner, with the Convention overruled."""


class Pair(Row, table="pairs"):
    """A pair or a bye drawn in the running tournament, if it has unnamed entrants.

    A missing hero is an unnamed match of its player's.
    """

    id: int
    drawn_after: int
    """How many lines the bracket had then."""
    hero: HeroId | None
    player: PlayerId
    rival: HeroId | None
    rival_player: PlayerId | None

    @property
    def is_bye(self) -> bool:
        return self.rival_player is None


class Joust(Row, table="jousts"):
    """One line of a tournament's bracket. A missing hero is an unnamed match of its player's."""

    id: int
    tournament: int
    circle: int
    result: str
    winner: HeroId | None
    winning_player: PlayerId
    loser: HeroId | None = None
    losing_player: PlayerId | None = None
