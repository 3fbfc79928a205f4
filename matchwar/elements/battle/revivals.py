"""Spending a battle's points on the graveyard."""

from collections.abc import Iterable, Iterator

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Timing
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.game.card_names import CREATURE, CreatureCard
from matchwar.elements.game.games import InGame, seat_of, tell_turn
from matchwar.elements.rows import Card, Grave
from matchwar.index import Rule


def offer_revivals(world: World) -> None:
    """Say who may revive a creature now, unless the game is decided."""
    if books.losers(world):
        return
    first = books.game(world).last_attacker or 0
    able = [books.seat(world, side) for side in (first, 1 - first) if books.can_revive(world, side)]
    if able[1:] and books.must_wait(world, able[1].id):
        world.tell("revives-first", player=able[0])
    elif able:
        world.tell("may-revive", players=able)


def judge_buried(world: World, cards: Iterable[Card]) -> Iterator[Violation]:
    """Refuse each of the cards that is not in the graveyard."""
    for card in books.take_copies((grave.card for grave in world.find(Grave)), cards)[1]:
        yield Violation(Rule.REVIVE_GRAVE, card=card)


def exhume(world: World, cards: Iterable[Card]) -> None:
    """Take one copy of each card out of the graveyard."""
    for card in cards:
        world.drop(world.find(Grave, card=card.id)[0])


class CardsRevive(InGame):
    """Spend a player's points on creatures from the graveyard, or decline to."""

    words = "cards revive"
    timing = Timing.ANY_MOMENT
    in_battle = False
    player: Arg[PlayerName]
    cards: Arg[tuple[CreatureCard, ...]] = ()
    none: bool = False

    def judge_in(self, world: World) -> Iterator[Violation]:
        if self.none == bool(self.cards):
            raise Unusable("revive-what")
        seat, cards = seat_of(world, self.player), self._cards(world)
        if self.none:
            return
        yield from judge_buried(world, cards)
        cost, points = sum(card.level for card in cards), books.points(world, seat.id)
        if cost > points:
            yield Violation(Rule.REVIVE_COST, player=seat, cost=cost, points=points)
        if books.exceeds_limit(world, seat.id, len(cards)):
            # The text allows two revivals. That each is one creature is our reading.
            ours = seat.batches < books.MOST_REVIVALS
            yield Violation(Rule.REVIVE_LIMIT, ours=ours, player=seat)
        other = books.seat(world, 1 - seat.id)
        if books.must_wait(world, seat.id):
            yield Violation(Rule.REVIVE_ORDER, player=other)
        elif books.has_missed_turn(world, seat.id):
            yield Violation(Rule.REVIVE_ORDER, "late", ours=True, player=other)

    def enact(self, world: World) -> None:
        seat, cards = seat_of(world, self.player), self._cards(world)
        if self.none:
            books.lapse_points(world, [seat.id])
            world.tell("declined", player=seat)
        else:
            exhume(world, cards)
            cost = sum(card.level for card in cards)
            world.add(seat, spent=cost, revived=len(cards), batches=1, creatures=len(cards))
            world.tell("revived", player=seat, cards=cards, points=books.points(world, seat.id))
            books.record_event(world, "revival", player=seat, cards=cards)
        offer_revivals(world)
        tell_turn(world)

    def _cards(self, world: World) -> list[Card]:
        return [CREATURE.of(world, card) for card in self.cards]
