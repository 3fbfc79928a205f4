"""The card game's records: each player's wins, and each card's battles, kills and deaths."""

from collections import Counter, defaultdict
from typing import Annotated, TypedDict, final

from matchwar.core.dates import Dated, dated
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.elements.game.card_names import CARD_NAME
from matchwar.elements.rows import Card, Game
from matchwar.reports.elements.game.lives import Fate, FateKind, fates


class PlayerTally(TypedDict):
    games: int
    """All that they have begun, the abandoned too."""
    wins: int


class CardTally(TypedDict):
    """One card's numbers, with its copies added together."""

    is_land: bool
    level: int
    battles: int
    """Those that any copy of it was seen in, or that were fought for this land."""
    kills: int
    """Of enemies only, and only those that were logged blow by blow."""
    deaths: int
    revivals: int
    """Returns from the graveyard, for points or by a spell."""


class FateSummary(Dated):
    entry: int
    game: int
    kind: FateKind
    player: str
    land: str
    unit: str
    rival: str | None


@final
class CardRecord(CardTally):
    name: str
    life: list[FateSummary]


@final
class CardRecords(TypedDict):
    players: dict[str, PlayerTally]
    cards: dict[str, CardTally]


class CardsStats(Query[CardRecords | CardRecord]):
    """Ask for the records of every player and card, or for one card's life."""

    words = "cards stats"
    card: Arg[Annotated[str, CARD_NAME] | None] = None

    def answer(self, world: World) -> CardRecords | CardRecord:
        if self.card:
            return card_record(world, CARD_NAME.of(world, self.card))
        return card_records(world)


def card_records(world: World) -> CardRecords:
    """Tally all the games. The most successful players and the deadliest cards come first."""
    lives = defaultdict[int, list[Fate]](list)
    for fate in fates(world):
        lives[fate.card].append(fate)
    cards = [(card.name, _tally(card, lives[card.id])) for card in world.find(Card)]
    cards.sort(key=lambda pair: (-pair[1]["kills"], -pair[1]["battles"]))
    return {"players": _players(world), "cards": dict(cards)}


def card_record(world: World, card: Card) -> CardRecord:
    life = [fate for fate in fates(world) if fate.card == card.id]
    return {
        "name": card.name,
        **_tally(card, life),
        "life": [_fate_summary(world, fate, card) for fate in life],
    }


def _players(world: World) -> dict[str, PlayerTally]:
    games, wins = Counter[int](), Counter[int]()
    for game in world.find(Game):
        games.update(game.players)
        if game.winner is not None:
            wins[game.players[game.winner]] += 1
    return {
        world.the(Player, id).name: {"games": games[id], "wins": wins[id]}
        for id in sorted(games, key=lambda id: -wins[id])
    }


def _tally(card: Card, life: list[Fate]) -> CardTally:
    counts = Counter(fate.kind for fate in life)
    return {
        "is_land": card.is_land,
        "level": card.level,
        "battles": len({fate.moment.battle for fate in life if fate.kind != "revived"}),
        "kills": counts["killed"],
        "deaths": counts["died"],
        "revivals": counts["revived"] + counts["resurrected"] + counts["raised"],
    }


def _fate_summary(world: World, fate: Fate, card: Card) -> FateSummary:
    moment = fate.moment
    return {
        "entry": moment.entry,
        **dated(moment.at),
        "game": moment.game,
        "kind": fate.kind,
        "player": world.the(Player, world.the(Game, moment.game).players[fate.side]).name,
        "land": world.the(Card, moment.land).name if moment.land else "",
        "unit": fate.unit or card.name,
        "rival": fate.rival,
    }
