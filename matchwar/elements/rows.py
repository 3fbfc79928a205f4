"""The state of the card game. A `side` is a seat: 0 for the player named first, and 1."""

from typing import NamedTuple

from matchwar.core.facts import Data
from matchwar.core.players import Player, PlayerId
from matchwar.core.state.overlay import Overlay
from matchwar.core.state.rows import Named, Row


class Card(Named, table="cards"):
    """A card's definition. It outlives the game, and any number of copies may be in play."""

    tag = "c"

    is_land: bool
    level: int
    element: str | None = None
    kind: str = "warrior"
    """A creature's class."""
    traits: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    custom: tuple[str, ...] = ()


class Copies(Row, table="card_copies"):
    """How many of a card the deck has, where its definition says so."""

    id: int
    """The card's."""
    count: int


class Game(Row, table="card_games"):
    distinct = ("first", "second")

    id: int
    entry: int
    at: str
    first: PlayerId
    second: PlayerId
    turn: int = 0
    state: str = "open"
    winner: int | None = None
    last_attacker: int | None = None

    @property
    def players(self) -> tuple[int, int]:
        """The players' ids, by side."""
        return self.first, self.second


class Seat(Row, table="card_seats"):
    """One side of the latest game. Hands are secret, so only their size is kept."""

    id: int
    player: PlayerId
    creatures: int = 0
    lands: tuple[int, ...] = ()
    dealt: int = 0
    slain: int = 0
    """The levels killed in the latest battle, until the points lapse."""
    spent: int = 0
    revived: int = 0
    batches: int = 0

    def mention(self, world: Overlay) -> str:
        return world.the(Player, self.player).name


class Grave(Row, table="card_graveyard"):
    """One card in the graveyard, which both players share."""

    id: int
    card: int
    unit: int | None = None
    """Who it was on the field, while the battle that it died in lasts."""


class Battle(Row, table="card_battle"):
    """The open battle. Its one row has id 1."""

    id: int
    land: int
    attacker: int
    turn: int
    lined_up: tuple[int, ...] = ()
    actions: int = 0
    has_acted: bool = False
    """Whether this turn has had an action already, which only a crush allows."""
    orders: tuple[int, ...] = (0, 0)
    """For each side, the enemy turns that `order` will still protect it for."""


class Timer(NamedTuple):
    """How long an effect has left to run."""

    turns: int
    side: int
    """Whose turns are counted."""


class Unit(Row, table="card_units"):
    """A creature in the open battle."""

    id: int
    name: str
    card: int
    owner: int | None
    """None while it is raised from the dead, and so in nobody's hand."""
    side: int
    brought_by: int | None
    effects: dict[str, Timer | None]
    """By name. One with no timer lasts the whole battle."""
    state: str = "alive"
    removed: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    """The abilities that spells have taken, which vampirism gives back."""
    lost_blocks: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    bound: int | None = None
    """The ally that will die in its place."""
    venom: str | None = None
    """The element of whoever poisoned it."""
    killer: int | None = None
    scored: int = 0
    died_at: int | None = None

    @property
    def is_alive(self) -> bool:
        return self.state == "alive"

    def mention(self, _world: object) -> str:
        return self.name


class CardEvent(Row, table="card_events"):
    """A line of a game's history, with the lands that each side held after it."""

    id: int
    game: int
    entry: int
    at: str
    kind: str
    details: Data
