"""The card game as it stands, its cards, and its history."""

from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.query import Query
from matchwar.core.world import World
from matchwar.elements.battle.fighters import Fighter, on_field
from matchwar.elements.battle.unit_names import UnitRef, unit_called
from matchwar.elements.game import books
from matchwar.elements.game.books import SIDES
from matchwar.elements.rows import Battle, Card, CardEvent, Game, Unit


def _latest_game(world: World) -> Game:
    game = world.last(Game)
    if game is None:
        raise Unusable("no-game")
    return game


class CardsShow(Query[Data]):
    words = "cards show"

    def answer(self, world: World) -> Data:
        game, battle = _latest_game(world), books.open_battle(world)
        seats = [books.seat(world, side) for side in SIDES]
        shown = [*books.graveyard(world), *books.lands(world, 0), *books.lands(world, 1)]
        return {
            "turn": seats[game.turn] if game.state == "open" else None,
            "over": game.state != "open",
            "state": game.state,
            "winner": None if game.winner is None else seats[game.winner],
            "graveyard": books.graveyard(world),
            "players": {
                seat.mention(world): {
                    "lands": books.lands(world, seat.id),
                    "creatures": seat.creatures,
                    "points": books.points(world, seat.id),
                }
                for seat in seats
            },
            "battle": battle and _battle(world, battle),
            "levels": {card.name: card.level for card in shown},
        }


def _battle(world: World, battle: Battle) -> Data:
    return {
        "land": world.the(Card, battle.land),
        "attacker": books.seat(world, battle.attacker),
        "turn": books.seat(world, battle.turn),
        "field": {books.seat(world, side).mention(world): on_field(world, side) for side in SIDES},
        "order": [books.seat(world, side) for side in SIDES if battle.orders[side]],
        "units": [_unit(world, unit) for side in SIDES for unit in on_field(world, side)],
    }


def _unit(world: World, unit: Unit) -> Data:
    fighter = Fighter.of(world, unit)
    return card_summary(fighter.card) | {
        "name": unit,
        "side": books.seat(world, unit.side),
        "state": unit.state,
        "effects": list(unit.effects),
        "turns_left": {effect: left[0] for effect, left in unit.effects.items() if left},
        "abilities": fighter.abilities,
        "blocks": len(fighter.blocks),
    }


def card_summary(card: Card) -> Data:
    return {
        "name": card,
        "type": "land" if card.is_land else "creature",
        "level": card.level,
        "class": None if card.is_land else card.kind,
        "element": card.element,
        "traits": card.traits,
        "abilities": [*card.abilities, *card.custom],
    }


class CardsUnit(Query[Data]):
    words = "cards unit"
    unit: Arg[UnitRef]

    def answer(self, world: World) -> Data:
        unit = unit_called(world, self.unit) if books.open_battle(world) else None
        if unit is None:
            raise Unusable("not-on-field", name=self.unit)
        return _unit(world, unit)


class CardsOptions(Query[Data]):
    words = "cards revive"
    player: Arg[PlayerName]

    def answer(self, world: World) -> Data:
        _latest_game(world)
        player = PLAYER.of(world, self.player)
        side = books.side_of(world, player)
        if side is None:
            raise Unusable("not-playing", player=player.name)
        cards = books.affordable(world, side) if books.open_game(world) else []
        levels = {card.name: card.level for card in cards}
        return {
            "player": player,
            "points": books.points(world, side),
            "options": cards,
            "may_revive": bool(cards) and books.can_revive(world, side),
            "levels": levels,
        }


class CardsList(Query[Data]):
    words = "cards list"

    def answer(self, world: World) -> Data:
        cards = sorted(world.find(Card), key=lambda card: (card.is_land, card.level, card.folded))
        return {"cards": cards, "definitions": [card_summary(card) for card in cards]}


class CardsHistory(Query[Data]):
    words = "cards history"

    def answer(self, world: World) -> Data:
        return {"games": [_game(world, game) for game in world.find(Game)]}


def _game(world: World, game: Game) -> Data:
    players = [world.the(Player, id) for id in (game.first, game.second)]
    return {
        "game": game.id,
        "entry": game.entry,
        "at": game.at,
        "players": players,
        "state": game.state,
        "winner": None if game.winner is None else players[game.winner],
        "events": [
            {"entry": event.entry, "at": event.at, "kind": event.kind, **event.details}
            for event in world.find(CardEvent, game=game.id)
        ],
    }
