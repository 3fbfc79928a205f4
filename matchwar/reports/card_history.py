"""Every card game that has been played, event by event."""

from typing import NotRequired, TypedDict, cast

from matchwar.core.dates import Dated, dated
from matchwar.core.players import Player
from matchwar.core.query import Query
from matchwar.core.world import World
from matchwar.elements.rows import CardEvent, Game


class _EventDetails(TypedDict):
    """What the rules store with an event. Its kind says which of the optional keys it has."""

    lands: list[list[str]]
    """What each side held after it."""
    player: NotRequired[str]
    land: NotRequired[str]
    outcome: NotRequired[str]
    dead: NotRequired[list[list[str]]]
    cards: NotRequired[list[str]]


class EventSummary(_EventDetails, Dated):
    entry: int
    kind: str


class GameSummary(Dated):
    game: int
    entry: int
    players: list[str]
    state: str
    winner: str | None
    events: list[EventSummary]


class GamesReport(TypedDict):
    games: list[GameSummary]


class CardsHistory(Query[GamesReport]):
    """Ask for every card game, with its deals, trades, battles and revivals."""

    words = "cards history"

    def answer(self, world: World) -> GamesReport:
        return {"games": [_game_summary(world, game) for game in world.find(Game)]}


def _game_summary(world: World, game: Game) -> GameSummary:
    players = [world.the(Player, id).name for id in (game.first, game.second)]
    return {
        "game": game.id,
        "entry": game.entry,
        **dated(game.at),
        "players": players,
        "state": game.state,
        "winner": None if game.winner is None else players[game.winner],
        "events": [_event_summary(event) for event in world.find(CardEvent, game=game.id)],
    }


def _event_summary(event: CardEvent) -> EventSummary:
    details = cast(_EventDetails, event.details)
    return {"entry": event.entry, **dated(event.at), "kind": event.kind, **details}
