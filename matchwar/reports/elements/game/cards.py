"""The card game as it stands, and its cards."""

from typing import Literal, TypedDict

from matchwar.core.errors import Unusable
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, PlayerName
from matchwar.core.world import World
from matchwar.elements.battle.fighters import Fighter, on_field
from matchwar.elements.battle.unit_names import UnitRef, unit_called
from matchwar.elements.game import books
from matchwar.elements.game.books import SIDES
from matchwar.elements.rows import Battle, Card, Game, Unit
from matchwar.reports.mentions import names

# Written as a call because `class` is a keyword.
CardSummary = TypedDict(
    "CardSummary",
    {
        "name": str,
        "type": Literal["land", "creature"],
        "level": int,
        "class": str | None,
        "element": str | None,
        "traits": list[str],
        "abilities": list[str],
    },
)


class CardsReport(TypedDict):
    cards: list[str]
    definitions: list[CardSummary]


class CardsList(Query[CardsReport]):
    """Ask for every card that is defined: creatures and then lands, by level."""

    words = "cards list"

    def answer(self, world: World) -> CardsReport:
        cards = in_deck_order(world)
        return {"cards": names(cards), "definitions": [_card_summary(card) for card in cards]}


def in_deck_order(world: World) -> list[Card]:
    return sorted(world.find(Card), key=lambda card: (card.is_land, card.level, card.folded))


def _card_summary(card: Card) -> CardSummary:
    return {
        "name": card.name,
        "type": "land" if card.is_land else "creature",
        "level": card.level,
        "class": None if card.is_land else card.kind,
        "element": card.element,
        "traits": list(card.traits),
        "abilities": [*card.abilities, *card.custom],
    }


class UnitReport(CardSummary):
    """A creature in the open battle. Its `abilities` are those that it has now."""

    side: str
    state: str
    effects: list[str]
    turns_left: dict[str, int]
    """For the effects that end before the battle does."""
    blocks: int


class CardsUnit(Query[UnitReport]):
    """Ask how one creature in the open battle stands."""

    words = "cards unit"
    unit: Arg[UnitRef]

    def answer(self, world: World) -> UnitReport:
        unit = unit_called(world, self.unit) if books.open_battle(world) else None
        if unit is None:
            raise Unusable("not-on-field", name=self.unit)
        return _unit_report(world, unit)


def _unit_report(world: World, unit: Unit) -> UnitReport:
    fighter = Fighter.of(world, unit)
    return {
        **_card_summary(fighter.card),
        "name": unit.name,
        "side": _seated(world, unit.side),
        "state": unit.state,
        "effects": list(unit.effects),
        "turns_left": {effect: left[0] for effect, left in unit.effects.items() if left},
        "abilities": fighter.abilities,
        "blocks": len(fighter.blocks),
    }


class SeatSummary(TypedDict):
    lands: list[str]
    creatures: int
    points: int


class BattleSummary(TypedDict):
    land: str
    attacker: str
    turn: str
    field: dict[str, list[str]]
    """Each player's living creatures."""
    order: list[str]
    """The players whom the spell `order` protects."""
    units: list[UnitReport]


class CardTableReport(TypedDict):
    turn: str | None
    over: bool
    state: str
    winner: str | None
    graveyard: list[str]
    players: dict[str, SeatSummary]
    battle: BattleSummary | None
    levels: dict[str, int]
    """The level of each land and of each card in the graveyard."""


class CardsShow(Query[CardTableReport]):
    """Ask how the latest card game stands, with its battle if one is open."""

    words = "cards show"

    def answer(self, world: World) -> CardTableReport:
        game, battle = _latest_game(world), books.open_battle(world)
        shown = [*books.graveyard(world), *books.lands(world, 0), *books.lands(world, 1)]
        return {
            "turn": _seated(world, game.turn) if game.state == "open" else None,
            "over": game.state != "open",
            "state": game.state,
            "winner": None if game.winner is None else _seated(world, game.winner),
            "graveyard": names(books.graveyard(world)),
            "players": {
                _seated(world, side): {
                    "lands": names(books.lands(world, side)),
                    "creatures": books.seat(world, side).creatures,
                    "points": books.points(world, side),
                }
                for side in SIDES
            },
            "battle": _battle_summary(world, battle) if battle else None,
            "levels": {card.name: card.level for card in shown},
        }


def _battle_summary(world: World, battle: Battle) -> BattleSummary:
    return {
        "land": world.the(Card, battle.land).name,
        "attacker": _seated(world, battle.attacker),
        "turn": _seated(world, battle.turn),
        "field": {
            _seated(world, side): [unit.name for unit in on_field(world, side)] for side in SIDES
        },
        "order": [_seated(world, side) for side in SIDES if battle.orders[side]],
        "units": [_unit_report(world, unit) for side in SIDES for unit in on_field(world, side)],
    }


class RevivalsReport(TypedDict):
    player: str
    points: int
    options: list[str]
    may_revive: bool
    levels: dict[str, int]


class CardsOptions(Query[RevivalsReport]):
    """Ask which creatures in the graveyard a player's points would revive."""

    words = "cards revive"
    player: Arg[PlayerName]

    def answer(self, world: World) -> RevivalsReport:
        _latest_game(world)
        player = PLAYER.of(world, self.player)
        side = books.side_of(world, player)
        if side is None:
            raise Unusable("not-playing", player=player.name)
        cards = books.affordable(world, side) if books.open_game(world) else []
        return {
            "player": player.name,
            "points": books.points(world, side),
            "options": names(cards),
            "may_revive": bool(cards) and books.can_revive(world, side),
            "levels": {card.name: card.level for card in cards},
        }


def _latest_game(world: World) -> Game:
    game = world.last(Game)
    if game is None:
        raise Unusable("no-game")
    return game


def _seated(world: World, side: int) -> str:
    """Name the player on that side."""
    return books.seat(world, side).mention(world)
