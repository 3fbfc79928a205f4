"""Every card game that has been played, event by event."""

from typing import NotRequired, TypedDict, cast

from matchwar.core.dates import Dated, dated
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player
from matchwar.core.world import Logged, World
from matchwar.elements.rows import Battle, CardEvent, Game, Seat


class _EventDetails(TypedDict):
    """What the rules store with an event. Its kind says which of the optional keys it has."""

    lands: list[list[str]]
    """What each side held after it."""
    player: NotRequired[str]
    land: NotRequired[str]
    outcome: NotRequired[str]
    dead: NotRequired[list[list[str]]]
    cards: NotRequired[list[str]]


class Given(TypedDict):
    """What one player handed over in a trade."""

    player: str
    lands: list[str]
    creatures: int


class EventSummary(_EventDetails, Dated):
    entry: int
    kind: str
    terms: list[Given]
    """Empty, unless it is a trade."""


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
        logged = {one.number: one for one in world.recall("cards *")}
        return {"games": [_game_summary(world, game, logged) for game in world.find(Game)]}


def _game_summary(world: World, game: Game, logged: dict[int, Logged]) -> GameSummary:
    players = [world.the(Player, id).name for id in game.players]
    events = [_event_summary(event) for event in world.find(CardEvent, game=game.id)]
    for event in events:
        entry = logged.get(event["entry"])
        if entry and event["kind"] == "trade":
            event["terms"] = _terms(entry, players)
        elif entry and "player" in event and (side := _acting_side(entry)) is not None:
            event["player"] = players[side]
    return {
        "game": game.id,
        "entry": game.entry,
        **dated(game.at),
        "players": players,
        "state": game.state,
        "winner": None if game.winner is None else players[game.winner],
        "events": events,
    }


def _acting_side(entry: Logged) -> int | None:
    """Tell whose event it was by what it changed, since the name stored with it may be old."""
    for table, _id, before, _after in entry.changes:
        if table == Battle.table and before:
            return int(before["attacker"])
    for table, side, _before, after in entry.changes:
        if table == Seat.table and after and after.keys() & {"lands", "creatures"}:
            return int(side)
    return None


def _terms(trade: Logged, players: list[str]) -> list[Given]:
    """Read what each side gave from a trade's facts, and give it under today's names."""
    # The holdings are told side by side, under the names that the players had then.
    names_then = [told["player"] for kind, told in trade.facts if kind == "holdings"]
    terms: dict[str, Given] = {
        then: {"player": now, "lands": [], "creatures": 0}
        for then, now in zip(names_then, players, strict=True)
    }
    for kind, told in trade.facts:
        if kind == "lands-given":
            terms[told["player"]]["lands"] = told["lands"]
        elif kind == "creatures-given":
            terms[told["player"]]["creatures"] = told["creatures"]
    return list(terms.values())


def _event_summary(event: CardEvent) -> EventSummary:
    details = cast(_EventDetails, event.details)
    return {"entry": event.entry, **dated(event.at), "kind": event.kind, "terms": [], **details}
