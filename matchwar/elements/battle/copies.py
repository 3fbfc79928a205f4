"""How many copies of a card are about, on both sides of the field and in the graveyard."""

from collections import Counter
from collections.abc import Iterable, Iterator

from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.rows import Card, Copies, Grave, Unit
from matchwar.index import Rule


def judge_copies(world: World, coming: Iterable[Card]) -> Iterator[Violation]:
    """Refuse more copies of a card than the deck is known to have."""
    for card, more in Counter(coming).items():
        printed, buried = world.get(Copies, card.id), len(world.find(Grave, card=card.id))
        if printed and more + buried + _fielded(world, card) > printed.count:
            why = "buried" if buried else ""
            yield Violation(Rule.CARDS_COPIES, why, card=card, copies=printed.count)


def point_out_copies(world: World, coming: Iterable[Card]) -> None:
    """Say which of the cards that are about to come out are second copies, of an unknown number."""
    for card, more in Counter(coming).items():
        if world.get(Copies, card.id):
            continue
        if world.find(Grave, card=card.id):
            world.tell("copy-buried", card=card)
        elif more + _fielded(world, card) > 1:
            world.tell("copy-fielded", card=card)


def _fielded(world: World, card: Card) -> int:
    """Count the copies on the field. The dead are counted in the graveyard."""
    return sum(unit.state != "dead" for unit in world.find(Unit, card=card.id))
